/** The main page's state with a scripted worker, over an in-memory IndexedDB. Time passes only in `settle`. */

import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { Drafts } from '../../src/store/drafts.ts';
import { textAt } from '../../src/text/span.ts';
import { PageState } from '../../src/ui/shell/page-state.ts';

export const ABILITIES = { free: true, sized: true, answers: true, twoSentences: true, longest: 40 };

function memoryStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
}

/** A browser that has stored nothing. */
export async function freshBrowser() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('localStorage', memoryStorage());
  vi.stubGlobal('sessionStorage', memoryStorage());
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('removeEventListener', () => undefined);
  const { writeNow } = await import('../../src/store/database.ts');
  await writeNow(['drafts', 'draftTexts'], (all) => [
    all.objectStore('drafts').clear(),
    all.objectStore('draftTexts').clear(),
  ]);
}

/** Like a real model's, its questions change with every character of the passage and with every setting. */
function scriptedGenerator() {
  const written = ({ target, settings }, name, tokens = typeof settings.length === 'number' ? settings.length : 10) => {
    const about = `${textAt(target.text, target.highlight)} in ${target.text.length}`;
    const question = `${settings.opening ?? 'Which'} ${name} of ${tokens} about ${about}?`;
    return { question, tokens, score: 0, slots: [], pieces: [] };
  };
  const list = async (request) => ['first', 'second', 'third'].map((name) => written(request, name));
  return {
    overview: async () => ({ lengths: [] }),
    suggest: async () => [],
    languageNote: async () => undefined,
    ask: list,
    best: list,
    pool: async (request) => [7, 10, 22].map((tokens) => ({ ...written(request, 'first', tokens), usable: 0.9 })),
    askLengths: async (request) =>
      new Map(request.lengths.map((length) => [length, [written(request, 'first', length)]])),
    check: async ({ target }) => [{ approved: true, passed: true, found: target.highlight, confidence: 1 }],
    // The likeliest thing for a model to write again is a question that it wrote for the slider.
    another: async (request) =>
      [written(request, 'first', 7), ...request.seen.map((_, n) => written(request, `other ${n}`))].find(
        ({ question }) => !request.seen.includes(question),
      ),
  };
}

export type Tab = Awaited<ReturnType<typeof loadPage>>;

/** Loads the page, as a first visit or a reload does. */
export async function loadPage() {
  const controllers = [];
  let isDirty = true;
  const host = {
    addController: (controller) => controllers.push(controller),
    requestUpdate: () => {
      isDirty = true;
    },
  };
  const page = new PageState(host, scriptedGenerator(), new Drafts());
  const render = () => {
    isDirty = false;
    page.update(ABILITIES);
    for (const controller of controllers) controller.hostUpdated?.();
  };
  const settle = async () => {
    do {
      render();
      await vi.runAllTimersAsync();
    } while (isDirty);
  };
  await page.resume();
  await settle();
  const { passage, questions } = page;
  const spanOf = (words) => ({ start: passage.text.indexOf(words), end: passage.text.indexOf(words) + words.length });
  /** Does each act, with a render and a pause after it. */
  const act = async (...acts) => {
    for (const one of acts) {
      await one();
      await settle();
    }
  };
  const type = (start, text, end = start) =>
    act(...[...text].map((key, n) => () => passage.change({ start: start + n, end: n ? start + n : end, text: key })));
  return { page, passage, questions, wordings: passage.wordings, render, act, type, spanOf };
}
