import fc from 'fast-check';
import { type Format, writeWorksheet } from '../../src/formats/write/write.ts';
import { GAP, type Item, KINDS, type Worksheet } from '../../src/worksheet/worksheet.ts';

export const PASSAGE = 'Volcanoes\n\nMount Etna is on Sicily. It last erupted in 2021.\n\nLava cools into basalt.';

export function item(fields: Partial<Item> = {}): Item {
  const start = PASSAGE.indexOf('Sicily');
  return {
    id: 'etna',
    kind: 'short',
    question: 'Where is Mount Etna?',
    cloze: `Mount Etna is on ${GAP}.`,
    answer: 'Sicily',
    accepted: ['on Sicily'],
    wrong: ['Crete', 'Malta', 'Corsica'],
    place: 2,
    status: 'generated',
    source: { passage: 'volcanoes', answer: { start, end: start + 'Sicily'.length } },
    ...fields,
  };
}

export function worksheetOf(items: Item[], title = 'Monday’s quiz'): Worksheet {
  return { id: 'monday', title, passages: [{ id: 'volcanoes', title: 'Volcanoes', text: PASSAGE }], items };
}

export const THREE_KINDS = worksheetOf(KINDS.map((kind) => item({ id: kind, kind })));

/** What is syntax in one format or another. */
const TRAPS = [
  ...'\\:#={}~*%[]<>&"\',;|/+-@\n\t '.split(''),
  ...['::', '####', '//', '\n//', '\n\n', '\\n', '%50%', '[html]', '[sound:a.mp3]', '$CATEGORY:', '=1+1', "'=", 'TRUE'],
  ...['<img src=x onerror=alert(1)>', '&amp;', '&#10;', ']]>', '<!--', '$&', '007', '1e3', '1/2'],
  ...['é', 'e\u0301', '🌋', 'CO₂', '火山', 'שלום', 'lava', 'Etna'],
];

const awkward = fc
  .array(fc.constantFrom(...TRAPS), { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join('').trim())
  .filter(Boolean);

export const oneLine = (text: string) => text.replace(/\s+/g, ' ');

const awkwardItem = fc
  .record({
    kind: fc.constantFrom(...KINDS),
    question: awkward,
    around: fc.tuple(awkward, awkward),
    answers: fc.uniqueArray(
      awkward.filter((text) => text.length <= 60 && !text.includes('->')),
      { minLength: 5, maxLength: 5, selector: oneLine },
    ),
    choices: fc.integer({ min: 1, max: 3 }),
    place: fc.integer({ min: 0, max: 3 }),
  })
  .map(({ around, answers: [answer, accepted, ...wrong], choices, ...fields }) =>
    item({ ...fields, cloze: around.join(GAP), answer, accepted: [accepted], wrong: wrong.slice(0, choices) }),
  )
  .filter(({ question, cloze }) => question.length <= 95 && cloze.length <= 95);

const awkwardWorksheet = fc
  .tuple(
    fc.uniqueArray(awkwardItem, {
      minLength: 1,
      maxLength: 6,
      selector: ({ kind, question, cloze }) => (kind === 'blank' ? cloze : question).normalize(),
    }),
    awkward,
  )
  .map(([items, title]) => worksheetOf(items, title));

/** Writes seeded worksheets of awkward text, all of which every format can hold. */
export function forAwkwardWorksheets(
  format: Format,
  check: (bytes: Buffer, worksheet: Worksheet) => void | Promise<void>,
  numRuns = 100,
) {
  const property = fc.asyncProperty(awkwardWorksheet, async (worksheet) => {
    await check(Buffer.from((await writeWorksheet(worksheet, format)).bytes), worksheet);
  });
  return fc.assert(property, { seed: 5, numRuns, examples: [[THREE_KINDS]] });
}
