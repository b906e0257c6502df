import { textAt } from '../../text/span.ts';
import type { Generator, ModelStatus, Target } from '../../worker/generator-client.ts';
import type { Repertoire } from '../../worker/generator-host.ts';
import type { Mark } from '../passage/marks.ts';
import type { PassageController } from '../passage/passage-controller.ts';
import { moved, sameSpan } from '../passage/spans.ts';
import { Inquiry } from '../question/inquiry.ts';
import type { QuestionController } from '../question/question-controller.ts';

/**
 * Points the questions at the passage's highlight, and brings what they find back into the passage.
 * The worker is sent only the answer's part, so its spans count from that part's start.
 */
export class Aim {
  twoSentences = false;
  #highlights = -1;
  #abilities: Repertoire | undefined;
  readonly #generator: Generator;
  readonly #passage: PassageController;
  readonly #questions: QuestionController;

  constructor(generator: Generator, passage: PassageController, questions: QuestionController) {
    this.#generator = generator;
    this.#passage = passage;
    this.#questions = questions;
  }

  /** The highlight, the second sentence, and what the check found in the highlight's place. */
  get marks(): Mark[] {
    const { answer, context } = this.#passage;
    if (!answer || !context) return [];
    const { inquiry, text } = this.#questions;
    const second = inquiry?.overview?.second;
    const check = inquiry?.checkOf(text);
    const marks: Mark[] = [{ ...answer, kind: 'answer' }];
    if (second) marks.push({ ...moved(second, context.start), kind: 'second' });
    if (check && !check.passed) marks.push({ ...moved(check.found, context.start), kind: 'found' });
    return marks;
  }

  /** Call it before each render. It returns whether the highlight is a new one. */
  update(status: ModelStatus | undefined): boolean {
    const newHighlight = this.#highlights !== this.#passage.highlights;
    const newModel = (status === undefined) !== (this.#abilities === undefined);
    this.#highlights = this.#passage.highlights;
    this.#abilities = status?.abilities;
    const target = this.#target();
    const before = this.#questions.inquiry?.target;
    if (newHighlight || newModel || !sameTarget(target, before)) {
      const typing = before !== undefined && before.text !== target?.text;
      const inquiry = target && new Inquiry(this.#generator, target);
      this.#questions.aim(inquiry, this.#abilities, newHighlight ? 'highlight' : typing ? 'typing' : 'mode');
    }
    return newHighlight;
  }

  #target(): Target | undefined {
    const { text, answer, context, second } = this.#passage;
    if (!this.#abilities || !answer || !context) return undefined;
    const twoSentences = this.twoSentences && this.#abilities.twoSentences;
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
