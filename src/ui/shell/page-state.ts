import type { ReactiveControllerHost } from 'lit';
import type { Drafts } from '../../store/drafts.ts';
import { overlaps, type Span, textAt } from '../../text/span.ts';
import type { Generator, Target } from '../../worker/generator-client.ts';
import type { Repertoire } from '../../worker/generator-host.ts';
import type { Mark } from '../passage/decorations.ts';
import { PassageController, type Source } from '../passage/passage-controller.ts';
import type { PassageView } from '../passage/passage-panel.ts';
import { SAMPLE } from '../passage/sample.ts';
import { moved, sameSpan, structureWithin } from '../passage/spans.ts';
import { SuggestionController } from '../passage/suggestion-controller.ts';
import { Inquiry } from '../question/inquiry.ts';
import { QuestionController } from '../question/question-controller.ts';

/**
 * The main page without its elements: it ties the passage to its questions, its suggestions and the database.
 * The worker is sent only the answer's part, so the worker's spans count from that part's start.
 */
export class PageState {
  readonly passage: PassageController;
  readonly questions: QuestionController;
  readonly suggestions: SuggestionController;
  readonly drafts: Drafts;
  /** The saved passage has been read. */
  isReady = false;
  #highlights = -1;
  #abilities: Repertoire | undefined;
  readonly #generator: Generator;

  constructor(host: ReactiveControllerHost, generator: Generator, drafts: Drafts) {
    this.#generator = generator;
    this.drafts = drafts;
    this.passage = new PassageController(host);
    this.questions = new QuestionController(host, this.passage);
    this.suggestions = new SuggestionController(host, generator, () => this.questions.whenCalm());
  }

  async resume(): Promise<void> {
    // Where storage cannot be read, the page still works, and the first save says why nothing is kept.
    const draft = await this.drafts.resume().catch(() => undefined);
    this.isReady = true;
    this.passage.open(draft ?? SAMPLE);
  }

  /** A text that is already among the saved passages opens as that one, with its questions. */
  async open(source: Source, answer?: Span): Promise<void> {
    const { passage } = this;
    if (source.id || !source.text) passage.open(source);
    else if (source.text !== passage.text) {
      const saved = await this.drafts.openByText(source.text).catch(() => undefined);
      // One that was pasted as plain text gains the structure of its file.
      passage.open(saved ? { ...saved, structure: source.structure ?? saved.structure } : source);
    }
    passage.pickSecond(false);
    if (answer) passage.select(answer);
  }

  async openSaved(id: string): Promise<void> {
    const draft = id === this.passage.id ? undefined : await this.drafts.open(id);
    if (draft) this.passage.open(draft);
  }

  async deleteSaved(id: string): Promise<void> {
    const { passage } = this;
    if (id === passage.id) passage.open({ title: '', text: '' });
    if (id === passage.previous?.id) passage.forgetPrevious();
    await this.drafts.delete(id);
  }

  /** Call it before each render. It returns whether the highlight is a new one. */
  update(abilities: Repertoire | undefined): boolean {
    const { passage, questions } = this;
    const newHighlight = this.#highlights !== passage.highlights;
    const newModel = (abilities === undefined) !== (this.#abilities === undefined);
    this.#highlights = passage.highlights;
    this.#abilities = abilities;
    const target = this.#target();
    const before = questions.inquiry?.target;
    if (newHighlight || newModel || !sameTarget(target, before)) {
      const typing = !newHighlight && before !== undefined && before.text !== target?.text;
      const structure = passage.context && structureWithin(passage, passage.context);
      questions.aim(target && new Inquiry(this.#generator, { ...target, structure }), abilities, typing);
    }
    const twoSentences = passage.controls.twoSentences && abilities?.twoSentences;
    this.suggestions.read(passage, abilities?.answers ? passage.parts.inView : undefined, twoSentences);
    if (this.isReady) passage.id = this.drafts.save(passage.draft);
    return newHighlight;
  }

  get passageView(): PassageView {
    const { title, titleInText, text, structure, parts, caret, isSample, pickingSecond, problem, previous } =
      this.passage;
    const part = parts.inView;
    const suggested = this.suggestions.spans.map((span): Mark => ({ ...moved(span, part.start), kind: 'suggestion' }));
    const marks = [...this.#marks, ...suggested].filter((mark) => overlaps(mark, part));
    const paging = { part, partNumber: parts.number, partCount: parts.all.length };
    return { title, titleInText, text, structure, ...paging, caret, marks, isSample, pickingSecond, problem, previous };
  }

  /** The second sentence that the question draws on, whether the teacher or the model picked it. */
  get second(): Span | undefined {
    const second = this.questions.inquiry?.overview?.second;
    const { context } = this.passage;
    return second && context && moved(second, context.start);
  }

  /** The highlight, the second sentence, and what the check found in the highlight's place. */
  get #marks(): Mark[] {
    const { answer, context } = this.passage;
    if (!answer || !context) return [];
    const { inquiry, text } = this.questions;
    const { second } = this;
    const check = inquiry?.checkOf(text);
    const marks: Mark[] = [{ ...answer, kind: 'answer' }];
    if (second) marks.push({ ...second, kind: 'second' });
    if (check && !check.passed) marks.push({ ...moved(check.found, context.start), kind: 'found' });
    return marks;
  }

  #target(): Target | undefined {
    const { text, answer, context, second, controls } = this.passage;
    if (!this.#abilities || !answer || !context) return undefined;
    const twoSentences = controls.twoSentences && this.#abilities.twoSentences;
    return {
      text: textAt(text, context),
      highlight: moved(answer, -context.start),
      twoSentences,
      second: twoSentences && second ? moved(second, -context.start) : undefined,
    };
  }
}

function sameTarget(a: Target | undefined, b: Target | undefined): boolean {
  const samePlace = sameSpan(a?.highlight, b?.highlight) && sameSpan(a?.second, b?.second);
  return samePlace && a?.twoSentences === b?.twoSentences && a?.text === b?.text;
}
