import { expect, test } from 'vitest';
import { countPages, readDocument } from '../../src/formats/read/read.ts';
import { outline } from '../text/outline.ts';
import { pptxOf, shape, slideText } from './files.ts';

const title = (text: string) => shape(slideText(text), 'type="title"');
const DECK = pptxOf(
  [
    { shapes: shape(slideText('Year 7'), 'type="subTitle" idx="9"') + shape(slideText('Rocks'), 'type="ctrTitle"') },
    {
      shapes:
        title('Kinds') +
        shape(
          slideText('Igneous', 0, 'b="1"') + slideText('Basalt', 1) + slideText('Chalk', 1, 'strike="sngStrike"'),
          'idx="1"',
        ) +
        shape(slideText('Lava cools fast.'), 'idx="2"') +
        shape(slideText('2'), 'type="sldNum"'),
      notes: shape(slideText('Pass the samples round.'), 'type="body"') + shape(slideText('2'), 'type="sldNum"'),
    },
    { shapes: '<p:pic/>' },
    { shapes: `${title('Ages')}<p:graphicFrame><a:graphic><c:chart r:id="chart"/></a:graphic></p:graphicFrame>` },
  ],
  shape('<a:lstStyle><a:lvl1pPr><a:buNone/></a:lvl1pPr></a:lstStyle>', 'idx="2"'),
);

test('slides come in the order of the talk, each with its title first and its notes last', async () => {
  const result = await readDocument('a.pptx', DECK);
  expect(outline(result)).toEqual([
    '# Rocks',
    'Year 7',
    '# Kinds',
    '- *Igneous*',
    '  - Basalt',
    'Lava cools fast.',
    'Pass the samples round.',
    '# Ages',
    '[unreadable chart]',
  ]);
  expect(result).toMatchObject({
    title: 'Rocks',
    pageCount: 4,
    notes: [expect.stringContaining('1 chart'), expect.stringContaining('no text on slide 3')],
  });
});

test('a range of slides is read alone', async () => {
  expect(await countPages('a.pptx', DECK)).toBe(4);
  expect((await readDocument('a.pptx', DECK, { pages: { first: 1, last: 1 } })).text).toBe('Rocks\n\nYear 7');
  await expect(readDocument('a.pptx', DECK, { pages: { first: 5, last: 6 } })).rejects.toThrow('There is no slide 5');
});

test('the limit on length holds for slides', async () => {
  const long = pptxOf(Array(3).fill({ shapes: shape(slideText('word '.repeat(140_000))) }));
  await expect(readDocument('a.pptx', long)).rejects.toThrow('2 million characters');
});
