import type { Question } from './question.ts';

/** What a judge says of one question. Its fields are copied onto the question. */
export interface Judgement {
  /** Higher is better, and -Infinity rules the question out. */
  readonly score: number;
}

/** Scores a batch of questions about one highlight, in their order. It is asynchronous so that it can run a model. */
export type Judge = (questions: readonly Question[], signal?: AbortSignal) => Promise<Judgement[]>;
