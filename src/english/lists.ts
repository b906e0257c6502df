import type { Phrase } from './phrases.ts';

const JOINT = /^["”’]?(?:,|,? (?:and|or|as well as)(?: even| also)?) ["“‘]?$/;

/** The runs of a sentence's noun phrases that are lists: "iron, wood and coal". */
export function listsIn(nouns: readonly Phrase[]): Phrase[][] {
  const gap = (a: Phrase, b: Phrase): string => a.sentence.text.slice(a.end, b.start);
  const runs: Phrase[][] = [];
  for (const phrase of nouns) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last && JOINT.test(gap(last, phrase))) run.push(phrase);
    else runs.push([phrase]);
  }
  // Between just two, a comma parts clauses and makes no list.
  return runs.filter(([first, second, third]) => third || (first && second && !gap(first, second).includes(',')));
}
