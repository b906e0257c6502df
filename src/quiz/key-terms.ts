import { TaggedText } from '../english/tagged-text.ts';
import type { Engine } from '../question/engine.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { NO_STRUCTURE } from '../text/structure.ts';
import type { KeyTerm, TextOptions } from './request.ts';
import { findDefinitions } from './vocabulary/definitions.ts';

/** A text's key terms, in its order. */
export async function keyTerms(
  _engine: Engine,
  text: string,
  { structure = NO_STRUCTURE, sections }: TextOptions = {},
  signal?: AbortSignal,
): Promise<KeyTerm[]> {
  signal?.throwIfAborted();
  return findDefinitions({ text, structure }, new TaggedText(new ParsedText(text), sections).spans)
    .map(({ term, definition, span, score }) => ({ term, definition, span, score: score / 6, ticked: score >= 1 }))
    .sort((a, b) => a.span.start - b.span.start);
}
