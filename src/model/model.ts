/** All that the rest of the code knows of a model. Every layout and back end stands behind these types. */

import type { Span } from '../text/span.ts';

export type Backend = 'webgpu' | 'wasm';
export type Mode = 'one-sentence' | 'two-sentences';

/** The rows of the style table. `short` and `long` were trained in the free order only. */
export const STYLES = ['classroom', 'squad', 'short', 'long'] as const;
export type Style = (typeof STYLES)[number];

/** Why a teacher would not hand a question out. data/rating.md defines them, as g, f, a, v and t. */
export const FAULTS = ['garbled', 'false', 'mismatched', 'vague', 'trivial'] as const;
export type Fault = (typeof FAULTS)[number];

/** The judge's classes, in the order of its logits. */
export const RATING_CLASSES = ['usable', ...FAULTS] as const;
/** Calibrated probabilities that add up to one. */
export type Rating = Readonly<Record<(typeof RATING_CLASSES)[number], number>>;

export interface Limits {
  /** Whole sentences are added around the answer while they fit in this many tokens. */
  readonly window: number;
  /** The answer's own sentence is cut to this many. */
  readonly longestWindow: number;
  /** The most tokens that `scan` takes. */
  readonly scan: number;
  /** The most tokens in a question. */
  readonly question: number;
}

/** What the weights were trained to do. */
export interface Abilities {
  /** Writes left to right until it stops. */
  readonly free: boolean;
  /** Writes a given number of slots, in any order. */
  readonly sized: boolean;
  /** Answers questions and suggests answers. */
  readonly answers: boolean;
  readonly twoSentences: boolean;
  /** Writes in other styles than `classroom`. */
  readonly styles?: boolean | undefined;
  /** Rates finished questions. */
  readonly judges?: boolean | undefined;
}

/** Set on development data, for these weights. */
export interface Thresholds {
  /** The least agreement between the highlight and the model's own answer with which a question passes its check. */
  readonly check: number;
  /** The least logit from `classify` with which a question needs two sentences. */
  readonly twoSentences: number;
  /** The least probability of being usable with which a question passes the judge. Absent where there is no judge. */
  readonly usable?: number | undefined;
}

/** The logit of being usable, for a question that a model wrote, is a sum with these weights. Fitted on held-out ratings. */
export interface Calibration {
  /** Of the logit of the judge's own rating. */
  readonly rating: number;
  /** Of the writer's log-probability: its mean for a token, and its total. */
  readonly mean: number;
  readonly total: number;
  readonly bias: number;
}

export interface Model {
  readonly backend: Backend;
  /** Why it runs there, in a sentence that the page can show. */
  readonly backendNote: string;
  /** What its matrix products multiply. int8 is about twice as fast, and moves a log-probability by about 0.03. */
  readonly products: 'int8' | 'float';
  readonly thresholds: Thresholds;
  /** Absent: the judge's rating stands alone. */
  readonly calibration?: Calibration | undefined;
  readonly limits: Limits;
  readonly abilities: Abilities;
  /** Every word piece, by its number. */
  readonly vocabulary: readonly string[];
  /** The lower-case whole words that it may write without copying them. Absent: any one-piece word. */
  readonly words: readonly string[] | undefined;
  /** A piece's row of the word embeddings. */
  embedding(piece: number): Float32Array;
  /** Reads a window once, for every question about it. `answer` is a range of `pieces`, which hold no special token. */
  read(pieces: readonly number[], answer: Span, mode: Mode): Promise<Reading>;
  /** Takes a paragraph with no highlight, to answer questions from. Each question costs one reading of it. */
  scan(pieces: readonly number[]): Promise<Scan>;
  dispose(): Promise<void>;
}

/** One filled slot, and through `before` all those filled earlier. Beams share their past by sharing these objects. */
export interface Fill {
  readonly before: Fill | undefined;
  readonly slot: number;
  readonly piece: number;
}

/** Asks what belongs in one open slot of a partly written question. */
export interface Query {
  /** Absent in the free order. A `Fill` is only ever used with one length and one style. */
  readonly length: number | undefined;
  /** Absent: `classroom`. */
  readonly style?: Style | undefined;
  readonly filled: Fill | undefined;
  readonly slot: number;
}

/**
 * Log-probabilities by word piece, with copying and writing summed. It holds every piece of the window, every
 * piece named to `begin` (-Infinity if it cannot be written), and at least the 24 likeliest that need no copying.
 */
export type Choices = ReadonlyMap<number, number>;

export interface Writer {
  /** Takes any number of queries. Each `Fill` is computed once, however many queries and calls share it. */
  predict(queries: readonly Query[]): Promise<Choices[]>;
  dispose(): void;
}

export interface Reading {
  /** The probability of each question length, by its number of tokens. Absent where the model has no length head. */
  readonly lengths: readonly number[] | undefined;
  /** Starts from the passage's cache. Several writers may be open at once. */
  begin(named: readonly number[]): Writer;
  /** In two-sentence mode, the classifier's logit for each question. Only the second sentence has the `far` pieces. */
  classify(questions: readonly (readonly number[])[], far?: readonly number[]): Promise<number[]>;
  /** The judge's rating of each finished question, which may hold any pieces. */
  rate(questions: readonly (readonly number[])[]): Promise<Rating[]>;
  dispose(): void;
}

/** Log-probabilities that the answer starts, and ends, at each of the scanned pieces. */
export interface Pointers {
  readonly starts: Float32Array;
  readonly ends: Float32Array;
}

export interface Scan {
  /** The empty question asks for the spans that are worth asking about. */
  locate(questions: readonly (readonly number[])[]): Promise<Pointers[]>;
  dispose(): void;
}

/** Any call may fail with this. The model is then of no more use: open it again on wasm, and repeat the call. */
export class DeviceLostError extends Error {
  override readonly name = 'DeviceLostError';
}
