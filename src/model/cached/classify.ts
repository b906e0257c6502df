import { MOST_ROWS, type Passage, type Row, range } from './passage.ts';
import type { Token } from './tokens.ts';

/** The classifier's logit for each finished question. Many share a call, and none sees another. */
export async function classify(passage: Passage, questions: readonly (readonly Token[])[]): Promise<number[]> {
  const calls: { rows: Row[]; asked: number[] }[] = [];
  for (const tokens of questions) {
    let call = calls.at(-1);
    if (!call || call.rows.length + tokens.length > MOST_ROWS) {
      call = { rows: [], asked: [] };
      calls.push(call);
    }
    const first = call.rows.length;
    call.rows.push(...tokens.map((token, place) => ({ token, sees: range(place, first) })));
    call.asked.push(call.rows.length - 1);
  }
  const verdicts: number[] = [];
  for (const call of calls) {
    for (const line of await passage.call(() => ({ ...call, output: 'verdicts' }))) verdicts.push(...line);
  }
  return verdicts;
}
