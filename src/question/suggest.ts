/** The phrases of a passage that are worth asking about: the picker's, weighed with where the model points unasked. */

import type { Model, Pointers } from '../model/model.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { overlapping, overlaps, type Span, textAt } from '../text/span.ts';
import type { Structure } from '../text/structure.ts';
import type { Token, Tokenizer } from '../text/tokenizer.ts';
import { piecesOf } from '../text/window.ts';
import { isEnglishAt } from './language.ts';
import type { Answer } from './picker/picker.ts';
import type { Suggestion } from './question.ts';
import { joinsWell } from './second-sentence.ts';

export interface SuggestOptions {
  readonly count?: number | undefined;
  readonly within?: Span | undefined;
  /** The text's headings, emphasis and lists. */
  readonly structure?: Structure | undefined;
  /** Prefers the answers that a question across two sentences is likely to be found for. */
  readonly twoSentences?: boolean | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** The model's share of a suggestion's score, which is a geometric mean. */
const POINTER_WEIGHT = 0.5;
const TYPICAL_PARAGRAPH = 100;
/** For two sentences, what is left of the score of an answer that does not join well. */
const UNJOINED = 0.2;

/** A paragraph's sentences, in groups that the model can read at once. */
function groupsOf(sentences: readonly Span[], lengthOf: (sentence: Span) => number, limit: number): Span[][] {
  const groups: Span[][] = [];
  let length = Infinity;
  for (const sentence of sentences) {
    length += lengthOf(sentence);
    if (length <= limit) groups.at(-1)?.push(sentence);
    else {
      groups.push([sentence]);
      length = lengthOf(sentence);
    }
  }
  return groups;
}

/** How strongly the model points at a phrase's start, with or without its small opening words, and at its end. */
function pointedAt({ span, phrase }: Answer, tokens: readonly Token[], { starts, ends }: Pointers): number {
  const opening = { start: span.start, end: phrase.sentence.source(phrase.words[0] ?? phrase).end };
  const start = tokens.reduce((sum, token, i) => sum + (overlaps(token, opening) ? Math.exp(starts[i] ?? 0) : 0), 0);
  const end = Math.exp(ends[tokens.findLastIndex((token) => overlaps(token, span))] ?? -Infinity);
  // A short paragraph shares its probability among few spans, which must not put them above a long one's.
  return Math.sqrt(start * end) * Math.min(1, tokens.length / TYPICAL_PARAGRAPH);
}

function bestApart(text: string, candidates: readonly Suggestion[], count: number): Suggestion[] {
  const kept: Suggestion[] = [];
  const same = (a: Span, b: Span): boolean => textAt(text, a).toLowerCase() === textAt(text, b).toLowerCase();
  for (const candidate of candidates.toSorted((a, b) => b.score - a.score)) {
    if (kept.length >= count) break;
    if (!kept.some((other) => overlaps(other, candidate) || same(other, candidate))) kept.push(candidate);
  }
  return kept;
}

export async function suggest(
  model: Model,
  tokenizer: Tokenizer,
  source: string | ParsedText,
  { within = { start: 0, end: Infinity }, structure, count = 10, twoSentences, signal }: SuggestOptions,
): Promise<Suggestion[]> {
  // The tagger and the picker's weights are large, and the first question needs neither.
  const [{ TaggedText }, { Picker }] = await Promise.all([
    import('../english/tagged-text.ts'),
    import('./picker/picker.ts'),
  ]);
  const parsed = ParsedText.around(source, within, structure);
  const picker = new Picker(new TaggedText(parsed));
  const tokensOf = (sentence: Span): readonly Token[] => parsed.tokens(tokenizer, sentence);
  const found: Suggestion[] = [];
  for (const paragraph of parsed.paragraphsAt(within)) {
    const sentences = overlapping(overlapping(picker.tagged.spans, paragraph), within);
    for (const group of groupsOf(sentences, (sentence) => tokensOf(sentence).length, model.limits.scan)) {
      signal?.throwIfAborted();
      if (!isEnglishAt(parsed, group[0] ?? paragraph)) continue;
      const tokens = group.flatMap(tokensOf).slice(0, model.limits.scan);
      const scan = await model.scan(piecesOf(tokens));
      const [pointers] = await scan.locate([[]]).finally(() => scan.dispose());
      if (!pointers) continue;
      for (const answer of group.flatMap((sentence) => picker.answersIn(sentence))) {
        const picked = (answer.asked + answer.quiz) / 2;
        const score = picked ** (1 - POINTER_WEIGHT) * pointedAt(answer, tokens, pointers) ** POINTER_WEIGHT;
        const share = twoSentences && !joinsWell(parsed, answer.span) ? UNJOINED : 1;
        found.push({ ...answer.span, score: share * score });
      }
    }
  }
  return bestApart(parsed.text, found, count);
}
