/**
 * Turns packed rows into the model's inputs.
 *
 * A passage and its questions stand in one sequence, and the mask keeps the passage from seeing them. Each slot
 * appears twice: as its word, for later slots to read, and as the [MASK] that predicts it.
 */

import { CLS, HL, MASK, SEP, UNK } from '../../text/pieces.ts';
import type { EncodedExample } from '../dataset.ts';
import { NEVER } from '../encoder.ts';
import type { Pass } from '../task.ts';
import { integers, named, rowOf, type Tensor, zeros } from '../tensor.ts';
import type { TrainableModel } from '../trainable-model.ts';
import type { Row, Shape } from './packing.ts';
import type { View } from './views.ts';

const PASSAGE_START = 50;
export const ROLE = { passage: 0, answer: 1, marker: 2, word: 3, blank: 4 } as const;

/** How much an example's further views count beside its first. */
export const FURTHER_VIEW = 0.7;

interface Token {
  readonly piece: number;
  readonly position: number;
  readonly role: number;
  /** The places in its row that it sees, beside its own. */
  readonly sees: readonly number[];
  readonly slot?: { readonly remaining: number; readonly left: number; readonly right: number };
}

/** `scale` multiplies every share. */
export function passOf(rows: readonly Row[], shape: Shape, model: TrainableModel, scale: number): Pass {
  const inputs = blankInputs(shape, model.sizes.hidden);
  const shares = new Float32Array(shape.rows * (shape.slots + shape.examples));
  const scored: number[] = [];

  for (const [r, row] of rows.entries()) {
    const tokens: Token[] = [];
    let slot = r * shape.slots;
    for (const [l, { example, views }] of row.entries()) {
      const first = tokens.length;
      const passage = passageTokens(example, first);
      tokens.push(...passage);

      const read = r * shape.examples + l;
      inputs.readAt.data[read] = r * shape.tokens + first;
      inputs.length.data[read] = example.question.length;
      shares[shape.rows * shape.slots + read] = scale;

      for (const [v, view] of views.entries()) {
        const blanks = tokens.length + view.targets.length;
        tokens.push(...viewTokens(view, tokens.length, passage[0]?.sees ?? []));
        for (const [i, target] of view.targets.entries()) {
          inputs.slotAt.data[slot] = r * shape.tokens + blanks + i;
          markRight(inputs, slot, target, passage, first, model.shortlist);
          shares[slot] = v === 0 ? scale : FURTHER_VIEW * scale;
          if (v === 0) scored.push(slot);
          slot++;
        }
      }
    }
    writeTokens(inputs, tokens, r * shape.tokens, named(model.tensors, 'word.weight'));
  }
  return { inputs, shares, scored };
}

function blankInputs({ rows, tokens, slots, examples }: Shape, hidden: number) {
  const closed = (...shape: number[]): Tensor => ({ shape, data: zeros(...shape).data.fill(NEVER) });
  const all = rows * tokens;
  const inputs = {
    word: zeros(all, hidden),
    left: zeros(all, hidden),
    right: zeros(all, hidden),
    position: integers(all),
    role: integers(all),
    remaining: integers(all),
    mask: closed(rows, tokens, tokens),
    slotAt: integers(rows * slots),
    copyable: closed(rows, slots, tokens),
    rightRow: integers(rows * slots),
    rightCopies: closed(rows, slots, tokens),
    readAt: integers(rows * examples),
    length: integers(rows * examples),
  };
  for (let token = 0; token < all; token++) rowOf(inputs.mask, token)[token % tokens] = 0;
  return inputs;
}

type PassInputs = ReturnType<typeof blankInputs>;

function passageTokens({ pieces, answer }: EncodedExample, first: number): Token[] {
  const runs: [readonly number[], number][] = [
    [[CLS, ...pieces.slice(0, answer.start)], ROLE.passage],
    [[HL], ROLE.marker],
    [pieces.slice(answer.start, answer.end), ROLE.answer],
    [[HL], ROLE.marker],
    [[...pieces.slice(answer.end), SEP], ROLE.passage],
  ];
  const marked = runs.flatMap(([run, role]) => run.map((piece) => ({ piece, role })));
  const sees = marked.map((_, i) => first + i);
  return marked.map((token, i) => ({ ...token, sees, position: i === 0 ? 0 : PASSAGE_START + i - 1 }));
}

function viewTokens({ targets, order, sized }: View, first: number, passage: readonly number[]): Token[] {
  const words = targets.map((piece, i): Token => {
    const earlier = order.slice(0, order.indexOf(i));
    const neighbour = (at: number): number => (earlier.includes(at) ? (targets[at] ?? MASK) : MASK);
    return {
      piece,
      position: i + 1,
      role: ROLE.word,
      sees: [...passage, ...earlier.map((at) => first + at)],
      slot: { remaining: sized ? targets.length - i : 0, left: i ? neighbour(i - 1) : CLS, right: neighbour(i + 1) },
    };
  });
  return [...words, ...words.map((word) => ({ ...word, piece: MASK, role: ROLE.blank }))];
}

function writeTokens(inputs: PassInputs, tokens: readonly Token[], offset: number, embeddings: Tensor): void {
  for (const [i, { piece, position, role, sees, slot }] of tokens.entries()) {
    const at = offset + i;
    rowOf(inputs.word, at).set(rowOf(embeddings, piece));
    inputs.position.data[at] = position;
    inputs.role.data[at] = role;
    inputs.remaining.data[at] = slot?.remaining ?? -1;
    const mask = rowOf(inputs.mask, at);
    for (const seen of sees) mask[seen] = 0;
    if (!slot) continue;
    rowOf(inputs.left, at).set(rowOf(embeddings, slot.left));
    rowOf(inputs.right, at).set(rowOf(embeddings, slot.right));
  }
}

/** Notes every way to write `target`: its row of the shortlist, and its places in the passage. With none, it is [UNK]. */
function markRight(
  inputs: PassInputs,
  slot: number,
  target: number,
  passage: readonly Token[],
  first: number,
  shortlist: readonly number[],
): void {
  let copied = false;
  for (const [i, { piece }] of passage.entries()) {
    if (piece <= MASK) continue;
    rowOf(inputs.copyable, slot)[first + i] = 0;
    if (piece !== target) continue;
    rowOf(inputs.rightCopies, slot)[first + i] = 0;
    copied = true;
  }
  const row = shortlist.indexOf(target);
  inputs.rightRow.data[slot] = row < 0 && !copied ? shortlist.indexOf(UNK) : row;
}
