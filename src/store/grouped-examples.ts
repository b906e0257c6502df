/** Examples as they are stored: grouped by passage, since IndexedDB would keep a copy of the passage with each. */

import type { Example } from '../formats/examples/example.ts';

export type GroupedExamples = Map<string, [order: number, example: Omit<Example, 'passage'>][]>;

export function groupByPassage(examples: readonly Example[]): GroupedExamples {
  const groups: GroupedExamples = new Map();
  for (const [order, { passage, ...rest }] of examples.entries()) {
    groups.set(passage, [...(groups.get(passage) ?? []), [order, rest]]);
  }
  return groups;
}

export function ungroup(groups: GroupedExamples): Example[] {
  const examples: Example[] = [];
  for (const [passage, group] of groups) for (const [order, rest] of group) examples[order] = { ...rest, passage };
  return examples;
}
