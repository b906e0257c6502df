/** Which other sentence to take, for a question that needs two. */

import { termsOf } from '../text/english.ts';
import { neighbourhood } from '../text/paragraphs.ts';
import type { ParsedText } from '../text/parsed-text.ts';
import { contains, overlaps, type Span, textAt } from '../text/span.ts';
import { opensWithPronoun, termsAt, tieOf } from './tie.ts';

const REACH = 1500;
/** Fitted to the second sentences of data/two-sentences.jsonl.gz, by a softmax over each passage's sentences. */
const WEIGHT = {
  earlier: 3.3,
  logDistance: -2.3,
  opensParagraph: 1.1,
  sharedTerms: 1,
  sharedName: 0.55,
  holdsAnswer: 0.7,
  newTerms: 0.85,
  defines: 0.7,
  lacksSubject: -0.8,
};
/** A sentence of another paragraph counts as an earlier one, this many sentences away. Set on HotpotQA's dev set. */
const OTHER_PARAGRAPH = { opening: 1, rest: 3 };
const AMPLE_NEW_TERMS = 8;
const DEFINES = /\b(?:(?:is|are|was|were) (?:an?|the|one)|called|known as|named|refers? to)\b|, an? /i;

type Features = Record<keyof typeof WEIGHT, number | boolean>;

function namesAt(text: string, span: Span): Set<string> {
  return termsOf(
    textAt(text, span)
      .match(/\p{Lu}[\p{L}\p{M}]+/gu)
      ?.join(' ') ?? '',
  );
}

function scoreOf(features: Features): number {
  return Object.entries(WEIGHT).reduce((sum, [name, weight]) => sum + weight * +features[name as keyof Features], 0);
}

/** The complete sentences within reach. `offset` counts sentences from `own`, and is negative before it. */
function sentencesAround(parsed: ParsedText, own: Span): { span: Span; offset: number; opensParagraph: boolean }[] {
  const reach = neighbourhood(parsed.text, own, REACH);
  return parsed
    .paragraphsAt(reach)
    .flatMap((paragraph) => {
      const all = parsed.sentencesOf(paragraph);
      const isOwn = (span: Span): boolean => overlaps(span, own);
      const [first, last] = [all.findIndex(isOwn), all.findLastIndex(isOwn)];
      return all.map((span, i) => {
        const away = i === 0 ? OTHER_PARAGRAPH.opening : OTHER_PARAGRAPH.rest;
        const offset = first < 0 ? -away : i - (i < first ? first : last);
        return { span, offset, opensParagraph: i === 0 };
      });
    })
    .filter(({ span }) => contains(reach, span) && !overlaps(span, own) && parsed.isComplete(span));
}

/**
 * Nearby sentences that add something to the answer's and are tied to it, the likeliest to join first. A tie by
 * reference comes before any by shared terms. A term counts for more the fewer sentences have it.
 */
export function linkedSentences(parsed: ParsedText, answer: Span): Span[] {
  const { text } = parsed;
  const own = parsed.sentenceAround(answer);
  const [ownTerms, names, given] = [termsAt(text, own), namesAt(text, own), termsAt(text, answer)];
  const others = sentencesAround(parsed, own).map((other) => ({ ...other, terms: termsAt(text, other.span) }));
  const rarity = (term: string): number => 1 / Math.sqrt(others.filter(({ terms }) => terms.has(term)).length);
  return others
    .flatMap(({ span, offset, opensParagraph, terms }) => {
      const sentence = textAt(text, span);
      const shared = [...terms].filter((term) => ownTerms.has(term));
      const outsideAnswer = shared.filter((term) => !given.has(term));
      const added = terms.size - shared.length;
      const refers = tieOf(parsed, answer, span) !== 'terms';
      if (added === 0 || (shared.length === 0 && !refers)) return [];
      const score = scoreOf({
        earlier: offset < 0,
        logDistance: Math.log(Math.abs(offset)),
        opensParagraph,
        sharedTerms: Math.log1p(outsideAnswer.reduce((sum, term) => sum + rarity(term), 0)),
        sharedName: outsideAnswer.some((term) => names.has(term)),
        holdsAnswer: (shared.length - outsideAnswer.length) / Math.max(1, given.size),
        newTerms: Math.log1p(Math.min(AMPLE_NEW_TERMS, added)),
        defines: DEFINES.test(sentence),
        lacksSubject: offset !== 1 && opensWithPronoun(sentence),
      });
      return { span, refers, score };
    })
    .sort((a, b) => Number(b.refers) - Number(a.refers) || b.score - a.score)
    .map(({ span }) => span);
}

/** Whether some sentence is tied to the answer's by reference. Few other answers give a sound question. */
export function joinsWell(parsed: ParsedText, answer: Span): boolean {
  const [second] = linkedSentences(parsed, answer);
  return second !== undefined && tieOf(parsed, answer, second) !== 'terms';
}
