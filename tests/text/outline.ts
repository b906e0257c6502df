import { itemDepths, type StructuredText } from '../../src/text/structure.ts';

/** A text's paragraphs with their structure written in: `## Heading`, `  - nested item`, `*term*`. */
export function outline({ text, structure: { headings, items, terms } }: StructuredText): string[] {
  const depths = itemDepths(items);
  const marks = [
    ...headings.map(({ start, level }) => ({ at: start, mark: `${'#'.repeat(level)} ` })),
    ...items.map(({ start }, index) => ({ at: start, mark: `${'  '.repeat(depths[index] ?? 0)}- ` })),
    ...terms.flatMap(({ start, end }) => [start, end].map((at) => ({ at, mark: '*' }))),
  ].sort((a, b) => a.at - b.at);
  const written = marks.map(({ at, mark }, index) => mark + text.slice(at, marks[index + 1]?.at));
  return (text.slice(0, marks[0]?.at) + written.join('')).split('\n\n');
}
