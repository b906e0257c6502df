/** A draft is a passage together with what the teacher has done in it. */

import type { Settings } from '../decode/settings.ts';
import type { Span } from '../text/span.ts';
import type { StructuredText } from '../text/structure.ts';

/** A question that the teacher typed, or chose from the model's. */
export interface Wording {
  readonly id: string;
  readonly text: string;
  readonly by: 'teacher' | 'model';
  /** The length of one that the model wrote. */
  readonly tokens?: number | undefined;
  /** Where its answer stands. Absent once the answer has been deleted from the passage. */
  readonly answer?: Span | undefined;
  /** The answer's words when they were last highlighted. */
  readonly answerText: string;
}

/** The controls under the question. */
export interface Controls extends Pick<Settings, 'length' | 'opening' | 'keep'> {
  /** The question must have exactly `length` tokens. Otherwise it is the soundest near that. */
  readonly exact: boolean;
  readonly twoSentences: boolean;
}

export interface Draft extends StructuredText {
  readonly id: string;
  readonly title: string;
  readonly highlight?: Span | undefined;
  /** The second sentence, if the teacher picked it. */
  readonly second?: Span | undefined;
  /** The most recently shown comes last. */
  readonly wordings: readonly Wording[];
  /** The model's question is shown in place of the highlight's wordings. */
  readonly wordingsAside?: boolean | undefined;
  readonly controls?: Controls | undefined;
}

/** Enough to list a passage without reading its text. */
export interface Preview {
  readonly excerpt: string;
  readonly length: number;
}

const EXCERPT = 120;

export function previewOf(text: string): Preview {
  return { excerpt: text.trimStart().slice(0, EXCERPT), length: text.length };
}

export function isBlank({ title, text, wordings }: Pick<Draft, 'title' | 'text' | 'wordings'>): boolean {
  return !title && !text.trim() && wordings.length === 0;
}
