/** The table of figures. What a question asks is told from its words, and how good it is from its rating. */

import { isSmallWord, mentions, stemKey } from '../../src/english/words.ts';
import { wordsOf } from '../../src/text/english.ts';
import type { Ratings } from '../blind-list.ts';
import { shareOf, table } from '../figures.ts';
import type { Item, Row } from './systems.ts';
import { type Glossary, isTextbook } from './texts.ts';

const WHY_OR_HOW =
  /\bwhy\b|\bfor what (?:reason|purpose)\b|\bhow (?:do|does|did|is|are|was|were|can|could|will|would|should|might|may|has|have|had)\b/i;
const MEANS = /^what (?:do|does|did) (?:the (?:term|word) )?(.+) (?:mean|refer to)\?$|^what is meant by (.+)\?$/i;
const WHAT_IS = /^what (?:is|are|was|were) (?:an? |the )?(\S+(?: \S+){0,2})\?$/i;
/** A shorter answer to "What is X?" names something, and does not define it. */
const LEAST_DEFINITION_WORDS = 3;

/** The term whose meaning a question asks for, if it does. */
function termToDefine({ question, answer }: Item): string | undefined {
  const [, meant, meantBy] = MEANS.exec(question) ?? [];
  const subject = WHAT_IS.exec(question)?.[1] ?? '';
  const isDefined = !wordsOf(subject).some(isSmallWord) && wordsOf(answer).length >= LEAST_DEFINITION_WORDS;
  return meant ?? meantBy ?? (subject && isDefined ? subject : undefined);
}

export function asksWhyHowOrMeaning(item: Item): boolean {
  return WHY_OR_HOW.test(item.question) || termToDefine(item) !== undefined;
}

/** "Coronal mass ejection (CME)" is known by either part. */
const namesOf = (term: string): string[] => term.split(/[()]/).filter((name) => name.trim());

export function testsTerm(item: Item, terms: readonly string[]): boolean {
  const tested = [...namesOf(item.answer), ...namesOf(termToDefine(item) ?? '')].map(stemKey);
  return terms.flatMap(namesOf).some((name) => tested.includes(stemKey(name)));
}

function namesTerm({ question, answer }: Item, terms: readonly string[]): boolean {
  return terms.flatMap(namesOf).some((name) => mentions(question, name) || mentions(answer, name));
}

const itemsOf = (rows: readonly Row[]): Item[] => rows.flatMap(({ items }) => items);

function figures(rows: readonly Row[], ratings: Ratings<Item>, glossary: Glossary): Record<string, string> {
  const lettersOf = (some: readonly Row[]): string[] => itemsOf(some).flatMap((item) => ratings(item) ?? []);
  const [items, letters] = [itemsOf(rows), lettersOf(rows)];
  const places = rows.flatMap((row) => Array.from({ length: row.asked }, (_, place) => row.items[place]));
  const ofSubject = (wanted: string): Row[] => rows.filter(({ subject }) => subject === wanted);
  const textbook = itemsOf(rows.filter(({ subject }) => isTextbook(subject)));
  const testsGlossary = (item: Item): boolean => testsTerm(item, glossary(item.passage));
  const isGood = (rating: string): boolean => rating === 'UC';
  const subjects = [...new Set(rows.map(({ subject }) => subject))];
  return {
    'Made, of those asked for': shareOf(places, Boolean),
    'The question is usable': shareOf(letters, ([question]) => question === 'U'),
    'Three plausible wrong choices': shareOf(letters, ([, choices]) => choices === 'C'),
    Both: shareOf(letters, isGood),
    'A wrong choice is also right': shareOf(letters, ([, choices]) => choices === 'r'),
    'Textbook questions that test a glossary term': shareOf(textbook, testsGlossary),
    'The same, in science': shareOf(itemsOf(ofSubject('science')), testsGlossary),
    'Textbook questions that name one, in the question or the answer': shareOf(textbook, (item) =>
      namesTerm(item, glossary(item.passage)),
    ),
    'Questions that ask why, how or what something means': shareOf(items, asksWhyHowOrMeaning),
    ...Object.fromEntries(subjects.map((name) => [`Both: ${name}`, shareOf(lettersOf(ofSubject(name)), isGood)])),
    'Questions left out for want of a rating': String(items.length - letters.length),
  };
}

export function report(
  systems: ReadonlyMap<string, readonly Row[]>,
  ratings: Ratings<Item>,
  glossary: Glossary,
): string {
  return table([...systems].map(([name, rows]) => [name, figures(rows, ratings, glossary)]));
}
