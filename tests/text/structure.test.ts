import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySplice } from '../../src/text/splice.ts';
import { followEdit, NO_STRUCTURE } from '../../src/text/structure.ts';
import { outline } from './outline.ts';

const TEXT = 'Cells\n\nThe nucleus is small.\n\nParts\n\nWall\n\nCellulose';
const at = (words, text = TEXT) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length });
const STRUCTURE = {
  ...NO_STRUCTURE,
  headings: [{ ...at('Cells'), level: 1 }],
  terms: [at('nucleus')],
  items: [at('Parts'), { ...at('Wall'), parent: 0 }, { ...at('Cellulose'), parent: 1 }],
};
const BEFORE = '# Cells|The *nucleus* is small.|- Parts|  - Wall|    - Cellulose';

/** `where` shows the replaced text between « and ». */
function edit(where, text, pasted?) {
  const start = at(where.replace(/[«»]/g, '')).start + where.indexOf('«');
  const splice = { start, end: start + where.indexOf('»') - where.indexOf('«') - 1, text };
  const edited = applySplice(TEXT, splice);
  return outline({ text: edited, structure: followEdit(STRUCTURE, splice, edited, pasted) }).join('|');
}

test.each([
  ['typing at the start of a heading', '«»Cells', 'Plant ', '# Cells', '# Plant Cells'],
  ['typing at its end', 'Cells«»', ' today', '# Cells', '# Cells today'],
  ['retyping it', '«Cells»', 'Life', '# Cells', '# Life'],
  ['a new line above it', '«»Cells', 'Hello\n\n', '# Cells', 'Hello|# Cells'],
  ['a new line after it', 'Cells«»', '\n\nHello', '# Cells', '# Cells|Hello'],
  ['a break inside it', 'Ce«»lls', '\n\n', '# Cells', '# Ce|lls'],
  ['deleting it', '«Cells\n\n»', '', '# Cells|', ''],
  ['typing inside a term', 'nucle«»us', 'ol', '*nucleus*', '*nucleolus*'],
  ['typing after a term', 'nucleus«»', ' here', '*nucleus*', '*nucleus* here'],
  ['replacing a term', '«nucleus»', 'wall', '*nucleus*', 'wall'],
  ['cutting across a term', 'nucle«us is»', 'i are', '*nucleus* is', '*nucle*i are'],
  ['deleting a parent', '«Wall\n\n»', '', '  - Wall|    - Cellulose', '  - Cellulose'],
  ['joining two items', 'Parts«\n\n»', ': ', '- Parts|  - Wall|    -', '- Parts: Wall|  -'],
])('the structure follows %s', (_, where, typed, from, to) => {
  expect(edit(where, typed)).toBe(BEFORE.replace(from, to));
});

test('a pasted list keeps its own parents among the items that were there', () => {
  const text = 'Sap\n\nSugar\n\n';
  const pasted = { ...NO_STRUCTURE, items: [at('Sap', text), { ...at('Sugar', text), parent: 0 }] };
  expect(edit('«»Parts', text, pasted)).toBe(BEFORE.replace('- Parts', '- Sap|  - Sugar|- Parts'));
});

test('after any edits, spans are in order, inside the text and on whole lines, and parents come first', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.string({ unit: fc.constantFrom('a', ' ', '\n') })));
  const property = fc.property(edits, (steps) => {
    let [text, structure] = [TEXT, STRUCTURE];
    for (const [place, length, typed] of steps) {
      const start = place % (text.length + 1);
      const splice = { start, end: Math.min(text.length, start + length), text: typed };
      text = applySplice(text, splice);
      structure = followEdit(structure, splice, text);
    }
    const lines = [...structure.headings, ...structure.items];
    for (const spans of [lines, structure.terms]) {
      const ends = spans.flatMap(({ start, end }) => [start, end - 0.5]);
      expect([0, ...ends, text.length]).toEqual([0, ...ends, text.length].sort((a, b) => a - b));
    }
    for (const { start, end } of lines) expect((text[start - 1] ?? '\n') + (text[end] ?? '\n')).toBe('\n\n');
    for (const [index, { parent = -1 }] of structure.items.entries()) expect(parent).toBeLessThan(index);
  });
  fc.assert(property, { seed: 1 });
});
