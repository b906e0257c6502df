/** The texts that quizzes are measured on. All but the notes are other people's, so the set names their passages by id. */

import { readJsonLines, readText } from '../usable/json-lines.ts';

const TEXTBOOK_SUBJECTS = ['science', 'history', 'economics'];

interface Entry {
  /** A source file of the school passages, or a file's path under data/dev. */
  readonly id: string;
  readonly subject: string;
  readonly passages?: readonly string[];
}

export interface QuizText extends Pick<Entry, 'id' | 'subject'> {
  /** Its ending says how the contents are read. */
  readonly fileName: string;
  readonly contents: string;
}

export const isTextbook = (subject: string): boolean => TEXTBOOK_SUBJECTS.includes(subject);

export async function readTexts(passagesFile: string): Promise<QuizText[]> {
  const rows = await readJsonLines<{ id: string; text: string }>(passagesFile);
  const texts = new Map(rows.map(({ id, text }) => [id, text]));
  const passage = (id: string): string => {
    const text = texts.get(id);
    if (text === undefined) throw new Error(`${passagesFile} has no passage ${id}.`);
    return text;
  };
  const read = async ({ id, subject, passages }: Entry): Promise<QuizText> =>
    passages
      ? { id, subject, fileName: 'Passage.txt', contents: passages.map(passage).join('\n\n') }
      : { id, subject, fileName: id, contents: await readText(`data/dev/${id}`) };
  return Promise.all((await readJsonLines<Entry>('data/dev/quiz-texts.jsonl')).map(read));
}

/** The terms of a textbook section's glossary, by the id of a text from that section. */
export type Glossary = (id: string) => readonly string[];

export async function readGlossary(path: string): Promise<Glossary> {
  const rows = await readJsonLines<{ id: string; term: string }>(path);
  return (section) => rows.filter(({ id }) => id.startsWith(`${section}/`)).map(({ term }) => term);
}
