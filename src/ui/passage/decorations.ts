/** How a passage's structure and marks are drawn. They only style its text, so a passage can never become markup. */

import type { Range, Text } from '@codemirror/state';
import { Decoration, type DecorationSet } from '@codemirror/view';
import { contains, overlaps, type Span } from '../../text/span.ts';
import { itemDepths, type Structure } from '../../text/structure.ts';

/** `found` is what the model answered in place of the highlight. */
export type MarkKind = 'answer' | 'second' | 'found' | 'suggestion';

export interface Mark extends Span {
  readonly kind: MarkKind;
}

/** Deeper items are indented no further, which would leave their text no room. */
const DEEPEST = 6;
const BULLETS = ['•', '◦', '▪'];

/** `doc` is the part of the passage from `offset` on. */
export function decorationsOf(doc: Text, offset: number, structure: Structure, marks: readonly Mark[]): DecorationSet {
  const part = { start: offset, end: offset + doc.length };
  const within = ({ start, end }: Span): [number, number] => [
    Math.max(0, start - offset),
    Math.min(doc.length, end - offset),
  ];
  const inline = (spans: readonly Span[], name: string): Range<Decoration>[] =>
    spans
      .filter((span) => span.start < span.end && doc.length > 0 && overlaps(span, part))
      .map((span) => Decoration.mark({ class: name }).range(...within(span)));
  const lines = (span: Span, attributesOf: (isFirst: boolean) => Record<string, string>): Range<Decoration>[] => {
    if (!overlaps(span, part)) return [];
    const [first = 1, last = 1] = within(span).map((position) => doc.lineAt(position).number);
    return Array.from({ length: last - first + 1 }, (_, index) =>
      Decoration.line({ attributes: attributesOf(index === 0) }).range(doc.line(first + index).from),
    );
  };

  const depths = itemDepths(structure.items);
  const answer = marks.find(({ kind }) => kind === 'answer');
  const drawn = marks.filter((mark) => !(mark.kind === 'suggestion' && answer && contains(answer, mark)));
  const ranges = [
    ...structure.headings.flatMap((heading) => lines(heading, () => ({ 'data-heading': `${heading.level}` }))),
    ...structure.items.flatMap((item, index) => {
      const depth = Math.min(DEEPEST, depths[index] ?? 0);
      const bullet = BULLETS[depth % BULLETS.length] ?? '';
      return lines(item, (isFirst) => ({ 'data-bullet': isFirst ? bullet : '', style: `--depth: ${depth}` }));
    }),
    ...drawn.flatMap((mark) => inline([mark], mark.kind)),
    ...inline(structure.terms, 'term'),
    ...inline(structure.unreadable, 'unreadable'),
  ];
  return Decoration.set(ranges, true);
}
