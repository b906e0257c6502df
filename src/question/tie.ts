/** How a second sentence is tied to the answer's, and what a question must hold to need them both. */

import { tidy } from '../text/clean.ts';
import { termsOf, wordsOf } from '../text/english.ts';
import type { ParsedText } from '../text/parsed-text.ts';
import { type Span, textAt } from '../text/span.ts';

/**
 * `antecedent`: the answer's sentence refers back to the second. `sequel`: the second refers back, perhaps to the
 * answer. `terms`: neither does, so at most they speak of the same thing.
 */
export type Tie = 'antecedent' | 'sequel' | 'terms';

const OPENING_PRONOUN =
  /^\W*(?:[^,]{1,40}, |but |and |so |then )?(he|she|it|they|his|her|its|their|this|these|those|such|both)\b(.*)/is;
/** What follows a pronoun that stands for nothing earlier: "It seems that", "Those who", "Both cats and dogs". */
const EMPTY: Readonly<Record<string, RegExp>> = {
  it: /^ (?:(?:seems|appears|turns out|follows) that|(?:is|was) (?:not until|(?:\w+ )?(?:\w+(?:ble|ant|ary|ult)|clear|easy|hard|true|likely) (?:to|that|for)))\b/,
  those: /^ (?:who|that|with)\b/,
  such: /^ as\b/,
  both: /^(?: \S+){1,3} and\b/,
};
const DEMONSTRATIVE = /\b(?:this|these|such(?! as\b))\b/i;
const GIVES_EFFECT = /^\W*(?:as a result(?! of)|therefore|thus|consequently|hence|for (?:this|that) reason)\b/i;
/** In words. A longer answer is a clause, which a pronoun seldom stands for. */
const LONGEST_ANTECEDENT = 6;

export function termsAt(text: string, span: Span): Set<string> {
  return termsOf(tidy(textAt(text, span)));
}

export function opensWithPronoun(sentence: string): boolean {
  const [, pronoun, rest = ''] = OPENING_PRONOUN.exec(tidy(sentence)) ?? [];
  return pronoun !== undefined && !EMPTY[pronoun.toLowerCase()]?.test(rest);
}

export function tieOf(parsed: ParsedText, answer: Span, second: Span): Tie {
  const { text } = parsed;
  const own = parsed.sentenceAround(answer);
  const all = parsed.paragraphsAt(own).flatMap((paragraph) => parsed.sentencesOf(paragraph));
  const [ownText, secondText] = [textAt(text, own), textAt(text, second)];
  if (second.start >= own.end) {
    const isNext = all.find(({ start }) => start >= own.end)?.start === second.start;
    const [given, other] = [termsAt(text, answer), termsAt(text, second)];
    const mayStandFor =
      wordsOf(textAt(text, answer)).length <= LONGEST_ANTECEDENT && [...given].some((term) => !other.has(term));
    return isNext && mayStandFor && opensWithPronoun(secondText) ? 'sequel' : 'terms';
  }
  const earlier = all.filter(({ end }) => end <= own.start);
  const isPrevious = earlier.at(-1)?.start === second.start;
  if (isPrevious && (DEMONSTRATIVE.test(ownText) || GIVES_EFFECT.test(ownText))) return 'antecedent';
  // In "Pensa went home. He made arrows. He left.", each "He" goes back to the first sentence.
  const naming = earlier.findLast((sentence) => !opensWithPronoun(textAt(text, sentence)));
  return opensWithPronoun(ownText) && (isPrevious || naming?.start === second.start) ? 'antecedent' : 'terms';
}

/** Whether a question needs both sentences, by which of their terms it has. docs/two-sentences.md has examples. */
export function drawsOnBoth(question: string, parsed: ParsedText, answer: Span, second: Span): boolean {
  const { text } = parsed;
  const sentence = parsed.sentenceAround(answer);
  const [asked, other, given] = [termsOf(question), termsAt(text, second), termsAt(text, answer)];
  const all = termsAt(text, sentence);
  const own = [...all].filter((term) => !given.has(term));
  const fromSecond = [...asked].filter((term) => other.has(term) && !all.has(term)).length;
  const onlyFromOwn = own.filter((term) => asked.has(term) && !other.has(term)).length;
  switch (tieOf(parsed, answer, second)) {
    case 'antecedent':
      // One word can name what a pronoun stands for.
      return fromSecond >= (opensWithPronoun(textAt(text, sentence)) ? 1 : 2) && own.some((term) => asked.has(term));
    case 'sequel':
      // It asks by the second's fact. With more than the answer's kind, the answer's sentence would settle it.
      return fromSecond >= 2 && onlyFromOwn <= 1;
    case 'terms': {
      // It describes what the sentences share instead of naming it. A description beside the name is only padding.
      const shared = own.filter((term) => other.has(term));
      const describes = shared.length === 0 || shared.some((term) => !asked.has(term));
      return describes && fromSecond >= 2 && onlyFromOwn >= 1 && onlyFromOwn <= 2;
    }
  }
}
