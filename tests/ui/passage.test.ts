import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textAt } from '../../src/text/span.ts';
import { cutIntoParts } from '../../src/ui/passage/parts.ts';
import { PassageController } from '../../src/ui/passage/passage-controller.ts';

const seeded = { seed: 7, numRuns: 200 };
const prose = fc.string({
  unit: fc.constantFrom('a', 'B', ' ', '. ', '\n', '\n\n', '🌋'),
  maxLength: 200,
  size: 'max',
});

function opened(text, words) {
  const passage = new PassageController({ requestUpdate() {} });
  passage.open({ title: '', text });
  passage.select({ start: text.lastIndexOf(words), end: text.lastIndexOf(words) + words.length });
  return passage;
}

test('parts cover the text exactly, stay short and split no character', () => {
  fc.assert(
    fc.property(prose, fc.integer({ min: 4, max: 30 }), (text, size) => {
      const parts = cutIntoParts(text, size).map((part) => textAt(text, part));
      expect(parts.join('')).toBe(text);
      expect(parts.every((part) => part.length <= 2 * size && part.isWellFormed())).toBe(true);
    }),
    seeded,
  );
});

test('a part ends at a paragraph where it can', () => {
  const text = 'One two. Three.\n\nFour. Five six seven. Eight nine ten eleven twelve.';
  expect(textAt(text, cutIntoParts(text, 26)[0])).toBe('One two. Three.\n\n');
});

test('a highlight takes in letters typed on to it, but no further word, and goes when its words are deleted', () => {
  const passage = opened('He picked one pear today.', 'pear');
  for (const [n, text] of [...'s and figs'].entries()) passage.change({ start: 18 + n, end: 18 + n, text });
  for (const [n, text] of [...'pear or '].entries()) passage.change({ start: 14 + n, end: 14 + n, text });
  expect(passage.text).toBe('He picked one pear or pears and figs today.');
  expect(passage.answer).toEqual({ start: 22, end: 27 });
  passage.change({ start: 21, end: 27, text: '' });
  expect(passage.answer).toBeUndefined();
});

test('Undo takes any edits back to the first text, and Redo makes them again', () => {
  const edit = fc.tuple(fc.nat(12), fc.nat(2), fc.constantFrom('', '', 'a', 'b', 'two words'));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
      const passage = opened('One pear.', 'pear');
      for (const [at, length, text] of edits) {
        const start = Math.min(at, passage.text.length);
        passage.change({ start, end: Math.min(start + length, passage.text.length), text });
      }
      const edited = passage.text;
      for (const _ of edits) passage.travel('undo');
      expect(passage.text).toBe('One pear.');
      for (const _ of edits) passage.travel('redo');
      expect(passage.text).toBe(edited);
    }),
    seeded,
  );
});

test('typing in one part of a book leaves the other parts and a highlight in them as they were', () => {
  const passage = opened(`${'Some words here.\n\n'.repeat(3000)}The end is near.`, 'end');
  const lastPart = textAt(passage.text, passage.context);
  passage.turnTo(0);
  passage.change({ start: 0, end: 4, text: 'A few more' });
  expect(textAt(passage.text, passage.answer)).toBe('end');
  expect(textAt(passage.text, passage.context)).toBe(lastPart);
});
