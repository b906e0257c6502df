/**
 * How far a question strays from the sentence that it asks about. A small model's mistakes are mostly pieces of that
 * sentence, cut in the wrong place or joined in a new way, and it answers such a question as readily as a sound one.
 * So the question's words are aligned with the sentence's, at the least cost of its seams.
 */

import { isNominal, isPossessive } from '../../english/grammar.ts';
import type { Phrase } from '../../english/phrases.ts';
import type { Sentence, Word } from '../../english/tagged.ts';
import { WRAPPER } from '../../english/vague.ts';
import { isSmallWord } from '../../english/words.ts';
import { AUXILIARIES, QUESTION_WORDS } from '../../text/english.ts';
import { gapsIn } from './gaps.ts';
import { inThePassive } from './passive.ts';
import { cutAfter, cutBefore, join, type Source } from './seams.ts';

/** Words that a question may bring of its own, to say what sort of answer it wants. */
const ASKING =
  /^(?:name|called|known|term|word|type|kind|year|century|date|period|many|much|long|example|one|another)$/;

interface Path {
  readonly cost: number;
  /** For each of the question's words so far, the sentence's word that it copies. */
  readonly copies: readonly (number | undefined)[];
  readonly last: number | undefined;
}

/** How many words open the question and only say what is wanted: "In what year", "What type of energy". */
function openingLength(asked: readonly Word[], source: Source): number {
  const wh = asked.findIndex(({ lower }) => QUESTION_WORDS.has(lower));
  if (wh < 0 || wh > 1) return 0;
  if (!/^(?:what|which)$/.test(asked[wh]?.lower ?? '')) return wh + 1;
  const isVerb = ({ lower, root }: Word): boolean =>
    AUXILIARIES.has(lower) || source.words.some((word) => word.root === root && word.part === 'verb');
  const verb = asked.findIndex((word, i) => i > wh && isVerb(word));
  return verb > 0 && verb <= wh + 4 ? verb : wh + 1;
}

/** Of a word that is not copied. */
function ownCost(asked: readonly Word[], at: number, opening: number, source: Source): number {
  const { lower = '', part, root } = asked[at] ?? {};
  const before = asked[at - 1]?.lower ?? '';
  if (at < opening)
    return isSmallWord(lower) || ASKING.test(lower) || source.words.some((word) => word.root === root) ? 0 : 0.3;
  if (QUESTION_WORDS.has(lower)) return opening ? 1.5 : at >= asked.length - 3 ? 0.2 : 0.9;
  if (AUXILIARIES.has(lower)) return at === opening ? 0 : 0.5;
  if (part === 'determiner') return /^an?$/.test(lower) ? 0.15 : lower === 'the' ? 0.05 : 0.6;
  if (ASKING.test(lower) || (ASKING.test(before) && /^(?:of|for|as)$/.test(lower))) return 0.05;
  if (QUESTION_WORDS.has(before) && isNominal(asked[at])) return 0.2;
  const standsIn =
    part === 'name' && source.words.some((word) => /^(?:he|she|they|it|his|her|its|their)$/.test(word.lower));
  return standsIn ? 0.45 : isSmallWord(lower) ? 0.9 : 1.1;
}

function align(asked: readonly Word[], opening: number, source: Source): Path {
  let paths: Path[] = [{ cost: 0, copies: [], last: undefined }];
  const cheapest = (options: readonly Path[]): Path => options.reduce((a, b) => (b.cost < a.cost ? b : a));
  asked.forEach((word, at) => {
    const own = ownCost(asked, at, opening, source);
    const copied = source.words.flatMap((other, index) => {
      if (at < opening || other.root !== word.root || (index >= source.from && index < source.to)) return [];
      const onward = ({ cost, copies, last }: Path): Path => {
        const seam = last === undefined ? cutBefore(source, index) : join(source, last, index);
        return { cost: cost + seam, copies: [...copies, index], last: index };
      };
      return [cheapest(paths.map(onward))];
    });
    // A word of the sentence must be accounted for where it stands, or any jumble of them would cost the same.
    const isFree = !copied.length || isSmallWord(word.lower) || ASKING.test(word.lower) || isPossessive(word);
    const skipped = isFree
      ? paths.map((path) => ({ ...path, cost: path.cost + own, copies: [...path.copies, undefined] }))
      : [];
    paths = [...copied, ...skipped];
  });
  return cheapest(
    paths.map((path) => ({ ...path, cost: path.cost + (path.last === undefined ? 2 : cutAfter(source, path.last)) })),
  );
}

function sourceOf(answer: Phrase, second: Sentence | undefined): Source {
  const { words } = answer.sentence;
  let from = words.findIndex(({ start }) => start >= answer.start);
  if (answer.lead && answer.sort !== 'action' && answer.sort !== 'clause') from += answer.lead.split(' ').length;
  if (words[from - 1]?.lower === 'of' && WRAPPER.test(words[from - 2]?.lower ?? '')) {
    from -= words[from - 3]?.part === 'determiner' ? 3 : 2;
  }
  const to = words.findLastIndex(({ end }) => end <= answer.end) + 1;
  return { words: [...words, ...(second?.words ?? [])], from, to };
}

/** From 0, for a question that only turns its sentence round. One real mistake costs about 1. */
export function drift(question: Sentence, answer: Phrase, second?: Sentence): number {
  const written = sourceOf(answer, second);
  const opening = openingLength(question.words, written);
  const source = inThePassive(written, question.words, opening) ?? written;
  const { cost, copies } = align(question.words, opening, source);
  return cost + gapsIn({ asked: question.words, opening, copies, source });
}
