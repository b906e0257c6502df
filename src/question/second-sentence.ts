/** For a question that needs two sentences: which other sentence to take, and whether a question used both. */

import { tidy } from '../text/clean.ts';
import { termsOf } from '../text/english.ts';
import { neighbourhood } from '../text/paragraphs.ts';
import type { ParsedText } from '../text/parsed-text.ts';
import { contains, overlaps, type Span, textAt } from '../text/span.ts';

const REACH = 1500;
/** Set on HotpotQA's and SQuAD's dev sets. A paragraph's first sentence mostly says what its subject is. */
const WORTH = { name: 2, opensParagraph: 3, otherParagraph: 2, justBefore: 2, later: 0.5 };
const FEWEST_NEW_TERMS = 2;
const REFERS_BACK = /^(?:he|she|it|they|his|her|its|their|this|these)\b/i;

function termsAt(text: string, span: Span): Set<string> {
  return termsOf(tidy(textAt(text, span)));
}

function namesAt(text: string, span: Span): Set<string> {
  return termsOf(
    textAt(text, span)
      .match(/\p{Lu}[\p{L}\p{M}]+/gu)
      ?.join(' ') ?? '',
  );
}

function worthWithinParagraph(span: Span, next: Span | undefined, own: Span): number {
  if (span.start > own.start) return WORTH.later;
  return next && overlaps(next, own) ? WORTH.justBefore : 1;
}

/**
 * Nearby sentences that share a name or term with the answer's and add something to it, the closest tie first.
 * A term counts for more the fewer sentences have it.
 */
export function linkedSentences(parsed: ParsedText, answer: Span): Span[] {
  const { text } = parsed;
  const own = parsed.sentenceAround(answer);
  const [ownTerms, names, reach] = [termsAt(text, own), namesAt(text, own), neighbourhood(text, own, REACH)];
  const others = parsed
    .paragraphsAt(reach)
    .flatMap((paragraph) =>
      parsed.sentencesOf(paragraph).map((span, i, all) => {
        const place = overlaps(paragraph, own) ? worthWithinParagraph(span, all[i + 1], own) : WORTH.otherParagraph;
        return { span, worth: (i === 0 ? WORTH.opensParagraph : 1) * place };
      }),
    )
    .filter(({ span }) => contains(reach, span) && !overlaps(span, own) && parsed.isComplete(span))
    .map((other) => ({ ...other, terms: termsAt(text, other.span) }));
  const weight = (term: string): number =>
    (names.has(term) ? WORTH.name : 1) / Math.sqrt(others.filter(({ terms }) => terms.has(term)).length);
  const antecedent = REFERS_BACK.test(textAt(text, own)) && others.findLast(({ span }) => span.end <= own.start)?.span;
  return others
    .map(({ span, terms, worth }) => {
      const shared = [...terms].filter((term) => ownTerms.has(term));
      const tie = shared.reduce((sum, term) => sum + weight(term), span === antecedent ? 1 : 0);
      return { span, score: terms.size - shared.length >= FEWEST_NEW_TERMS ? tie * worth : 0 };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ span }) => span);
}

/**
 * A question draws on both sentences if it has a term of the answer's sentence, outside the answer, and two terms
 * that only the second sentence has. The answer's sentence alone then cannot settle it.
 */
export function drawsOnBoth(question: string, parsed: ParsedText, answer: Span, second: Span): boolean {
  const { text } = parsed;
  const asked = [...termsOf(question)];
  const [own, other, given] = [
    termsAt(text, parsed.sentenceAround(answer)),
    termsAt(text, second),
    termsAt(text, answer),
  ];
  const fromSecond = asked.filter((term) => other.has(term) && !own.has(term));
  return fromSecond.length >= FEWEST_NEW_TERMS && asked.some((term) => own.has(term) && !given.has(term));
}
