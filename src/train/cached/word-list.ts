/** Makes the teacher's own words writable, by filling the free rows of the output layer. */

import { PAD, UNK } from '../../text/pieces.ts';
import type { EncodedExample } from '../dataset.ts';
import { addTo, copyOf, meanOfRows, named, rowOf, type Tensors } from '../tensor.ts';
import type { TrainableModel } from '../trainable-model.ts';

interface Word {
  text: string;
  readonly pieces: number[];
}

/** The commonest words go in first, while there are rows for all of their pieces. */
export function withWordsOf(examples: readonly EncodedExample[], model: TrainableModel): TrainableModel {
  const shortlist = [...model.shortlist];
  const words = new Set(model.words);
  for (const { text, pieces } of wantedWords(examples, model.vocabulary)) {
    const missing = [...new Set(pieces)].filter((piece) => !shortlist.includes(piece));
    if (missing.length > shortlist.filter((piece) => piece === PAD).length) continue;
    for (const piece of missing) shortlist[shortlist.indexOf(PAD)] = piece;
    words.add(text);
  }
  return {
    ...model,
    shortlist,
    words: model.words && [...words],
    tensors: { ...model.tensors, ...newRows(model, shortlist) },
  };
}

function wordsOf(pieces: readonly number[], vocabulary: readonly string[]): Word[] {
  const words: Word[] = [];
  for (const piece of pieces) {
    const text = vocabulary[piece] ?? '';
    const last = words.at(-1);
    if (last && text.startsWith('##')) {
      last.text += text.slice(2);
      last.pieces.push(piece);
    } else words.push({ text, pieces: [piece] });
  }
  return words;
}

/** What the questions could not copy, commonest first. Names and numbers stay out: the model would invent them. */
function wantedWords(examples: readonly EncodedExample[], vocabulary: readonly string[]): Word[] {
  const wanted = new Map<string, Word & { count: number }>();
  for (const { pieces, question, source } of examples) {
    const copyable = new Set(wordsOf(pieces, vocabulary).map(({ text }) => text));
    const names = namesIn(source.question);
    for (const word of wordsOf(question, vocabulary)) {
      if (copyable.has(word.text) || names.has(word.text) || word.pieces.includes(UNK) || /\d/.test(word.text))
        continue;
      wanted.set(word.text, { ...word, count: (wanted.get(word.text)?.count ?? 0) + 1 });
    }
  }
  return [...wanted.values()].sort((a, b) => b.count - a.count);
}

/** Words that are capitalised inside a sentence, spelled as the tokenizer spells them. */
function namesIn(question: string): Set<string> {
  const plain = question.normalize('NFD').replace(/\p{M}/gu, '');
  const names = plain.match(/(?<=[\p{L},] )\p{Lu}\p{Ll}+/gu) ?? [];
  return new Set(names.map((name) => name.toLowerCase()));
}

/**
 * A new row starts as its word's embedding, plus the mean offset between a trained row and its embedding. The offset
 * and the bias come from the rarer half of the list, since a new word is rare too.
 */
function newRows(model: TrainableModel, shortlist: readonly number[]): Tensors {
  const embeddings = named(model.tensors, 'word.weight');
  const weight = copyOf(named(model.tensors, 'vocab.weight'));
  const bias = copyOf(named(model.tensors, 'vocab.bias'));
  const biasOf = (row: number): number => bias.data[row] ?? 0;

  const used = [...shortlist.keys()].filter((row) => model.shortlist[row] !== PAD);
  const rare = used.sort((a, b) => biasOf(a) - biasOf(b)).slice(0, Math.ceil(used.length / 2));
  const rarePieces = rare.map((row) => shortlist[row] ?? PAD);
  const offset = meanOfRows(weight, rare);
  addTo(offset, meanOfRows(embeddings, rarePieces), -1);
  const rareBias = rare.reduce((sum, row) => sum + biasOf(row), 0) / rare.length;

  for (const [row, piece] of shortlist.entries()) {
    if (piece === model.shortlist[row]) continue;
    rowOf(weight, row).set(rowOf(embeddings, piece));
    addTo(rowOf(weight, row), offset);
    bias.data[row] = rareBias;
  }
  return { 'vocab.weight': weight, 'vocab.bias': bias };
}
