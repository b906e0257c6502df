/** The heads that read a finished question against a passage's cache. Many questions share a call, and none sees another. */

import { RATING_CLASSES, type Rating } from '../model.ts';
import { logSoftmax } from '../softmax.ts';
import { type Call, MOST_ROWS, type Passage, type Row, range } from './passage.ts';
import type { Token } from './tokens.ts';

/** The output at each question's last token. `seen` is how many of a question's tokens the one at `place` sees. */
async function lastOutputs(
  passage: Passage,
  questions: readonly (readonly Token[])[],
  output: Call['output'],
  seen: (place: number, count: number) => number,
): Promise<Float32Array[]> {
  const calls: { rows: Row[]; asked: number[] }[] = [];
  for (const tokens of questions) {
    let call = calls.at(-1);
    if (!call || call.rows.length + tokens.length > MOST_ROWS) {
      call = { rows: [], asked: [] };
      calls.push(call);
    }
    const first = call.rows.length;
    call.rows.push(...tokens.map((token, place) => ({ token, sees: range(seen(place, tokens.length), first) })));
    call.asked.push(call.rows.length - 1);
  }
  const lines: Float32Array[] = [];
  for (const call of calls) lines.push(...(await passage.call(() => ({ ...call, output }))));
  return lines;
}

/** The two-sentence classifier's logit for each question. A token sees those before it. */
export async function classify(passage: Passage, questions: readonly (readonly Token[])[]): Promise<number[]> {
  const lines = await lastOutputs(passage, questions, 'verdicts', (place) => place);
  return lines.flatMap((line) => [...line]);
}

/** The judge's rating of each question. Its tokens all see each other. */
export async function rate(passage: Passage, questions: readonly (readonly Token[])[]): Promise<Rating[]> {
  const lines = await lastOutputs(passage, questions, 'ratings', (_, count) => count);
  return lines.map((logits) => {
    const probabilities = logSoftmax(logits).map(Math.exp);
    return Object.fromEntries(RATING_CLASSES.map((name, i) => [name, probabilities[i]])) as Rating;
  });
}
