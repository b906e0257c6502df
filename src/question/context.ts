/** Turns a raw highlight into the window that the model reads, or throws an error that says what to highlight. */

import type { Limits } from '../model/model.ts';
import { snapToWords } from '../text/highlight.ts';
import { NOT_ENGLISH } from '../text/language.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { covering, overlaps, type Span } from '../text/span.ts';
import type { Structure } from '../text/structure.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import { piecesOf, type Window, windowAround, withSentence } from '../text/window.ts';
import { isEnglishAt } from './language.ts';
import { AskError } from './question.ts';
import { linkedSentences } from './second-sentence.ts';

export interface OpenOptions {
  readonly twoSentences?: boolean | undefined;
  /** Any part of the second sentence. Absent: it is chosen. */
  readonly second?: Span | undefined;
  /** The text's headings and lists, by which a list item gets its subject. Absent: they are told from the text. */
  readonly structure?: Structure | undefined;
}

export interface Context {
  readonly parsed: ParsedText;
  readonly answer: Span;
  readonly second: Span | undefined;
  readonly window: Window;
}

/** A whole long sentence, which still fits the shipped model's window. */
const LONGEST_ANSWER = { characters: 1000, tokens: 120 };
/** A question needs words to draw on: around the answer, or in it where it is a statement in itself. */
const FEWEST_WORDS = { around: 2, inStatement: 8 };
const WHAT_TO_HIGHLIGHT = 'Highlight just the answer: a name, a number, a term or a short phrase.';
const UNREADABLE = 'could not be read from the file. Type what is missing in place of the mark, and ask again.';

function secondSentence(parsed: ParsedText, answer: Span, picked: Span | undefined): Span {
  const second = picked ? parsed.sentenceAround(picked) : linkedSentences(parsed, answer)[0];
  if (!second) {
    throw new AskError('No sentence nearby shares a name or term with this one. Pick the second sentence yourself.');
  }
  if (overlaps(second, answer)) throw new AskError('That sentence holds the answer. Pick another as the second.');
  if (!parsed.isComplete(second)) throw new AskError(`Part of the second sentence ${UNREADABLE}`);
  return second;
}

/** The pieces that only the second sentence has. */
export function secondSentencePieces({ window: { tokens }, second }: Context): number[] {
  const inSecond = (token: Span): boolean => second !== undefined && overlaps(token, second);
  const own = new Set(piecesOf(tokens.filter((token) => !inSecond(token))));
  return piecesOf(tokens).filter((piece) => !own.has(piece));
}

export function contextOf(
  tokenizer: Tokenizer,
  limits: Limits,
  source: string | ParsedText,
  highlight: Span,
  options: OpenOptions,
): Context {
  const tooLong = new AskError(`That is too long for an answer. ${WHAT_TO_HIGHLIGHT}`);
  if (highlight.end - highlight.start > LONGEST_ANSWER.characters) throw tooLong;
  const noWord = new AskError(`There is no word in the highlight. ${WHAT_TO_HIGHLIGHT}`);
  const parsed = ParsedText.around(source, covering(highlight, options.second ?? highlight), options.structure);
  const answer = snapToWords(parsed.text, highlight);
  if (!answer) throw noWord;
  if (!isEnglishAt(parsed, answer)) throw new AskError(NOT_ENGLISH);
  if (!parsed.isComplete(parsed.sentenceAround(answer))) throw new AskError(`Part of this sentence ${UNREADABLE}`);

  // In two-sentence mode the model reads the answer's sentence and the second, and no others.
  let window = windowAround(tokenizer, parsed, answer, options.twoSentences ? { ...limits, window: 0 } : limits);
  const length = window.answer.end - window.answer.start;
  if (length === 0) throw noWord;
  if (length > LONGEST_ANSWER.tokens) throw tooLong;
  const second = options.twoSentences ? secondSentence(parsed, answer, options.second) : undefined;
  if (second) window = withSentence(window, parsed.tokens(tokenizer, second).slice(0, limits.window));

  const words = window.tokens.filter((token) => !token.continues && /[\p{L}\p{N}]/u.test(token.text));
  const inside = words.filter((token) => overlaps(token, answer)).length;
  if (words.length - inside < FEWEST_WORDS.around && inside < FEWEST_WORDS.inStatement) {
    throw new AskError(`There is too little text around the answer to ask about. ${WHAT_TO_HIGHLIGHT}`);
  }
  return { parsed, answer, second, window };
}
