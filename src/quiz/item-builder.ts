/** Builds worksheet items from one text. Each has all three kinds filled in, so that the teacher can change its kind. */

import { phraseAt, type TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { tidy } from '../text/clean.ts';
import { type Span, textAt } from '../text/span.ts';
import type { ItemContent, Kind } from '../worksheet/worksheet.ts';
import { blankIn } from './blank.ts';
import { type Knowledge, loadKnowledge } from './choices/knowledge.ts';
import { settingOf } from './choices/setting.ts';
import { type Wanted, WRONG_CHOICES, type WrongChoice, wrongChoices } from './choices/wrong-choices.ts';
import { hashedRandom } from './hashed-random.ts';
import { variantsOf } from './variants.ts';

/** A choice that scores less is not good enough to hand out unread. The judge is more often wrong about long ones. */
const GOOD_SCORE = { short: 0.4, long: 0.5 };
/** In words. */
const SHORT_ANSWER = 3;
/** An estimate is wanted for many answers, so it judges few proposals. Its bar is lower, since a question adds others. */
const ESTIMATE = { leastScore: 0.25, perSource: 6 };

export interface BuiltItem {
  /** It holds good wrong choices only, so fewer than three where the text and the term bank have no more. */
  readonly item: ItemContent;
  /** From 0 to 1, and higher the likelier it is that it has three wrong choices and that all are plausible. */
  readonly quality: number;
}

function qualityOf(choices: readonly WrongChoice[]): number {
  return choices.length < WRONG_CHOICES ? 0 : choices.reduce((product, { score }) => product * score, 1);
}

export class ItemBuilder {
  readonly #tagged: TaggedText;
  readonly #knowledge: Knowledge;
  readonly #seed: number;
  readonly #expected = new Map<string, number>();

  private constructor(tagged: TaggedText, knowledge: Knowledge, seed: number) {
    this.#tagged = tagged;
    this.#knowledge = knowledge;
    this.#seed = seed;
  }

  /** Loads the term bank and the judge of wrong choices on first use. */
  static async open(engine: Engine, tagged: TaggedText, seed: number): Promise<ItemBuilder> {
    return new ItemBuilder(tagged, await loadKnowledge(engine.reader), seed);
  }

  withoutChoices(span: Span, question: string, kind: Kind): ItemContent {
    const { text, parsed } = this.#tagged;
    const answer = tidy(textAt(text, span));
    const sentence = this.#tagged.sentenceAt(span);
    const accepted = variantsOf(answer, phraseAt(sentence, span));
    return { kind, question, cloze: blankIn(parsed, sentence.span, span), answer, accepted, wrong: [], place: 0 };
  }

  /** Estimates `quality` before a question is written. */
  expectedQuality(span: Span): number {
    const key = `${span.start} ${span.end}`;
    const quality = this.#expected.get(key) ?? qualityOf(this.#choices(span, '', ESTIMATE));
    this.#expected.set(key, quality);
    return quality;
  }

  async build(span: Span, question: string, kind: Kind, signal?: AbortSignal): Promise<BuiltItem> {
    signal?.throwIfAborted();
    const item = this.withoutChoices(span, question, kind);
    const leastScore = item.answer.split(' ').length > SHORT_ANSWER ? GOOD_SCORE.long : GOOD_SCORE.short;
    const choices = this.#choices(span, question, { leastScore });
    const draw = (about: string): number => hashedRandom(this.#seed, `${question} ${about}`);
    const wrong = choices.map(({ text }) => text).sort((a, b) => draw(a) - draw(b));
    const place = Math.floor(draw(item.answer) * (wrong.length + 1));
    return { item: { ...item, wrong, place }, quality: qualityOf(choices) };
  }

  #choices(span: Span, question: string, wanted: Omit<Wanted, 'count'>): WrongChoice[] {
    const setting = settingOf(this.#tagged, span, this.#knowledge);
    return setting ? wrongChoices(setting, question, { ...wanted, count: WRONG_CHOICES }) : [];
  }
}
