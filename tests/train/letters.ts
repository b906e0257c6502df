import { seeded, shuffled } from '../../src/decode/random.ts';

/** Examples for the tiny pack, whose words are letters. Every question is "x y", the letter before the answer, and "." */
export function letterRows(passages = 8) {
  const random = seeded(1);
  return Array.from({ length: passages }, () => shuffled([...'bcdefghjklmnopqr'], random).slice(0, 7)).flatMap(
    (letters) =>
      [2, 5].map((at) => ({
        passage: `${letters.join(' ')}.`,
        answer: letters[at],
        question: `x y ${letters[at - 1]} z.`,
      })),
  );
}

export function csvOf(rows) {
  return ['passage,answer,question', ...rows.map((row) => `${row.passage},${row.answer},${row.question}`)].join('\n');
}
