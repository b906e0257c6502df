import type { Span } from '../../text/span.ts';
import { relocator, type Source } from '../../worksheet/passages.ts';
import type { Passage } from '../../worksheet/worksheet.ts';

export interface Jump extends Source {
  /** Absent where the passage is only to be opened. */
  readonly answer?: Span | undefined;
}

/** Where to show an answer: in the passage on the page if it can be found there, and otherwise in its own. */
export function locate({ id: _, ...own }: Passage, answer: Span, onPage: Source): Jump {
  const found = relocator(own.text, onPage.text)(answer);
  return found ? { ...onPage, answer: found } : { ...own, answer };
}
