/** A range of a text in UTF-16 units, as `String.slice` takes it, or of a list of tokens. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Those of `spans` that overlap `span`. They are in order and apart, so a book's are found by bisection. */
export function overlapping<T extends Span>(spans: readonly T[], span: Span): T[] {
  const first = (isPast: (each: T) => boolean): number => {
    let [low, high] = [0, spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isPast(spans[middle] as T)) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return spans.slice(
    first(({ end }) => end > span.start),
    first(({ start }) => start >= span.end),
  );
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The smallest span that contains both. */
export function covering(a: Span, b: Span): Span {
  return { start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) };
}

export function textAt(text: string, span: Span): string {
  return text.slice(span.start, span.end);
}
