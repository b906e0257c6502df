import { expect, test } from 'vitest';
import { proseSentences } from '../../src/english/prose.ts';
import { ParsedText } from '../../src/text/parsed-text.ts';
import { textAt } from '../../src/text/span.ts';

const prose = (text) => proseSentences(new ParsedText(text)).map((span) => textAt(text, span));
const FACT = 'Rivers carry silt to the sea.';
const NEXT = 'Glaciers carve deep valleys.';

test.each([
  ['a heading', 'How Rivers Shape the Land'],
  ['a Markdown heading', '## Rivers shape the land around them over time.'],
  ['a caption', 'Figure 3.2 The Nile delta from orbit. Green fields line the river.'],
  ['a short caption', 'Fig. 4. A river floods its plain.'],
  ['a table title', 'Table 1: The longest rivers of the world are listed.'],
  ['a credit', 'Source: The map was drawn by the survey office.'],
  ['a reference', 'Leopold, L. B. (1994). A view of the river. Harvard University Press.'],
  ['a numbered reference', '[3] Leopold wrote a book on rivers in 1994.'],
  ['a question', 'Why do rivers bend?'],
  ['a task', 'Explain how a delta forms.'],
  ['a numbered exercise', '4. A river drops 20 m in 5 km. What is its slope?'],
  ['a row of figures', '1950 2.5 3.1 4.7 12.0 19.5 22.1'],
])('%s is not asked about', (_, aside) => {
  expect(prose(`${FACT}\n\n${aside}\n\n${NEXT}`)).toEqual([FACT, NEXT]);
});

test.each(['Review Questions', 'References', '## Exercises', '4.5 Check your understanding', 'FURTHER READING'])(
  'all under "%s" is skipped, until the next lesson',
  (heading) => {
    const skipped = '1. A delta is made of silt.\n2. Rivers flow uphill.\n\nA lake holds 40 tonnes of silt.';
    expect(prose(`${FACT}\n\n${heading}\n\n${skipped}\n\nIce at Work\n\n${NEXT}`)).toEqual([FACT, NEXT]);
  },
);

test('the lesson may go on after a box of exercises with no new heading', () => {
  const lesson = [NEXT, 'Ice moves a metre a day.', 'It drags rocks along.'];
  expect(prose(`Exercises\n\nWhy do rivers bend?\n\n${lesson.join(' ')}`)).toEqual(lesson);
});

test('facts in a list are asked about, with or without full stops', () => {
  expect(prose(`Rivers\n• Rivers carry silt to the sea\n• ${NEXT}`)).toEqual([FACT.slice(0, -1), NEXT]);
});
