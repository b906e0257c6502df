import fc from 'fast-check';
import { type Format, writeWorksheet } from '../../src/formats/write/write.ts';
import { comparable } from '../../src/worksheet/typed-text.ts';
import { EMPTY_ITEM, EMPTY_SECTION, GAP, ITEM_KINDS, type Item, KINDS } from '../../src/worksheet/worksheet.ts';

export const PASSAGE = 'Volcanoes\n\nLava cools into basalt.\n\nMount Etna is on Sicily. It last erupted in 2021.';

export const PAIRS = [
  { term: 'magma', definition: 'molten rock below the ground' },
  { term: 'lava', definition: 'molten rock above the ground' },
  { term: 'crater', definition: 'the bowl at the top' },
];

export function item(fields: Partial<Item> = {}): Item {
  const start = PASSAGE.indexOf('Sicily');
  return {
    ...EMPTY_ITEM,
    id: 'etna',
    question: 'Where is Mount Etna?',
    answer: 'Sicily',
    accepted: ['Sicilia'],
    acceptedFor: 'Sicily',
    generated: {
      answer: 'Sicily',
      accepted: ['on Sicily'],
      cloze: `Mount Etna is on ${GAP}.`,
      wrong: ['Crete', 'Malta', 'Corsica'],
    },
    place: 2,
    isTrue: false,
    pairs: PAIRS,
    status: 'generated',
    source: { passage: 'volcanoes', answer: { start, end: start + 'Sicily'.length } },
    ...fields,
  };
}

export const section = (fields) => ({ ...EMPTY_SECTION, id: 'section', ...fields });

export function worksheetOf(items, title = 'Monday’s quiz') {
  return { id: 'monday', title, passages: [{ id: 'volcanoes', title: 'Volcanoes', text: PASSAGE }], items };
}

export const THREE_KINDS = worksheetOf(KINDS.map((kind) => item({ id: kind, kind })));

export const EVERY_KIND = worksheetOf(
  ITEM_KINDS.map((kind) =>
    item({ id: kind, kind, ...(kind === 'open' && { question: 'Say where Etna is.', marks: 4 }) }),
  ),
);

/** What is syntax in one format or another. */
const TRAPS = [
  ...'\\:#={}~*%[]<>&"\',;|/+-@\n\t `'.split(''),
  ...['::', '####', '//', '\n//', '\n\n', '\\n', '%50%', '[html]', '[sound:a.mp3]', '$CATEGORY:', '=1+1', "'=", 'TRUE'],
  ...['<img src=x onerror=alert(1)>', '&amp;', '&#10;', ']]>', '<!--', '</script>', '*/', '$&', '007', '1e3', '1/2'],
  ...['é', 'e\u0301', '🌋', 'CO₂', '火山', 'שלום', 'lava', 'Etna'],
];

const awkward = fc
  .array(fc.constantFrom(...TRAPS), { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join('').trim())
  .filter(Boolean);

const awkwardItem = fc
  .record({
    kind: fc.constantFrom(...ITEM_KINDS),
    question: awkward,
    around: fc.tuple(awkward, awkward),
    answers: fc.uniqueArray(
      awkward.filter((text) => text.length <= 60 && !text.includes('->')),
      { minLength: 5, maxLength: 5, selector: comparable },
    ),
    choices: fc.integer({ min: 1, max: 3 }),
    place: fc.integer({ min: 0, max: 3 }),
    isTrue: fc.boolean(),
  })
  .map(({ around, answers: [answer, accepted, ...wrong], choices, ...fields }) =>
    item({
      ...{ ...fields, answer, accepted: [accepted], wrong: wrong.slice(0, choices), source: undefined },
      ...{ cloze: around.join(GAP), statement: around[0] },
      pairs: wrong.map((term, n) => ({ term, definition: [answer, accepted, wrong[0]][n] })),
    }),
  )
  .filter(({ question, cloze }) => question.length <= 95 && cloze.length <= 95);

const awkwardWorksheet = fc
  .tuple(fc.array(awkwardItem, { minLength: 1, maxLength: 6 }), awkward, awkward)
  .map(([items, title, heading]) =>
    worksheetOf([section({ title: heading }), ...items.map((each, n) => ({ ...each, id: `q${n}` }))], title),
  );

/** Writes seeded worksheets of every kind, full of awkward text. */
export function forAwkwardWorksheets(format: Format, check, numRuns = 30) {
  const property = fc.asyncProperty(awkwardWorksheet, async (worksheet) => {
    await check(await writeWorksheet(worksheet, format), worksheet);
  });
  return fc.assert(property, { seed: 5, numRuns, examples: [[EVERY_KIND]] });
}
