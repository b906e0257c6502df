/** The spans of a passage that are worth asking about: where the model points when it is given no question. */

import type { Model, Pointers } from '../model/model.ts';
import { termsOf } from '../text/english.ts';
import { snapToWords } from '../text/highlight.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { overlaps, type Span, textAt } from '../text/span.ts';
import type { Token, Tokenizer } from '../text/tokenizer.ts';
import { piecesOf } from '../text/window.ts';
import { isEnglishAt } from './language.ts';
import type { Suggestion } from './question.ts';
import { likelyStarts, spansFrom, totalOf } from './spans.ts';

export interface SuggestOptions {
  readonly count?: number | undefined;
  readonly within?: Span | undefined;
  readonly signal?: AbortSignal | undefined;
}

const STARTS = 40;
const LONGEST_ANSWER = 10;
/** Starts and ends are predicted apart. This favours the nearest likely end, which is mostly the start's own. */
const DECAY_PER_CHARACTER = 0.94;
/** In fewer tokens than this there is nothing to ask with: a heading, say. */
const SHORTEST_PARAGRAPH = 7;
const TYPICAL_PARAGRAPH = 100;

/** A paragraph's sentences as tokens, in groups that the model can read at once. */
function groupsOf(sentences: readonly (readonly Token[])[], limit: number): Token[][][] {
  const groups: Token[][][] = [];
  for (const sentence of sentences) {
    const tokens = sentence.slice(0, limit);
    const last = groups.at(-1);
    if (last && last.flat().length + tokens.length <= limit) last.push(tokens);
    else groups.push([tokens]);
  }
  return groups.filter((group) => group.flat().length >= SHORTEST_PARAGRAPH);
}

function pointedAt(text: string, group: readonly Token[][], pointers: Pointers): Suggestion[] {
  const tokens = group.flat();
  const sentenceEnds = group.map((_, i) => group.slice(0, i + 1).flat().length);
  // A short paragraph shares its probability among few spans, which must not put them above a long one's.
  const scale = Math.min(1, tokens.length / TYPICAL_PARAGRAPH);
  return likelyStarts(tokens, pointers, STARTS).flatMap((first) => {
    const room = (sentenceEnds.find((end) => end > first) ?? first) - first;
    const spans = spansFrom(tokens, pointers, first, Math.min(room, LONGEST_ANSWER)).map((span) => ({
      ...span,
      probability: span.probability * DECAY_PER_CHARACTER ** (span.end - span.start),
    }));
    const weight = (scale * Math.exp(pointers.starts[first] ?? 0)) / totalOf(spans);
    return spans.flatMap((span) => {
      const words = snapToWords(text, span);
      return words && termsOf(textAt(text, words)).size > 0 ? [{ ...words, score: weight * span.probability }] : [];
    });
  });
}

function bestApart(text: string, candidates: readonly Suggestion[]): Suggestion[] {
  const kept: Suggestion[] = [];
  const same = (a: Span, b: Span): boolean => textAt(text, a).toLowerCase() === textAt(text, b).toLowerCase();
  for (const candidate of candidates.toSorted((a, b) => b.score - a.score)) {
    if (!kept.some((other) => overlaps(other, candidate) || same(other, candidate))) kept.push(candidate);
  }
  return kept;
}

export async function suggest(
  model: Model,
  tokenizer: Tokenizer,
  source: string | ParsedText,
  options: SuggestOptions,
): Promise<Suggestion[]> {
  const parsed = typeof source === 'string' ? new ParsedText(source, options.within) : source;
  const { text } = parsed;
  const { within = { start: 0, end: text.length } } = options;
  const found: Suggestion[] = [];
  for (const paragraph of parsed.paragraphsAt(within)) {
    const sentences = parsed
      .sentencesOf(paragraph)
      .filter((sentence) => overlaps(sentence, within) && parsed.isComplete(sentence));
    const tokens = sentences.map((sentence) => parsed.tokens(tokenizer, sentence));
    for (const group of groupsOf(tokens, model.limits.scan)) {
      options.signal?.throwIfAborted();
      if (!isEnglishAt(parsed, group[0]?.[0] ?? paragraph)) continue;
      const scan = await model.scan(piecesOf(group.flat()));
      const [pointers] = await scan.locate([[]]).finally(() => scan.dispose());
      if (pointers) found.push(...bestApart(text, pointedAt(text, group, pointers)));
    }
  }
  return found.sort((a, b) => b.score - a.score).slice(0, options.count ?? 10);
}
