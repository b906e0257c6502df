/** Puts a text's terms on a worksheet, as matching questions or as a whole vocabulary sheet. */

import { shuffled } from '../../decode/random.ts';
import { stemKey } from '../../english/words.ts';
import type { Editor } from '../../worksheet/editor.ts';
import { nextPlace, seededBy } from '../../worksheet/letters.ts';
import type { Source } from '../../worksheet/passages.ts';
import { EMPTY_ITEM, EMPTY_SECTION, newId } from '../../worksheet/worksheet.ts';
import type { QuizScope } from '../collector.ts';
import type { Term, TermsRequest } from './terms.ts';

export interface VocabularyRequest extends QuizScope {
  /** `vocabulary` adds a glossary page, and blanks to fill from a word bank. */
  readonly kind: 'matching' | 'vocabulary';
  /** Of terms. */
  readonly count: number;
}

export function isVocabulary(kind: string): kind is VocabularyRequest['kind'] {
  return kind === 'matching' || kind === 'vocabulary';
}

/** With more than this to choose from, a question is a search and no longer a test of meaning. */
const TERMS_AT_ONCE = 10;

const NO_TERMS =
  'The text defines fewer than two new terms. Askwright looks for sentences such as “A delta is…”, lines such as “Delta: …”, and terms in bold.';

function inEvenGroups(terms: readonly Term[]): Term[][] {
  const count = Math.ceil(terms.length / TERMS_AT_ONCE);
  const edge = (group: number): number => Math.round((group * terms.length) / count);
  return Array.from({ length: count }, (_, group) => terms.slice(edge(group), edge(group + 1)));
}

function addBlanks(editor: Editor, passage: Source, terms: readonly Term[], title: string, batch: string): void {
  const instructions = 'Complete each sentence with a term from the word bank.';
  editor.addSection({ ...EMPTY_SECTION, title, instructions, wordBank: true }, { batch });
  const random = seededBy(terms.map(({ term }) => term).join());
  // In the text's order they would follow the matching question's.
  for (const { term: answer, blank } of shuffled(terms, random)) {
    const generated = { answer, accepted: [], cloze: blank.cloze, wrong: [] };
    const origin = blank.span && { passage, answer: blank.span };
    const place = nextPlace([], random);
    editor.add({ ...EMPTY_ITEM, kind: 'blank', answer, generated, place, status: 'generated' }, { origin, batch });
  }
}

function leftOutNotes({ terms = [] }: QuizScope, onSheet: readonly string[]): string[] {
  const keys = new Set(onSheet.map(stemKey));
  const names = terms.filter(({ term }) => !keys.has(stemKey(term))).map(({ term }) => `“${term}”`);
  const why = 'A term needs room within the number asked for, and a meaning: the text’s, or yours as “Term: meaning”.';
  return names.length > 0 ? [`Left out: ${names.join(', ')}. ${why}`] : [];
}

/** It is one step to undo. Gives how many terms it took, and lines that say why that is fewer than were asked for. */
export async function addVocabulary(
  editor: Editor,
  passage: Source,
  { kind, count, ...scope }: VocabularyRequest,
  findTerms: (request: TermsRequest) => Term[] | Promise<Term[]>,
): Promise<{ made: number; notes: string[] }> {
  const known = editor.sheet.items.flatMap((item) =>
    item.kind === 'matching' ? item.pairs.map(({ term }) => term) : [],
  );
  const terms = await findTerms({ ...scope, passage, count, known });
  const leftOut = leftOutNotes(scope, [...known, ...terms.map(({ term }) => term)]);
  if (terms.length < 2) return { made: 0, notes: [NO_TERMS, ...leftOut] };

  const batch = newId();
  const groups = inEvenGroups(terms);
  if (kind === 'vocabulary') {
    editor.setDetails({ glossary: true }, batch);
    editor.addSection({ ...EMPTY_SECTION, title: 'Match the terms' }, { batch });
  }
  for (const group of groups) {
    const pairs = group.map(({ term, definition }) => ({ term, definition }));
    const origin = group[0]?.span && { passage, answer: group[0].span };
    editor.add({ ...EMPTY_ITEM, kind: 'matching', pairs, status: 'generated' }, { origin, batch });
  }
  if (kind === 'vocabulary') {
    for (const [n, group] of groups.entries()) addBlanks(editor, passage, group, n > 0 ? '' : 'Use the terms', batch);
  }
  const shortfall = `Found ${terms.length} of ${count} terms: the text defines no more.`;
  return { made: terms.length, notes: terms.length < count ? [shortfall, ...leftOut] : leftOut };
}
