import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read/read.ts';
import { keyTerms } from '../../src/quiz/key-terms.ts';
import { textSections } from '../../src/quiz/text-sections.ts';
import { textAt } from '../../src/text/span.ts';
import { SAMPLE } from '../../src/ui/passage/sample.ts';
import { shippedEngine } from '../engine.ts';

const RIVERS = `How rivers shape the land

A meander is a wide bend in a river. On a walk last summer, our class counted eleven boats on one meander.
The wearing away of rock by moving water is called erosion. Erosion is fastest on the outside of a meander.

Where rivers end

A river that slows down drops its load in a process called deposition. Over time, deposition builds new land.
The mud on such a shore hides many lugworms from the gulls. Boots are needed there.`;

const ticked = (terms) => terms.filter(({ ticked }) => ticked).map(({ term }) => term);

test('in plain text, the terms that it teaches rank first and are ticked, with its own definitions', async () => {
  const terms = await keyTerms(RIVERS);
  const best = terms.toSorted((a, b) => b.score - a.score).slice(0, 3);
  expect(ticked(best).sort()).toEqual(['deposition', 'erosion', 'meander']);
  expect(ticked(terms).join()).not.toMatch(/boats|summer|boots|class/i);
  expect(terms.find(({ term }) => term === 'meander').definition).toBe('a wide bend in a river');
  for (const { term, span } of terms) expect(textAt(RIVERS, span).toLowerCase()).toContain(term.toLowerCase());
});

test('a term in bold is ticked where the same word in plain type is not', async () => {
  const { text, structure } = await readDocument('a.md', Buffer.from(RIVERS.replace('lugworms', '**lugworms**')));
  expect(ticked(await keyTerms(text))).not.toContain('lugworms');
  expect(ticked(await keyTerms(text, { structure }))).toContain('lugworms');
});

test('sections follow the headings, and the terms come from the chosen ones alone', async () => {
  const sections = textSections(RIVERS);
  expect(sections.map(({ title }) => title)).toEqual(['How rivers shape the land', 'Where rivers end']);
  const terms = ticked(await keyTerms(RIVERS, { sections: [sections[1].span] }));
  expect([terms.includes('deposition'), terms.includes('erosion')]).toEqual([true, false]);
});

test('a text with no headings is cut between paragraphs, and nothing is left out', () => {
  const text = 'A river carries sand and stones down to the sea, and drops them where it slows.\n\n'.repeat(60);
  const sections = textSections(text);
  expect(sections.map(({ title }) => title)).toEqual(Array(3).fill('A river carries sand and stones down…'));
  expect(sections.map(({ span }) => textAt(text, span)).join('')).toBe(text);
});

test('a suggested answer is a whole name', async () => {
  const text = 'The eruption of Vesuvius was described by Pliny the Younger in two letters to the historian Tacitus.';
  const suggested = (await (await shippedEngine()).suggest(text)).map((span) => textAt(text, span));
  expect(suggested.filter((words) => /Pliny|Younger/.test(words))).toEqual(['Pliny the Younger']);
});

test('where a text teaches few terms, its names are ticked, without the words that describe them', async () => {
  const terms = ticked(await keyTerms(SAMPLE.text));
  expect(terms).toEqual(expect.arrayContaining(['Mount Vesuvius', 'Pompeii', 'Pliny the Younger', 'Tacitus']));
  expect(terms.filter((term) => /^\p{Ll}/u.test(term))).toEqual([]);
});
