/** The order in which a quiz tries its answers: by the picker's scores, and by what the sheet still lacks. */

import type { Sentence } from '../english/tagged.ts';
import { stemKey } from '../english/words.ts';
import type { Answer, Picker } from '../question/picker/picker.ts';
import { contains, covering, overlaps, type Span } from '../text/span.ts';
import { mayExplain } from './explanations.ts';
import { hashedRandom } from './hashed-random.ts';
import type { ItemBuilder } from './item-builder.ts';
import { LISTED } from './key-terms.ts';
import { evenParts } from './reading.ts';
import type { QuizOptions } from './request.ts';
import type { Sheet } from './sheet.ts';
import type { TeacherTerm } from './teacher-terms.ts';

/** Powers of the picker's probabilities, whose product stands for the chance of a good question. */
const POWER = { quiz: 0.8, usable: 2 };
/** A sure glossary term is wanted `gain` times more. By the `power`, a story's faint terms gain little. */
const TERM = { gain: 40, power: 1.5 };
/** Below this probability of being in a quiz or a glossary, an answer would be padding. */
const LEAST_IMPORTANCE = 0.03;
/** The width of the noise by which another seed gives another quiz. */
const NOISE = 1;
/** A teacher's term comes before all else, and in its turn an explanation before most. */
const BONUS = { teachers: 30, explanation: 3 };
const TRIES_PER_TERM = 4;
const COST = {
  /** For each question that its part of the text has. */
  crowded: 0.8,
  /** For each failed try at its sentence, or at its term. */
  tried: 0.5,
  /** Its sentence has an answer of the sheet, which a question on it would probably show. */
  showsAnswer: 0.7,
  /** Times the share of sentences that mention it. Once it is an answer, no other question may name it. */
  topic: 3,
  /** Times the logarithm of how much likelier the best other cut of its words is, as "20 seconds" is beside "20". */
  miscut: 1,
  /** Times its distance from the question that it replaces, as a share of the text. */
  far: 3,
};
/** In a multiple-choice quiz, the power of the expected quality of the wrong choices, up to where it is ample. */
const CHOICES = { power: 2, ample: 0.2 };
/** Estimating that quality is slow, so it is done for only so many more answers before each try. */
const LOOKS_PER_TRY = 2;
const ANSWERS_PER_QUESTION = 40;

export interface QueueParts {
  readonly picker: Picker;
  readonly items: ItemBuilder;
  readonly sheet: Sheet;
  readonly options: QuizOptions;
  readonly teacherTerms: readonly TeacherTerm[];
}

/** As a logarithm. `beside` are the answers of its sentence. */
function chanceOf({ quiz, usable, role, span }: Answer, beside: readonly Answer[]): number {
  const cuts = beside.filter((other) => other.role === role && overlaps(other.span, span));
  const miscut = Math.log(Math.max(quiz, ...cuts.map((other) => other.quiz)) / quiz);
  return POWER.quiz * Math.log(quiz) + POWER.usable * Math.log(usable) - COST.miscut * miscut;
}

export class AnswerQueue {
  readonly #parts: QueueParts;
  /** Logarithms: how much a question on an answer is wanted, and how likely a good one is. */
  readonly #worth: ReadonlyMap<Answer, { readonly want: number; readonly chance: number }>;
  readonly #untried: Set<Answer>;
  readonly #tried: Answer[] = [];
  readonly #choiceCosts = new Map<Answer, number>();
  /** One stretch of the text for each question. */
  readonly #stretches: readonly Span[];
  readonly #teachers: ReadonlySet<string>;

  constructor(found: readonly Answer[], parts: QueueParts) {
    const { picker, options, teacherTerms } = parts;
    const { spans } = picker.tagged;
    this.#parts = parts;
    this.#teachers = new Set(teacherTerms.map(({ key }) => key));
    this.#stretches = evenParts(spans, options.count).flatMap((part) => (part.length ? part.reduce(covering) : []));
    const excluded = new Set([...(options.excludedTerms ?? []).map(stemKey), ...this.#teachers]);
    const own = found.filter(({ key, quiz, term }) => quiz + term >= LEAST_IMPORTANCE && !excluded.has(key));
    const bySentence = new Map<Sentence, Answer[]>();
    for (const answer of own)
      bySentence.set(answer.phrase.sentence, [...(bySentence.get(answer.phrase.sentence) ?? []), answer]);
    const ranked = [...teacherTerms.flatMap(({ answers }) => answers), ...own]
      .map((answer) => {
        const chance = chanceOf(answer, bySentence.get(answer.phrase.sentence) ?? []);
        return [answer, { want: this.#wantOf(answer), chance: chance + this.priorityOf(answer) }] as const;
      })
      .sort(([, a], [, b]) => b.want + b.chance - a.want - a.chance);
    this.#worth = new Map(ranked.slice(0, ANSWERS_PER_QUESTION * (options.count + 10)));
    this.#untried = new Set(this.#worth.keys());
  }

  /** How much the sheet wants a question on this answer now, as a logarithm. */
  demandFor(answer: Answer): number {
    const stretch = this.#stretches.find((each) => contains(each, answer.span)) ?? answer.span;
    return (this.#worth.get(answer)?.want ?? 0) - COST.crowded * this.#parts.sheet.countIn(stretch);
  }

  /** Puts a teacher's term before any other answer. */
  priorityOf({ key }: Answer): number {
    return this.#teachers.has(key) ? BONUS.teachers : 0;
  }

  /** The most promising answer that `suits`, and that could still join the sheet. Each is given out once. */
  next(suits: (answer: Answer) => boolean, wantsExplanation: boolean): Answer | undefined {
    // Few long answers get three good choices, so a multiple-choice quiz goes out of its way only to define a key term.
    const leastTerm = this.#parts.options.kind === 'choice' ? LISTED : 0;
    const bonus = (answer: Answer): number =>
      wantsExplanation && mayExplain(answer) && answer.term >= leastTerm ? BONUS.explanation : 0;
    const ranked = Array.from(this.#untried, (answer) => ({ answer, most: this.#promiseOf(answer) + bonus(answer) }));
    const lastLook = this.#choiceCosts.size + LOOKS_PER_TRY;
    let best: { answer: Answer; total: number } | undefined;
    for (const { answer, most } of ranked.sort((a, b) => b.most - a.most)) {
      if (best && (most <= best.total || this.#choiceCosts.size >= lastLook)) break;
      if (!suits(answer)) continue;
      const total = this.#parts.sheet.isOpen(answer) ? most - this.#choiceCostOf(answer) : -Infinity;
      if (total === -Infinity) this.#untried.delete(answer);
      else if (!best || total > best.total) best = { answer, total };
    }
    if (best && this.#untried.delete(best.answer)) this.#tried.push(best.answer);
    return best?.answer;
  }

  /** How many answers were passed over for want of wrong choices. */
  get lackedChoices(): number {
    return [...this.#choiceCosts.values()].filter((cost) => cost === Infinity).length;
  }

  /** Gives the tried answers out again, for questions of another mode. */
  reopen(): void {
    for (const answer of this.#tried.splice(0)) this.#untried.add(answer);
  }

  #wantOf({ term, key, role, phrase, span }: Answer): number {
    const { picker, options } = this.#parts;
    const topic = role === 'noun' ? picker.mentions.around(phrase.sentence.span, key).share : 0;
    const distance = Math.abs(span.start - (options.near ?? span).start) / picker.tagged.text.length;
    const noise = NOISE * (hashedRandom(options.seed, `${role} ${key}`) - 0.5);
    return Math.log1p(TERM.gain * term ** TERM.power) - COST.topic * topic - COST.far * distance + noise;
  }

  #choiceCostOf(answer: Answer): number {
    const { items, options } = this.#parts;
    if (options.kind !== 'choice') return 0;
    // A teacher's term is tried regardless, since its question may bring choices to light.
    if (this.#teachers.has(answer.key)) return 0;
    const cost = CHOICES.power * Math.max(0, Math.log(CHOICES.ample / items.expectedQuality(answer.span)));
    this.#choiceCosts.set(answer, cost);
    return cost;
  }

  #promiseOf(answer: Answer): number {
    const { picker, sheet } = this.#parts;
    const sentence = answer.phrase.sentence.span;
    const atTerm = this.#tried.filter(({ key }) => key === answer.key).length;
    const atSentence = this.#tried.filter(({ span }) => overlaps(span, sentence)).length;
    const showsAnswer = sheet.answerKeys.some((key) => picker.mentions.has(sentence, key));
    const spent = atTerm >= TRIES_PER_TERM ? BONUS.teachers : 0;
    const costs = COST.tried * (atTerm + atSentence) + COST.showsAnswer * Number(showsAnswer) + spent;
    return this.demandFor(answer) + (this.#worth.get(answer)?.chance ?? 0) - costs;
  }
}
