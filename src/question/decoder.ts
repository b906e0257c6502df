/** Runs searches for one highlight, under rules built from its window's words, and spells the results as text. */

import { type Hypothesis, history, meanScore } from '../decode/hypothesis.ts';
import { copyableWords, Lexicon } from '../decode/lexicon.ts';
import { occursIn, type Rules, rulesFor } from '../decode/rules.ts';
import { type Request, search } from '../decode/search.ts';
import type { Reading } from '../model/model.ts';
import { midSentence, sentencesNear } from '../text/casing.ts';
import { spell } from '../text/spelling.ts';
import type { Token, Tokenizer } from '../text/tokenizer.ts';
import { piecesOf } from '../text/window.ts';
import type { Context } from './context.ts';
import type { Question } from './question.ts';

/** Taken off the score of a question that holds its own answer, which puts it below every other. */
const GIVEAWAY_COST = 100;

export class Decoder {
  readonly #reading: Reading;
  readonly #tokenizer: Tokenizer;
  readonly #context: Context;
  readonly #lexicon: Lexicon;
  readonly #source: readonly Token[];

  constructor(reading: Reading, tokenizer: Tokenizer, listed: Lexicon, context: Context) {
    const { parsed, window } = context;
    const { text } = parsed;
    const near = sentencesNear(parsed, window.tokens);
    const ends = near.map((sentence) => sentence.end);
    // Closing quotes and a citation mark may stand between a full stop and its sentence's end.
    const endsSentence = (token: Token): boolean =>
      ends.some((end) => end >= token.end && !/\p{L}{2}/u.test(text.slice(token.end, Math.min(end, token.end + 40))));
    this.#reading = reading;
    this.#tokenizer = tokenizer;
    this.#context = context;
    const copyable = copyableWords(tokenizer, window.tokens, endsSentence);
    this.#lexicon = new Lexicon(copyable, listed);
    this.#source = midSentence(text, window.tokens, near);
  }

  /** For each request its questions, best first. All have the same opening and kept words, which `given` spells. */
  async decode(requests: readonly Request[], given: readonly string[], signal?: AbortSignal): Promise<Question[][]> {
    const { tokens, answer } = this.#context.window;
    const window = piecesOf(tokens);
    const [first] = requests;
    if (!first) return [];
    const keep = [first.opening, ...first.keep].filter((phrase) => phrase.length > 0);
    const rules = rulesFor({
      vocabulary: this.#tokenizer.vocabulary,
      lexicon: new Lexicon(keep, this.#lexicon),
      window: [...window, ...keep.flat()],
      kept: keep.flat(),
      answer: window.slice(answer.start, answer.end),
    });
    // A given phrase that the passage has too takes the passage's capitals and accents.
    const typed = given.map((words) => this.#tokenizer.tokenize(words));
    const source = [...this.#source, ...typed.filter((phrase) => !occursIn(window, piecesOf(phrase))).flat()];
    const results = await search(this.#reading, requests, rules, signal);
    return results.map((hypotheses) => hypotheses.map((hypothesis) => this.#spelled(hypothesis, source, rules)));
  }

  #spelled(hypothesis: Hypothesis, source: readonly Token[], rules: Rules): Question {
    const texts = spell(hypothesis.slots, source, this.#tokenizer.vocabulary);
    return {
      question: texts.join(''),
      pieces: hypothesis.slots,
      tokens: hypothesis.slots.length,
      logProbability: meanScore(hypothesis),
      score: meanScore(hypothesis) - (rules.givesAway(hypothesis.slots) ? GIVEAWAY_COST : 0),
      slots: history(hypothesis).map(({ slot, step, logProbability, given }) => ({
        text: texts[slot] ?? '',
        step,
        probability: Math.exp(logProbability),
        given,
      })),
    };
  }
}
