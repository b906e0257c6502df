/** What fine-tuning learns from, and the checks that every source of examples shares. */

import type { Span } from '../../text/span.ts';
import { locateAnswer } from './locate.ts';

export interface Example {
  /** Where the user can find it: "Row 7". */
  readonly where: string;
  readonly passage: string;
  readonly answer: Span;
  readonly question: string;
}

export interface LeftOut {
  readonly where: string;
  readonly question: string;
  readonly reason: string;
}

export interface ExampleSet {
  readonly examples: readonly Example[];
  readonly leftOut: readonly LeftOut[];
  /** What was assumed in reading, to be shown as it is. */
  readonly notes: readonly string[];
}

/** An example as its source has it. */
export interface RawExample {
  readonly where: string;
  readonly passage: string;
  readonly answer: string;
  readonly question: string;
  /** Where the source says that the answer starts. It is used only if the answer is there. */
  readonly start?: number | undefined;
  /** A reason to leave it out that the source already knows. */
  readonly fault?: string | undefined;
}

export function validate(rawExamples: readonly RawExample[], notes: readonly string[] = []): ExampleSet {
  const examples: Example[] = [];
  const leftOut: LeftOut[] = [];
  const seen = new ExampleIndex();
  for (const raw of rawExamples) {
    const { where } = raw;
    const question = raw.question.replace(/\s+/g, ' ').trim();
    const passage = raw.passage.trim();
    const start = raw.start && raw.start - raw.passage.indexOf(passage);
    const wanted = raw.answer.trim();
    const fault = raw.fault ?? missingFrom({ passage, answer: wanted, question });
    const answer = fault ? undefined : locateAnswer(passage, wanted, question, start);
    const example = answer && { where, passage, answer, question };
    const earlier = example && seen.add(example);
    if (!example) leftOut.push({ where, question, reason: fault ?? `The answer “${wanted}” is not in the passage.` });
    else if (earlier) leftOut.push({ where, question, reason: repeats(earlier) });
    else examples.push(example);
  }
  return { examples, leftOut, notes };
}

export function isSameExample(a: Example, b: Example): boolean {
  const sameAnswer = a.answer.start === b.answer.start && a.answer.end === b.answer.end;
  return sameAnswer && a.question === b.question && a.passage === b.passage;
}

/** Finds repeated examples. */
export class ExampleIndex {
  readonly #byQuestion = new Map<string, Example[]>();

  /** Returns the same example, if it was added before. */
  add(example: Example): Example | undefined {
    const alike = this.#byQuestion.get(example.question) ?? [];
    const earlier = alike.find((other) => isSameExample(other, example));
    if (!earlier) this.#byQuestion.set(example.question, [...alike, example]);
    return earlier;
  }
}

export function repeats(earlier: Example): string {
  return `It repeats an earlier one (${earlier.where}).`;
}

function missingFrom(parts: Readonly<Record<string, string>>): string | undefined {
  const missing = Object.entries(parts).flatMap(([name, text]) => (/[\p{L}\p{N}]/u.test(text) ? [] : [name]));
  return missing.length > 0 ? `It has no ${missing.join(' and no ')}.` : undefined;
}
