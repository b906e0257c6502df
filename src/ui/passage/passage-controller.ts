import type { ReactiveControllerHost } from 'lit';
import { type Controls, type Draft, isBlank } from '../../store/draft.ts';
import { snapToWords } from '../../text/highlight.ts';
import { sentences } from '../../text/sentences.ts';
import { contains, overlaps, type Span, textAt } from '../../text/span.ts';
import { applySplice, type Splice } from '../../text/splice.ts';
import { followEdit, NO_STRUCTURE, type Structure } from '../../text/structure.ts';
import { newId } from '../../worksheet/worksheet.ts';
import { History, inverseOf, type Step } from './history.ts';
import { Parts } from './parts.ts';
import { SAMPLE } from './sample.ts';
import { follow, followAnswer, growthOf, moved, sameSpan } from './spans.ts';
import { Wordings } from './wordings.ts';

const LONGEST_PASSAGE = 2_000_000;
/** In characters. Typing over the whole of a text this long starts a new passage, and the old one is kept. */
const WORTH_KEEPING = 20;

/** A saved draft, or a text that is to become one. */
export type Source = Pick<Draft, 'title' | 'text'> & { [Key in keyof Draft]?: Draft[Key] | undefined };

/** An edit, with the structure of its text where that was pasted. */
export interface Edit extends Splice {
  readonly structure?: Structure | undefined;
}

type Spans = Pick<Draft, 'structure' | 'highlight' | 'second' | 'wordings'>;

/** The passage on the page, and all that is marked in it. Every span is of the whole text. */
export class PassageController {
  id = newId();
  title = '';
  text = '';
  structure = NO_STRUCTURE;
  parts = new Parts('');
  /** Where the last edit ended. */
  caret = 0;
  highlight: Span | undefined;
  /** Counts the teacher's highlights, which tells a new one from one that typing has moved. */
  highlights = 0;
  /** The second sentence, if the teacher picked it. */
  second: Span | undefined;
  pickingSecond = false;
  controls: Controls = { length: 'auto', keep: [], exact: false, twoSentences: false };
  /** Why the last selection or edit was not taken. */
  problem: string | undefined;
  /** The passage that was on the page before this one. */
  previous: Draft | undefined;
  readonly wordings: Wordings;
  #answerText = '';
  /** Selecting words to type over them highlights them too. The earlier highlight then comes back. */
  #selected: { selection: Span; earlier: Span | undefined } | undefined;
  #history = new History<Spans>();
  /** This passage began as typing over the previous one. */
  #typedOver = false;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.wordings = new Wordings(this, () => host.requestUpdate());
  }

  get draft(): Draft {
    const { id, title, text, controls } = this;
    return { id, title, text, ...this.#spans, wordingsAside: this.wordings.aside, controls };
  }

  get isSample(): boolean {
    return this.text === SAMPLE.text;
  }

  /** The text opens with its title as a heading, so the title is shown and edited there. */
  get titleInText(): boolean {
    return this.title !== '' && this.title === this.#openingHeading;
  }

  /** The highlight, with any letters that have since been typed on to its words. */
  get answer(): Span | undefined {
    return this.highlight && snapToWords(this.text, this.highlight);
  }

  /** The text that questions are written from: the answer's part, which need not be the one in view. */
  get context(): Span | undefined {
    const { answer } = this;
    const part = answer && this.parts.at(answer.start);
    return part && { start: part.start, end: Math.max(part.end, answer.end) };
  }

  open({ id = newId(), title, text, structure, highlight, second, wordings, wordingsAside, controls }: Source): void {
    if (!isBlank(this.draft) && id !== this.id) this.previous = this.draft;
    else if (id === this.previous?.id) this.previous = undefined;
    this.id = id;
    this.title = title;
    this.text = text;
    this.structure = structure ?? NO_STRUCTURE;
    this.parts = new Parts(text);
    this.parts.show(highlight?.start ?? 0);
    this.caret = 0;
    this.#history = new History();
    this.#typedOver = false;
    this.#selected = undefined;
    this.wordings.all = [];
    this.#setHighlight(highlight);
    this.second = second;
    this.controls = controls ?? this.controls;
    this.wordings.all = wordings ?? [];
    this.wordings.aside = wordingsAside ?? false;
  }

  forgetPrevious(): void {
    this.previous = undefined;
    this.#host.requestUpdate();
  }

  rename(title: string): void {
    this.title = title;
    this.#host.requestUpdate();
  }

  turnTo(partNumber: number): void {
    this.parts.turnTo(partNumber);
    this.#host.requestUpdate();
  }

  /** Takes a selection as the answer, or as the second sentence while that is being picked. */
  select(selection: Span): void {
    this.#host.requestUpdate();
    this.problem = undefined;
    if (this.pickingSecond) this.#takeSecond(selection);
    else this.#takeAnswer(selection);
  }

  pickSecond(picking: boolean): void {
    this.pickingSecond = picking;
    this.problem = undefined;
    if (picking && this.highlight) this.parts.show(this.highlight.start);
    this.#host.requestUpdate();
  }

  useTwoSentences(twoSentences: boolean): void {
    this.controls = { ...this.controls, twoSentences };
    this.pickSecond(false);
    this.wordings.setAside();
  }

  change(edit: Edit): void {
    this.#host.requestUpdate();
    if (this.text.length + growthOf(edit) > LONGEST_PASSAGE) {
      this.problem = 'A passage can hold up to 2 million characters. Paste a chapter at a time.';
      return;
    }
    this.problem = undefined;
    if (edit.end - edit.start >= WORTH_KEEPING && !applySplice(this.text, { ...edit, text: '' }).trim()) {
      this.replaceText(edit);
      return;
    }
    const selected = this.#selected && contains(edit, this.#selected.selection) ? this.#selected : undefined;
    // A teacher who retypes part of an answer that has a wording is still working on that answer.
    const retyped = selected && this.wordings.all.findLast(({ answer }) => answer && overlaps(answer, edit));
    const returnsTo = retyped ? retyped.answer : selected?.earlier;
    const state = this.#spans;
    if (returnsTo && !sameSpan(snapToWords(this.text, returnsTo), this.answer)) this.#setHighlight(returnsTo);
    this.#history.record({ ...this.#apply(edit), state });
  }

  /** Starts a new passage with this text. A title that was typed in readiness for it stays. */
  replaceText({ text, structure }: Omit<Edit, keyof Span>): void {
    const { title, isSample } = this;
    if (this.text) {
      this.open({ title: isSample && title !== SAMPLE.title ? title : '', text: '' });
      this.#typedOver = true;
    }
    if (text) this.change({ start: 0, end: 0, text, structure });
  }

  /** Undo also takes back Clear, or typing over a whole passage. What was typed since is kept as a passage of its own. */
  travel(direction: 'undo' | 'redo'): void {
    const step = (to: 'undo' | 'redo') => this.#history.travel(to, ({ splice, state }) => this.#apply(splice, state));
    const stepped = step(direction);
    if (direction === 'undo' && !this.text && this.previous && (!stepped || this.#typedOver)) {
      while (step('redo'));
      this.open(this.previous);
    }
    this.#host.requestUpdate();
  }

  get #spans(): Spans {
    return { structure: this.structure, highlight: this.highlight, second: this.second, wordings: this.wordings.all };
  }

  get #openingHeading(): string {
    const [heading] = this.structure.headings;
    return heading?.start === 0 ? textAt(this.text, heading) : '';
  }

  /** The spans follow the edit, unless Undo knows where they were. It returns the step that takes the edit back. */
  #apply(edit: Edit, restored?: Spans): Step<Spans> {
    const reverse = { splice: inverseOf(edit, this.text), state: this.#spans };
    const titleFollows = this.title === this.#openingHeading || !this.title;
    const worded = this.wordings.here.at(-1);
    this.wordings.follow(edit);
    if (restored) this.wordings.restorePlaces(restored.wordings);
    // The highlight stays with its wording, so that no edit can part them.
    const followed = worded
      ? this.wordings.all.find(({ id }) => id === worded.id)?.answer
      : followAnswer(this.highlight, this.#answerText, edit, this.text);
    this.text = applySplice(this.text, edit);
    this.highlight = followed;
    this.second = follow(this.second, edit) ?? restored?.second;
    const isSameAnswer = restored?.highlight && followed && overlaps(restored.highlight, followed);
    if (restored && (!this.answer || (isSameAnswer && !worded))) this.highlight = restored.highlight;
    this.structure = restored?.structure ?? followEdit(this.structure, edit, this.text, edit.structure);
    if (titleFollows) this.title = this.#openingHeading;
    this.parts.follow(edit, this.text);
    this.caret = reverse.splice.end;
    this.#selected = undefined;
    return reverse;
  }

  #setHighlight(highlight: Span | undefined): void {
    this.highlight = highlight;
    this.#answerText = highlight ? textAt(this.text, highlight) : '';
    this.highlights++;
    this.second = this.problem = undefined;
    this.pickingSecond = false;
    // An opening or a kept word suits one answer only.
    this.controls = { ...this.controls, opening: undefined, keep: [] };
    this.wordings.attach();
    this.#host.requestUpdate();
  }

  #takeAnswer(selection: Span): void {
    const words = snapToWords(this.text, selection);
    if (!words) {
      this.problem = 'That selection holds no word. Highlight the word or phrase that should be the answer.';
      return;
    }
    this.parts.show(words.start);
    // A selection that grows under the arrow keys is one act.
    const grows =
      this.#selected && contains(selection, this.#selected.selection) && !sameSpan(selection, this.#selected.selection);
    this.#selected = { selection, earlier: grows ? this.#selected?.earlier : this.answer };
    if (!sameSpan(words, this.answer)) this.#setHighlight(words);
  }

  #takeSecond({ start }: Span): void {
    const { answer, context } = this;
    if (!answer || !context) return;
    const part = this.parts.inView;
    const inView = sentences(textAt(this.text, part)).map((span) => moved(span, part.start));
    const sentence = inView.find(({ end }) => start <= end) ?? inView.at(-1);
    if (!sentence || !contains(context, sentence)) this.problem = 'Pick a sentence in the same part as the answer.';
    else if (overlaps(sentence, answer)) this.problem = 'That sentence holds the answer. Pick a different one.';
    else {
      this.second = sentence;
      this.pickingSecond = false;
      this.wordings.setAside();
    }
  }
}
