/** "Replace this question": another question from the same passage takes an item's place. */

import { QuizCollector, type QuizScope } from '../../quiz/collector.ts';
import type { Generator } from '../../worker/generator-client.ts';
import { contentOf } from '../../worksheet/derive.ts';
import type { Editor } from '../../worksheet/editor.ts';
import { type Item, type ItemContent, passageOf, promptOf } from '../../worksheet/worksheet.ts';
import type { Remark } from './toast.ts';

/** For as long as a worksheet is open: the questions that were replaced on it, and the scope of its latest quiz. */
const rejections = new WeakMap<Editor, readonly ItemContent[]>();
const scopes = new WeakMap<Editor, { readonly text: string; readonly scope: QuizScope }>();

/** So that a replacement keeps to the chosen sections, and brings no term that was unticked. */
export function rememberScope(editor: Editor, text: string, { sections, excludedTerms }: QuizScope): void {
  scopes.set(editor, { text, scope: { sections, excludedTerms } });
}

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 31);

const typedPart = (item: Item | undefined): string => JSON.stringify({ ...item, generated: undefined });

async function replaceNow(editor: Editor, generator: Generator, old: Item | undefined): Promise<Remark> {
  const passage = old && passageOf(old, editor.sheet.passages);
  if (!old?.source || !passage || old.kind === 'matching') return { text: 'This question has no passage to draw on.' };
  const kind = old.kind === 'open' ? 'short' : old.kind;
  // With any share under 1, an ordinary question makes up for a harder one that cannot be found.
  const twoSentenceShare = old.source.second && (kind === 'short' || kind === 'choice') ? 0.5 : 0;
  const latest = scopes.get(editor);
  const scope = latest?.text === passage.text ? latest.scope : {};
  const collector = new QuizCollector(
    editor,
    passage,
    { ...scope, kind, twoSentenceShare, count: 1, seed: freshSeed() },
    old.id,
  );
  const turnedDown = contentOf(old, passage);
  const options = {
    ...collector.options,
    rejected: [turnedDown, ...(rejections.get(editor) ?? [])],
    near: old.source.answer,
  };
  const made = await generator.replacementQuestion({ text: passage.text, options });
  if (!made) return { text: 'No other good question was found in the passage, so this one stays.' };

  const now = editor.item(old.id);
  if (!now || typedPart(now) !== typedPart(old))
    return { text: 'The question was changed meanwhile, so it was not replaced.' };
  rejections.set(editor, [turnedDown, ...(rejections.get(editor) ?? [])]);
  const putBack = collector.replace(now, made);
  const prompt = promptOf(made.item);
  return {
    text: kind === 'truefalse' ? 'Replaced.' : `Replaced with: ${prompt}`,
    action: { label: 'Undo', run: putBack },
  };
}

let lastReplacement: Promise<unknown> = Promise.resolve();

/** Gives what to tell the teacher. Replacements take turns, so that two of them cannot bring the same question. */
export function replaceItem(editor: Editor, generator: Generator, id: string): Promise<Remark> {
  const clicked = editor.item(id);
  const remark = lastReplacement.then(() => replaceNow(editor, generator, clicked));
  lastReplacement = remark.catch(() => undefined);
  return remark;
}
