import { expect, test } from 'vitest';
import { addVocabulary } from '../../src/quiz/vocabulary/sheet.ts';
import { findTerms } from '../../src/quiz/vocabulary/terms.ts';
import { textAt } from '../../src/text/span.ts';
import { NO_STRUCTURE } from '../../src/text/structure.ts';
import { Editor, inMemory } from '../../src/worksheet/editor.ts';
import { outlineOf } from '../../src/worksheet/outline.ts';

/** Terms in «» are emphasised. */
function passageOf(marked) {
  const terms = Array.from(marked.matchAll(/«(.*?)»/g), ({ index, 1: term }, n) => ({
    start: index - 2 * n,
    end: index - 2 * n + term.length,
  }));
  return { title: 'Rivers', text: marked.replace(/[«»]/g, ''), structure: { ...NO_STRUCTURE, terms } };
}

function found(marked, count = 10) {
  const passage = passageOf(marked);
  return findTerms({ passage, count, known: [] }).map(({ term, definition, span }) => {
    expect(textAt(passage.text, span).toLowerCase()).toBe(term.toLowerCase());
    return `${term}: ${definition}`;
  });
}

test.each([
  ['A meander is a wide bend in a river.', 'meander: a wide bend in a river'],
  ['Sediment refers to the sand that a river carries.', 'sediment: the sand that a river carries'],
  ['The land that a river drains is called its drainage basin.', 'drainage basin: the land that a river drains'],
  ['When a liquid turns into a gas, this is called evaporation.', 'evaporation: when a liquid turns into a gas'],
  ['Enzymes are proteins that speed up reactions (Smith, 2004).', 'enzymes: proteins that speed up reactions'],
  [
    'Adenosine triphosphate (ATP) is the fuel of cells, whereas fat is a store.',
    'adenosine triphosphate: the fuel of cells',
  ],
  [
    'Leaves take in air through tiny openings called stomata.',
    'stomata: Leaves take in air through tiny openings called …',
  ],
  [
    'Floods build a «levee», a bank of silt along the channel, over many years.',
    'levee: a bank of silt along the channel',
  ],
  ['Because cells are long, they are called fibres.', 'fibres: Because cells are long, they are called …'],
  ['Green «chlorophyll» absorbs light in the leaf.', 'chlorophyll: Green … absorbs light in the leaf'],
])('%s', (text, expected) => {
  expect(found(text)).toEqual([expected]);
});

test.each([
  'This is a wide bend in a river.',
  'Rice is a very important crop in Asia.',
  'The largest telescope is the one at the top of the hill.',
  'Worried about her son, Ana called the police.',
  'Is a meander a wide bend in a river?',
  'Note: bring a ruler\nHomework: finish the map\nExample: the Nile',
  'Ana: we should go home\nTom: the bus has left\nAna: then we must walk\nTom: it is ten miles',
])('nothing is defined in: %s', (text) => {
  expect(found(text)).toEqual([]);
});

test('a glossary gives its lines as they were typed, whatever parts the term from its meaning', () => {
  const text =
    'Key words\n\n• Delta: land at a river’s mouth.\n• Oxbow lake – a cut-off\nbend\nspring\twhere groundwater comes out';
  expect(found(text)).toEqual([
    'Delta: land at a river’s mouth',
    'Oxbow lake: a cut-off bend',
    'spring: where groundwater comes out',
  ]);
});

const RIVERS = `The Nile is the longest river in Africa. A meander is a wide bend in a river. A delta is a fan of new land at a river's mouth.
Erosion is the wearing away of rock by water. Over the years, erosion wears the rock of the valley away.`;

test('terms come before names', () => {
  expect(found(RIVERS, 3).map((line) => line.split(':')[0])).toEqual(['meander', 'delta', 'erosion']);
});

test('a vocabulary sheet is a glossary, matching and a word bank, in one step, and a second repeats no term', async () => {
  const editor = new Editor(inMemory({ id: 'w', title: '', passages: [], items: [] }));
  const add = (count) => addVocabulary(editor, passageOf(RIVERS), { kind: 'vocabulary', count }, findTerms);
  expect(await add(3)).toEqual({ made: 3, notes: [] });
  const [, matching, blanks] = outlineOf(editor.sheet);
  expect([editor.sheet.glossary, matching.questions[0].pairs.length]).toEqual([true, 3]);
  expect(blanks.bank).toEqual(['delta', 'erosion', 'meander']);
  expect(blanks.questions.map(({ prompt, answer }) => `${answer}: ${prompt}`).sort()).toEqual([
    "delta: A(n) _____ is a fan of new land at a river's mouth.",
    'erosion: Over the years, _____ wears the rock of the valley away.',
    'meander: A(n) _____ is a wide bend in a river.',
  ]);
  expect(await add(3)).toEqual({ made: 0, notes: [expect.stringContaining('fewer than two new terms')] });
  editor.undo();
  expect([editor.sheet.items, editor.sheet.glossary]).toEqual([[], undefined]);
});

test('the teacher’s terms and meanings come first, unticked terms stay out, and a term without a meaning is named', async () => {
  const editor = new Editor(inMemory({ id: 'w', title: '', passages: [], items: [] }));
  const terms = [
    { term: 'levee', definition: 'a raised bank' },
    { term: 'Deltas', definition: '' },
    { term: 'estuary', definition: '' },
  ];
  const request = { kind: 'vocabulary', count: 3, terms, excludedTerms: ['meander'] };
  const { notes } = await addVocabulary(editor, passageOf(RIVERS), request, findTerms);
  const [, matching, blanks] = outlineOf(editor.sheet);
  expect(matching.questions[0].pairs.map(({ term, definition }) => `${term}: ${definition}`)).toEqual([
    "delta: a fan of new land at a river's mouth",
    'erosion: the wearing away of rock by water',
    'levee: a raised bank',
  ]);
  expect(blanks.questions.map(({ prompt }) => prompt)).toContain('_____: a raised bank');
  expect(notes).toEqual([expect.stringContaining('Left out: “estuary”.')]);

  const sections = [{ start: RIVERS.indexOf('Erosion'), end: RIVERS.length }];
  expect(findTerms({ passage: passageOf(RIVERS), count: 9, known: [], sections })).toMatchObject([{ term: 'erosion' }]);
});
