/** The questions chosen so far, and the rules for what may join them. */

import { hasBarePronoun } from '../english/grammar.ts';
import { tag } from '../english/tagged.ts';
import type { Question } from '../question/question.ts';
import { tidy } from '../text/clean.ts';
import { contains, overlaps, type Span, textAt } from '../text/span.ts';
import { type ItemContent, type Kind, promptOf } from '../worksheet/worksheet.ts';
import type { Answer } from './answers.ts';
import { WRONG_CHOICES } from './choices/wrong-choices.ts';
import { answerIsTaken, promptClashes } from './clashes.ts';
import { buildItem, type ItemSource } from './item.ts';
import type { QuizItem, QuizOptions } from './request.ts';
import { variantsOf } from './variants.ts';

/** A long sentence may hold a fact in every so many words. */
const WORDS_PER_FACT = 11;
/** An answer that is worth less than this lowers its item's score. */
const WORTH_ASKING = 1.2;
const LONGEST_CLOZE = 40;
/** A mixed quiz takes the kind that it has least of, and among equals the first of these. */
const TURNS: readonly Kind[] = ['choice', 'short', 'blank'];

/** An answer and the question that the model wrote for it. */
export interface Attempt {
  readonly answer: Answer;
  readonly question: Question;
  readonly second: Span | undefined;
}

export interface ScoredItem extends QuizItem {
  readonly score: number;
}

export class Sheet {
  readonly made: QuizItem[] = [];
  readonly #items: ItemContent[];
  readonly #kind: QuizOptions['kind'];
  readonly #source: ItemSource;

  constructor({ kind, existing, rejected = [] }: QuizOptions, source: ItemSource) {
    this.#items = [...existing, ...rejected];
    this.#kind = kind;
    this.#source = source;
  }

  countIn(span: Span): number {
    return this.made.filter(({ answer }) => contains(span, answer)).length;
  }

  /** Whether a question about this answer could still join, which is known before the model is run. */
  isOpen({ phrase, span }: Answer): boolean {
    const { sentence } = phrase;
    if (this.countIn(sentence.span) >= Math.max(1, Math.floor(sentence.words.length / WORDS_PER_FACT))) return false;
    if (this.made.some(({ answer }) => overlaps(answer, span))) return false;
    if (this.#kind === 'blank' && !this.#suitsBlank(buildItem(this.#source, span, '', 'blank'))) return false;
    const answer = tidy(textAt(this.#source.tagged.text, span));
    return !answerIsTaken({ answer, accepted: variantsOf(answer, phrase) }, this.#items);
  }

  allows(prompt: string): boolean {
    return !promptClashes(prompt, this.#items);
  }

  /** The item that an attempt would make, given what is on the sheet now. */
  itemFor({ answer, question: { question }, second }: Attempt): ScoredItem | undefined {
    if (!this.allows(question) || !this.isOpen(answer)) return undefined;
    const item = buildItem(this.#source, answer.span, question, 'short');
    const kind = this.#kind === 'mixed' ? this.#nextKind(item, second) : this.#kind;
    const lacksChoices = kind === 'choice' && item.wrong.length < WRONG_CHOICES;
    const trivial = Math.max(0, WORTH_ASKING - answer.worth) / 2;
    const score = -trivial - (lacksChoices ? 0.6 : 0);
    return { item: { ...item, kind }, answer: answer.span, ...(second && { second }), score };
  }

  add({ score: _, ...made }: ScoredItem): QuizItem {
    this.made.push(made);
    this.#items.push(made.item);
    return made;
  }

  #suitsBlank(item: ItemContent): boolean {
    const prompt = promptOf({ ...item, kind: 'blank' });
    const sentence = tag(prompt);
    return sentence.words.length <= LONGEST_CLOZE && !hasBarePronoun(sentence) && this.allows(prompt);
  }

  #nextKind(item: ItemContent, second: Span | undefined): Kind {
    const suits = (kind: Kind): boolean =>
      kind === 'choice' ? item.wrong.length === WRONG_CHOICES : kind === 'short' || (!second && this.#suitsBlank(item));
    const used = (kind: Kind): number => this.made.filter((made) => made.item.kind === kind).length;
    return TURNS.toSorted((a, b) => used(a) - used(b)).find(suits) ?? 'short';
  }
}
