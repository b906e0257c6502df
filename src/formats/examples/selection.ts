/** Combines several sources of examples. Each of their rows is taken, removed by the teacher, or left out with a reason. */

import { type Example, ExampleIndex, type ExampleSet, isSameExample, type LeftOut, repeats } from './example.ts';

export interface ExampleSource extends ExampleSet {
  /** As the page shows it. No two sources share one. */
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly addedAt: number;
  readonly removed: readonly Example[];
}

export interface SourcedExample extends Example {
  /** Its source's name. */
  readonly source: string;
}

export interface Selection {
  readonly taken: readonly SourcedExample[];
  readonly removed: readonly SourcedExample[];
  readonly leftOut: readonly LeftOut[];
}

/** `faults` follows all of the sources' examples in order, with a reason for each that the model cannot train on. */
export function selectExamples(sources: readonly ExampleSource[], faults: readonly (string | undefined)[]): Selection {
  const taken: SourcedExample[] = [];
  const removed: SourcedExample[] = [];
  const leftOut: LeftOut[] = [];
  const seen = new ExampleIndex();
  let next = 0;
  for (const source of sources) {
    const placeOf = (where: string): string => (sources.length > 1 ? `${where} in ${source.name}` : where);
    for (const row of source.leftOut) leftOut.push({ ...row, where: placeOf(row.where) });
    for (const own of source.examples) {
      const example = { ...own, where: placeOf(own.where), source: source.name };
      const earlier = seen.add(example);
      const reason = faults[next++] ?? (earlier && repeats(earlier));
      if (reason) leftOut.push({ where: example.where, question: example.question, reason });
      else (source.removed.some((other) => isSameExample(other, example)) ? removed : taken).push(example);
    }
  }
  return { taken, removed, leftOut };
}
