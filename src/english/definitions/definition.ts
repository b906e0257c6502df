/** A term with the text's own words for what it means, and the parts that the patterns for finding one share. */

import type { Span } from '../../text/span.ts';

export interface Definition {
  readonly term: string;
  readonly definition: string;
  /** Where the term stands, and the sentence or line that defines it. */
  readonly span: Span;
  readonly sentence: Span;
  /** How sure it is that this is a definition: from 0.5 for a sentence with the term cut out, to 4 for a glossary's line. */
  readonly score: number;
}

export const WORD = String.raw`\p{L}[\p{L}\p{N}’'\-]*`;

/** "Adenosine triphosphate (ATP)", "mitochondria (singular: mitochondrion)", "the trachea, or windpipe,". */
export const ASIDE = String.raw`(?: \([^()]{1,45}\)|, or [^,]{1,30},)?`;

/** It opens with a word whose meaning lies in another sentence. */
export const LEANS_BACK =
  /^(?:this|these|that|those|it|its|they|their|he|she|his|her|we|you|such|there|here|another|other|both|each|some|most|many|one of|part of|the (?:same|other|latter|former|first|second|third|last|only|next))\b/i;
