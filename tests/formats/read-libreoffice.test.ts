// The files were saved by LibreOffice 7.4 from the sources beside them: `soffice --convert-to docx handout.fodt`, and so on.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read/read.ts';
import { outline } from '../text/outline.ts';

const read = (name: string) => readDocument(name, readFileSync(`tests/fixtures/libreoffice/${name}`));
const LIST = ['- Plant cells', '  - A wall', '    - Made of cellulose', '  - A vacuole', '- Animal cells'];
const TABLE = ['Cell', 'Width', 'Egg', '0.1 mm'];
const BOX = 'Hooke named cells after the rooms of monks.';
const AROUND_BOX = expect.stringMatching(
  /^Every living .* divided in two, so that .* a body with many .* long life\.$/,
);

test.each([
  ['handout.docx', [BOX, AROUND_BOX], 'Red blood cells have none.'],
  ['handout.pdf', [AROUND_BOX, BOX], '1 Red blood cells have none.'],
])('%s is read as it was written', async (name, boxed, footnote) => {
  expect(outline(await read(name))).toEqual([
    '# Cells',
    'The *nucleus* holds the genes of a cell.',
    'A cell is 8 μm wide, weighs 10⁻⁹ grams and gives off CO₂. Skin covers 2 metres².',
    'Add 2 1/2 cups of water. The side is √(x² + 9) long.',
    '## Kinds of cell',
    ...LIST,
    ...boxed,
    ...TABLE,
    footnote,
  ]);
});

test('slides.pptx is read as it was written, from the top of each slide down', async () => {
  const result = await read('slides.pptx');
  expect(outline(result)).toEqual([
    '# Kinds of cell',
    ...LIST,
    'Only plant cells have a wall.',
    '# Sizes',
    'A *microbe* weighs 10⁻¹² grams.',
    ...TABLE,
    'r = d/2',
  ]);
  expect(result.notes).toEqual(['Hidden slides are left out: slide 2.']);
});
