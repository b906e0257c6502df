/** BLEU and ROUGE-L as the COCO caption scorer computes them, which is what the published figures used. */

import type { Tokenizer } from './tokenizer.ts';

export interface Scored {
  readonly prediction: readonly string[];
  readonly references: readonly (readonly string[])[];
}

const ORDERS = [1, 2, 3, 4];
const BETA = 1.2;

function counts(words: readonly string[], order: number): Map<string, number> {
  const found = new Map<string, number>();
  for (let at = 0; at + order <= words.length; at++) {
    const gram = words.slice(at, at + order).join(' ');
    found.set(gram, (found.get(gram) ?? 0) + 1);
  }
  return found;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function precision(rows: readonly Scored[], order: number): number {
  const matches = rows.map(({ prediction, references }) => {
    const allowed = references.map((reference) => counts(reference, order));
    const clipped = ([gram, count]: [string, number]): number =>
      Math.min(count, Math.max(...allowed.map((reference) => reference.get(gram) ?? 0)));
    return sum(Array.from(counts(prediction, order), clipped));
  });
  return sum(matches) / (sum(rows.map(({ prediction }) => Math.max(0, prediction.length - order + 1))) || 1);
}

function closestLength({ prediction, references }: Scored): number {
  const distance = (length: number): number => Math.abs(length - prediction.length);
  return references.map(({ length }) => length).sort((a, b) => distance(a) - distance(b) || a - b)[0] ?? 0;
}

/** Corpus BLEU-1 to BLEU-4, from 0 to 100. */
export function bleu(rows: readonly Scored[]): number[] {
  const written = sum(rows.map(({ prediction }) => prediction.length));
  const brevity = written === 0 ? 0 : Math.exp(Math.min(0, 1 - sum(rows.map(closestLength)) / written));
  const logs = ORDERS.map((order) => Math.log(precision(rows, order)));
  return ORDERS.map((order) => 100 * brevity * Math.exp(sum(logs.slice(0, order)) / order));
}

function commonSubsequence(a: readonly string[], b: readonly string[]): number {
  let above = Array<number>(b.length + 1).fill(0);
  for (const word of a) {
    const row = [0];
    b.forEach((other, j) => {
      row.push(word === other ? (above[j] ?? 0) + 1 : Math.max(row[j] ?? 0, above[j + 1] ?? 0));
    });
    above = row;
  }
  return above[b.length] ?? 0;
}

/** The mean ROUGE-L, from 0 to 100. Precision and recall are each the best over the references. */
export function rougeL(rows: readonly Scored[]): number {
  const scores = rows.map(({ prediction, references }) => {
    const shared = references.map((reference) => commonSubsequence(prediction, reference));
    if (Math.max(...shared) === 0) return 0;
    const exact = Math.max(...shared) / prediction.length;
    const recall = Math.max(...references.map((reference, i) => (shared[i] ?? 0) / (reference.length || 1)));
    return ((1 + BETA ** 2) * exact * recall) / (recall + BETA ** 2 * exact);
  });
  return (100 * sum(scores)) / (rows.length || 1);
}

/** Word pieces decoded as Hugging Face decodes them, then split on spaces. */
export function thesisWords(tokenizer: Tokenizer, question: string): string[] {
  const pieces = tokenizer.split(question).map(({ piece }) => tokenizer.vocabulary[piece]);
  const decoded = pieces
    .join(' ')
    .replaceAll(' ##', '')
    .replace(/ ([.?!,])/g, '$1')
    .replaceAll(" ' ", "'");
  return decoded.split(' ').filter(Boolean);
}
