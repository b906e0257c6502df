import { expect, test } from 'vitest';
import { readTermList } from '../../src/formats/read/term-list.ts';

const TERMS = ['delta', 'ox-bow lake', 'Washington, D.C.'];
const PAIRS = [
  { term: 'delta', definition: 'land that a river builds, at its mouth' },
  { term: 'ox-bow lake', definition: 'a bend that was cut off: it dries' },
];
const lines = (write) => PAIRS.map(({ term, definition }, n) => write(term, definition, n + 1)).join('\n');

test.each([
  TERMS.join('\n'),
  `${TERMS.join('\r\n\r\n')}\r\nDelta`.replace('Delta', 'delta'),
  TERMS.join(', '),
  TERMS.join('; '),
  TERMS.join('\t'),
  `Unit 3 vocabulary\n${TERMS.map((term, n) => `${n + 1}.\t${term}`).join('\n')}`,
  `Key terms:\n${TERMS.map((term) => `• **${term}**`).join('\n')}`,
  `Term\n${TERMS.map((term) => `"${term}"`).join('\n')}`,
  `Word,Page\n${TERMS.map((term) => `"${term}",12`).join('\n')}`,
])('bare terms: %j', (text) => {
  expect(readTermList(text)).toEqual(TERMS.map((term) => ({ term, definition: '' })));
});

test.each([
  lines((term, meaning) => `${term}: ${meaning}`),
  lines((term, meaning) => `- ${term} – ${meaning}`),
  lines((term, meaning) => `${term} = ${meaning}`),
  lines((term, meaning) => `${term}\t${meaning}`),
  lines((term, meaning, n) => `${n}\t${meaning}\t${term}\t`),
  lines((term, meaning) => `${term},"${meaning.replace(' ', '\t')}"`),
  lines((term, meaning, n) => (n === 1 ? `${term}:\t${meaning}` : `${term}: ${meaning}`)),
  lines((term, meaning) => `${term}\n\n${meaning}\n`),
  `Term\nDefinition\n${lines((term, meaning) => `${term}\n${meaning}`)}`,
  `sep=;\nRivers;;\n;;\nNo.;Meaning;Word\n${lines((term, meaning, n) => `${n};${meaning};${term}`)}`,
  `| Term | Definition |\n|---|---|\n${lines((term, meaning) => `| ${term} | ${meaning} |`)}`,
])('terms with meanings: %j', (text) => {
  expect(readTermList(text)).toEqual(PAIRS);
});

test('a term may be a word that also heads a column, and some terms may have no meaning', () => {
  expect(readTermList('term: the time for which a senator is elected\nveto\n1,000 days')).toEqual([
    { term: 'term', definition: 'the time for which a senator is elected' },
    { term: 'veto', definition: '' },
    { term: '1,000 days', definition: '' },
  ]);
});

test('headings alone are no terms', () => {
  expect(readTermList('Term,Definition\n')).toEqual([]);
});

test('prose and a list without end are refused with the cause', () => {
  expect(() => readTermList('A river drops what it carries when it slows down and meets the open sea')).toThrow(
    '“A river drops what it carries when it sl…” is too long',
  );
  expect(() => readTermList(Array.from({ length: 501 }, (_, n) => `term ${n}`).join('\n'))).toThrow('500 terms');
});
