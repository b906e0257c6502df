/** The questions chosen so far, and the rules for what may join them. */

import { holdsThing } from '../english/same-thing.ts';
import type { TaggedText } from '../english/tagged-text.ts';
import { stemKey } from '../english/words.ts';
import type { Answer } from '../question/picker/picker.ts';
import { contains, overlaps, type Span, textAt } from '../text/span.ts';
import { type ItemContent, type Kind, promptOf } from '../worksheet/worksheet.ts';
import { suitsBlank } from './blank.ts';
import { WRONG_CHOICES } from './choices/wrong-choices.ts';
import { answerIsTaken, promptClashes } from './clashes.ts';
import type { BuiltItem } from './item-builder.ts';
import type { QuizItem, QuizOptions } from './request.ts';
import { variantsOf } from './variants.ts';

/** A long sentence may hold a fact in every so many words. */
const WORDS_PER_FACT = 14;
/** A mixed quiz takes the kind that it has least of, and among equals the first of these. */
const TURNS: readonly Kind[] = ['choice', 'short', 'blank'];
/** In a mixed quiz, an item whose wrong choices have a lower quality is of another kind. */
const SURE_CHOICES = 0.25;

/** An answer with its item. The item's question is empty where none passed, and then it can only be a blank. */
export interface Attempt extends BuiltItem {
  readonly answer: Answer;
  /** The probability that a teacher would hand its question out unchanged. */
  readonly usable: number;
  readonly second: Span | undefined;
}

export class Sheet {
  readonly made: Attempt[] = [];
  /** The `stemKey` of every answer on it. */
  readonly answerKeys: string[];
  readonly #items: ItemContent[];
  readonly #options: QuizOptions;
  readonly #tagged: TaggedText;

  constructor(options: QuizOptions, tagged: TaggedText) {
    this.#items = [...options.existing, ...(options.rejected ?? [])];
    this.answerKeys = this.#items.map(({ answer }) => stemKey(answer));
    this.#options = options;
    this.#tagged = tagged;
  }

  countIn(span: Span): number {
    return this.made.filter(({ answer }) => contains(span, answer.span)).length;
  }

  /** Whether a question about this answer could still join, which is known before the model is run. */
  isOpen(candidate: Answer): boolean {
    const { phrase, span, key } = candidate;
    const { sentence } = phrase;
    const { kind, title = '' } = this.#options;
    if (this.countIn(sentence.span) >= Math.max(1, Math.floor(sentence.words.length / WORDS_PER_FACT))) return false;
    if (this.made.some(({ answer }) => answer.key === key || overlaps(answer.span, span))) return false;
    if (holdsThing(title, phrase.core) || (kind === 'blank' && !suitsBlank(candidate, this.#tagged))) return false;
    const answer = textAt(sentence.text, phrase);
    return !answerIsTaken({ answer, accepted: variantsOf(answer, phrase) }, this.#items);
  }

  allows(prompt: string): boolean {
    return !promptClashes(prompt, this.#items);
  }

  /** The kind that an attempt would be on the sheet as it is now, if it can join at all. */
  kindFor({ answer, item, second, quality }: Attempt): Kind | undefined {
    if (!this.isOpen(answer)) return undefined;
    const hasChoices =
      item.wrong.length === WRONG_CHOICES && (this.#options.kind === 'choice' || quality >= SURE_CHOICES);
    const suits = (kind: Kind): boolean => {
      if (kind === 'blank' ? second || !suitsBlank(answer, this.#tagged) : !item.question) return false;
      return (kind !== 'choice' || hasChoices) && this.allows(promptOf({ ...item, kind }));
    };
    const used = (kind: Kind): number => this.made.filter((made) => made.item.kind === kind).length;
    const { kind, count } = this.#options;
    // With no question it can be nothing but a blank, and such items would crowd the other kinds out.
    if (kind === 'mixed' && !item.question && used('blank') >= count / TURNS.length) return undefined;
    return (kind === 'mixed' ? TURNS.toSorted((a, b) => used(a) - used(b)) : [kind]).find(suits);
  }

  add(attempt: Attempt, kind: Kind): QuizItem {
    const { answer, second } = attempt;
    const item = { ...attempt.item, kind };
    this.made.push({ ...attempt, item });
    this.#items.push(item);
    this.answerKeys.push(stemKey(item.answer));
    return { item, answer: answer.span, ...(second && { second }) };
  }
}
