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
export interface Candidate {
  readonly where: string;
  readonly passage: string;
  readonly answer: string;
  readonly question: string;
  /** Where the source says that the answer starts. It is used only if the answer is there. */
  readonly start?: number | undefined;
  /** A reason to leave it out that the source already knows. */
  readonly fault?: string | undefined;
}

export function checked(candidates: readonly Candidate[], notes: readonly string[] = []): ExampleSet {
  const examples: Example[] = [];
  const leftOut: LeftOut[] = [];
  const byQuestion = new Map<string, Example[]>();
  for (const candidate of candidates) {
    const { where } = candidate;
    const question = candidate.question.replace(/\s+/g, ' ').trim();
    const passage = candidate.passage.trim();
    const start = candidate.start && candidate.start - candidate.passage.indexOf(passage);
    const wanted = candidate.answer.trim();
    const fault = candidate.fault ?? missingFrom({ passage, answer: wanted, question });
    const answer = fault ? undefined : locateAnswer(passage, wanted, question, start);
    const alike = byQuestion.get(question) ?? [];
    const twin = alike.find((other) => other.passage === passage && other.answer.start === answer?.start);
    if (!answer) leftOut.push({ where, question, reason: fault ?? `The answer “${wanted}” is not in the passage.` });
    else if (twin) leftOut.push({ where, question, reason: `It repeats an earlier one (${twin.where}).` });
    else {
      const example = { where, passage, answer, question };
      examples.push(example);
      byQuestion.set(question, [...alike, example]);
    }
  }
  return { examples, leftOut, notes };
}

function missingFrom(parts: Readonly<Record<string, string>>): string | undefined {
  const missing = Object.entries(parts).flatMap(([name, text]) => (/[\p{L}\p{N}]/u.test(text) ? [] : [name]));
  return missing.length > 0 ? `It has no ${missing.join(' and no ')}.` : undefined;
}
