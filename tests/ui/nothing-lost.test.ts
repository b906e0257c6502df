import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySplice } from '../../src/text/splice.ts';
import { otherWordingsOf } from '../../src/ui/question/other-wordings.ts';
import { freshBrowser, loadPage } from './page.ts';

const TEXTS = [
  'Marie Curie won the Nobel Prize in 1903.\n\nShe won the Nobel Prize again in 1911.',
  'The Nile flows north through Egypt. Farmers there grow cotton.',
];

const number = fc.nat(999);
const typed = fc.constantFrom('', '', 's', ' ', 'x', '\n', 'Prize', ' and the ', 'A new sentence stands here. ');
const action = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const actions = fc.array(
  fc.oneof(
    { weight: 3, arbitrary: action('highlight', number, fc.integer({ min: 1, max: 14 })) },
    { weight: 2, arbitrary: action('edit', number, fc.nat(12), typed) },
    { weight: 4, arbitrary: action('editAnswer', fc.integer({ min: -2, max: 8 }), fc.nat(12), typed) },
    { weight: 3, arbitrary: action('word') },
    { weight: 2, arbitrary: action('travel', fc.constantFrom('undo', 'undo', 'redo')) },
    { weight: 2, arbitrary: action('reload') },
    action('typeOverAll', typed),
    action('another'),
    action('alternative', number),
    action('showWording', number),
    action('steer', fc.constantFrom({ length: 7 }, { length: 22 }, { length: 'auto' }, { opening: 'Why' })),
    action('exact', fc.boolean()),
    action('open', fc.constantFrom('', ...TEXTS)),
    action('openSaved', number),
  ),
  { minLength: 15, maxLength: 40 },
);

/** Works the page, and keeps its own account of what the teacher has put into it. */
class Teacher {
  tab;
  /** The questions that they typed or chose, and have not typed over. */
  questions = new Set();
  /** The text of each passage as they last left it. */
  texts = new Map();
  /** Every text that a passage has had, which is where Undo and Redo may lead. */
  past = new Set(['']);
  count = 0;

  async do([name, ...values]) {
    const { id, text } = this.tab.passage;
    let expected: string | undefined;
    await this.tab.act(async () => {
      expected = await this[name](...values);
    });
    await this.tab.act(() => undefined);
    const { passage } = this.tab;
    expect(passage.text).toBe(expected ?? text);
    if (name === 'travel' && passage.id !== id) this.texts.delete(id);
    this.texts.set(passage.id, passage.text);
    this.past.add(passage.text);
  }

  highlight(at, length) {
    const { passage } = this.tab;
    const start = at % (passage.text.length + 1);
    passage.select({ start, end: Math.min(passage.text.length, start + length) });
  }

  async edit(at, length, text) {
    const { passage, wordings, questions, act } = this.tab;
    const start = at % (passage.text.length + 1);
    const splice = { start, end: Math.min(passage.text.length, start + length), text };
    const [expected, shown, { answer }] = [applySplice(passage.text, splice), wordings.shown, passage];
    const clearsAll = !applySplice(passage.text, { ...splice, text: '' }).trim();
    await act(() => passage.change(splice));
    const isElsewhere = answer && (splice.end < answer.start - 1 || splice.start > answer.end + 1);
    if (shown && isElsewhere) expect(questions.text).toBe(shown.text);
    return clearsAll && passage.text === text ? text : expected;
  }

  editAnswer(offset, length, text) {
    return this.edit(Math.max(0, (this.tab.passage.answer?.start ?? 0) + offset), length, text);
  }

  typeOverAll(text) {
    return this.edit(0, Infinity, text);
  }

  word() {
    const { passage, wordings } = this.tab;
    if (!passage.answer) return;
    if (wordings.shown?.by === 'teacher') this.questions.delete(wordings.shown.text);
    const text = `My question ${++this.count}?`;
    wordings.type(text);
    this.questions.add(text);
  }

  async another() {
    const { passage, questions, act } = this.tab;
    await act(() => questions.writeAnother());
    if (passage.answer) this.questions.add(questions.text);
  }

  alternative(index) {
    const { alternatives } = this.tab.questions;
    const chosen = alternatives[index % alternatives.length];
    if (!chosen) return;
    this.tab.wordings.choose(chosen);
    this.questions.add(chosen.question);
  }

  showWording(index) {
    const { wordings } = this.tab;
    const wording = wordings.here[index % wordings.here.length];
    if (wording) wordings.show(wording);
  }

  steer(change) {
    this.tab.questions.steer(change);
  }

  exact(isExact) {
    this.tab.questions.useExactLength(isExact);
  }

  travel(direction) {
    this.tab.passage.travel(direction);
    expect(this.past).toContain(this.tab.passage.text);
    return this.tab.passage.text;
  }

  async open(text) {
    await this.tab.page.open({ title: '', text });
    return text;
  }

  async openSaved(index) {
    const saved = await this.tab.page.drafts.list();
    const id = saved[index % saved.length]?.id;
    if (id) await this.tab.page.openSaved(id);
    return id && (this.texts.get(id) ?? this.tab.passage.text);
  }

  async reload() {
    const sight = ({ passage, questions }) => [passage.title, passage.answer, questions.text, questions.settings];
    const before = sight(this.tab);
    this.tab = await loadPage();
    expect(sight(this.tab)).toEqual(before);
  }

  /** All that can be reached by opening each passage, and clicking each of its other questions. */
  async reachable() {
    const { page, passage, wordings, act } = this.tab;
    const found = { texts: [], questions: [] };
    for (const { id } of await page.drafts.list()) {
      await act(() => page.openSaved(id));
      found.texts.push(passage.text);
      found.questions.push(...wordings.here.map(({ text }) => text));
      for (const { wording, answer } of otherWordingsOf(passage)) {
        if (answer) await act(() => passage.select(answer));
        found.questions.push(...(answer ? wordings.here : [wording]).map(({ text }) => text));
      }
    }
    return found;
  }
}

test('what the teacher typed or chose can always be got back, and the text changes only where they typed', async () => {
  const property = fc.asyncProperty(actions, async (steps) => {
    await freshBrowser();
    const teacher = new Teacher();
    teacher.tab = await loadPage();
    for (const step of [['highlight', 0, 1], ['open', TEXTS[0]], ['highlight', 20, 11], ...steps, ['reload']])
      await teacher.do(step);
    const { texts, questions } = await teacher.reachable();
    expect(texts).toEqual(expect.arrayContaining([...teacher.texts.values()].filter((text) => text.trim())));
    expect(questions).toEqual(expect.arrayContaining([...teacher.questions]));
  });
  await fc.assert(property, { seed: 19, numRuns: 50 });
}, 60_000);
