/** The dev highlights, and the passages that they point into. The passages are other people's, so they are not here. */

import type { Span } from '../../src/text/span.ts';
import { readJsonLines, readText } from './json-lines.ts';

/** Its offsets count code points, as Python does. */
export interface Highlight extends Span {
  readonly passage: string;
}

export interface Corpora {
  readonly passages: string;
  readonly squad: string;
}

/** A passage's text, by its id. */
export type Passages = (id: string) => string;

export const readHighlights = (): Promise<Highlight[]> => readJsonLines('data/dev/highlights.jsonl');

export const isSchool = (passage: string): boolean => !passage.startsWith('squad/');

export const highlightKey = ({ passage, start, end }: Highlight): string => `${passage} ${start} ${end}`;

export async function readPassages({ passages, squad }: Corpora): Promise<Passages> {
  const school = await readJsonLines<{ id: string; text: string }>(passages);
  const texts = new Map(school.map(({ id, text }) => [id, text]));
  const articles: { title: string; paragraphs: { context: string }[] }[] = JSON.parse(await readText(squad)).data;
  for (const { title, paragraphs } of articles) {
    for (const [i, { context }] of paragraphs.entries()) texts.set(`squad/${title}/${i}`, context);
  }
  return (id) => {
    const text = texts.get(id);
    if (text === undefined) throw new Error(`${isSchool(id) ? passages : squad} has no passage ${id}.`);
    return text;
  };
}

export function inUtf16(text: string, { start, end }: Span): Span {
  const offset = (codePoints: number): number => [...text].slice(0, codePoints).join('').length;
  return { start: offset(start), end: offset(end) };
}

export function inCodePoints(text: string, { start, end }: Span): Span {
  return { start: [...text.slice(0, start)].length, end: [...text.slice(0, end)].length };
}
