/** Tokenises examples, and splits them into those that are trained on and those that are held out. */

import { seeded, shuffled } from '../decode/random.ts';
import type { Example } from '../formats/examples/example.ts';
import type { Limits } from '../model/model.ts';
import { AUXILIARIES, QUESTION_WORDS, wordsOf } from '../text/english.ts';
import { snapToWords } from '../text/highlight.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { UNK } from '../text/pieces.ts';
import type { Span } from '../text/span.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import { piecesOf, windowAround } from '../text/window.ts';
import { FEWEST_EXAMPLES, TrainingError } from './settings.ts';

export interface EncodedExample {
  readonly source: Example;
  /** The window that the generator would read, with no special token. */
  readonly pieces: readonly number[];
  /** A range of `pieces`. */
  readonly answer: Span;
  readonly question: readonly number[];
}

export interface Dataset {
  readonly training: readonly EncodedExample[];
  readonly heldOut: readonly EncodedExample[];
}

const HELD_OUT_SHARE = 0.15;
const MOST_HELD_OUT = 200;

/** For each example, the reason why a model with this tokenizer and these limits cannot train on it, if there is one. */
export function faultsOf(examples: readonly Example[], tokenizer: Tokenizer, limits: Limits): (string | undefined)[] {
  return encodeAll(examples, tokenizer, limits).map((example) => faultOf(example, limits));
}

/** Made of the examples in which `faultsOf` finds nothing wrong. */
export function datasetFrom(examples: readonly Example[], tokenizer: Tokenizer, limits: Limits, seed: number): Dataset {
  const usable = encodeAll(examples, tokenizer, limits).filter((example) => !faultOf(example, limits));
  if (usable.length < FEWEST_EXAMPLES) {
    throw new TrainingError(`Training needs at least ${FEWEST_EXAMPLES} examples, and has ${usable.length}.`);
  }
  return split(usable, seed);
}

function encodeAll(examples: readonly Example[], tokenizer: Tokenizer, limits: Limits): EncodedExample[] {
  let parsed = new ParsedText('');
  return examples.map((source) => {
    // The examples of one passage usually follow each other, and so share its parse.
    if (parsed.text !== source.passage) parsed = new ParsedText(source.passage);
    const highlight = snapToWords(source.passage, source.answer) ?? source.answer;
    const { tokens, answer } = windowAround(tokenizer, parsed, highlight, limits);
    return { source, pieces: piecesOf(tokens), answer, question: tokenizer.encode(withEndMark(source.question)) };
  });
}

/** The generator ends every question with "?" or ".", so every example must too. A score such as "[2]" is dropped. */
function withEndMark(question: string): string {
  const text = question.replace(/\s*(?:\[\d+(?: marks?)?\]|\(\d+ marks?\))$/i, '').replace(/[\s!:;,…]+$/, '');
  if (/[?.]$/.test(text)) return text;
  const [first = ''] = wordsOf(text);
  return text + (QUESTION_WORDS.has(first) || AUXILIARIES.has(first) ? '?' : '.');
}

function faultOf({ pieces, answer, question }: EncodedExample, limits: Limits): string | undefined {
  if (question.length > limits.question) {
    return `The question has ${question.length} tokens, and the model writes at most ${limits.question}.`;
  }
  if (answer.end <= answer.start) return 'The answer has no word that the model reads.';
  if (pieces.length > limits.longestWindow) return `The answer is longer than ${limits.longestWindow} tokens.`;
  if (question.filter((piece) => piece === UNK).length > question.length / 2) {
    return 'The question is in a script that the model cannot read.';
  }
  return undefined;
}

/** Whole passages are held out, since a question about a passage that was trained on proves little. */
function split(examples: readonly EncodedExample[], seed: number): Dataset {
  const byPassage = new Map<string, EncodedExample[]>();
  for (const example of examples) {
    const key = wordsOf(example.source.passage).join(' ');
    byPassage.set(key, [...(byPassage.get(key) ?? []), example]);
  }
  if (byPassage.size < 2) {
    throw new TrainingError(
      'All of these examples share one passage. Add another, so that one can be held out as a test.',
    );
  }

  const wanted = Math.min(MOST_HELD_OUT, HELD_OUT_SHARE * examples.length);
  const groups = shuffled([...byPassage.values()], seeded(seed));
  const heldOut = new Set<EncodedExample>();
  // A passage that has most of the examples is needed for training.
  for (const group of groups.filter(({ length }) => length <= examples.length / 2)) {
    if (heldOut.size >= wanted) break;
    for (const example of group) heldOut.add(example);
  }
  return { training: examples.filter((example) => !heldOut.has(example)), heldOut: [...heldOut] };
}
