import { contains, type Span } from '../../text/span.ts';

/** `found` is what the model answered in place of the highlight. */
export type MarkKind = 'answer' | 'second' | 'found' | 'suggestion';

export interface Mark extends Span {
  readonly kind: MarkKind;
}

/** A stretch of text under one set of marks. */
export interface Run extends Span {
  readonly marks: readonly Mark[];
}

/** Cuts a text wherever a mark starts or ends. Marks may overlap, and may lie partly or wholly outside the text. */
export function runsOf(length: number, marks: readonly Mark[]): Run[] {
  const edges = marks.flatMap(({ start, end }) => [start, end]).filter((edge) => edge > 0 && edge < length);
  const starts = [...new Set([0, ...edges])].sort((a, b) => a - b);
  return starts.map((start, index) => {
    const span = { start, end: starts[index + 1] ?? length };
    return { ...span, marks: marks.filter((mark) => contains(mark, span)) };
  });
}
