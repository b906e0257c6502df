import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textAt } from '../../src/text/span.ts';
import { applySplice } from '../../src/text/splice.ts';
import { runsOf } from '../../src/ui/passage/marks.ts';
import { cutIntoParts } from '../../src/ui/passage/parts.ts';
import { PassageController } from '../../src/ui/passage/passage-controller.ts';
import { follow, typedSplice } from '../../src/ui/passage/spans.ts';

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

test('typing before or after a highlight never changes its words, even where the text repeats', () => {
  fc.assert(
    fc.property(prose, prose, prose, fc.boolean(), (before, after, typed, inFront) => {
      const text = `${before}aBa${after}`;
      const span = { start: before.length, end: before.length + 3 };
      const at = inFront ? span.start : span.end;
      const splice = typedSplice(text, applySplice(text, { start: at, end: at, text: typed }), at + typed.length);
      const shift = inFront ? typed.length : 0;
      expect(follow(span, splice)).toEqual({ start: span.start + shift, end: span.end + shift });
    }),
    seeded,
  );
});

test('a highlight takes in letters typed on to it, and goes when its words are deleted', () => {
  const passage = opened('He picked one pear today.', 'pear');
  passage.edits.type('What did he pick?');
  passage.change({ start: 18, end: 18, text: 's' });
  expect(textAt(passage.text, passage.answer)).toBe('pears');
  expect(passage.edits.shown.text).toBe('What did he pick?');
  passage.change({ start: 13, end: 19, text: '' });
  expect(passage.answer).toBeUndefined();
});

test('typing in one part of a book leaves the other parts and a highlight in them as they were', () => {
  const passage = opened(`${'Some words here.\n\n'.repeat(3000)}The end is near.`, 'end');
  const lastPart = textAt(passage.text, passage.context);
  passage.turnTo(0);
  passage.change({ start: 0, end: 4, text: 'A few more' });
  expect(textAt(passage.text, passage.answer)).toBe('end');
  expect(textAt(passage.text, passage.context)).toBe(lastPart);
});

test('overlapping marks are cut into runs, and what lies outside the text is ignored', () => {
  const marks = [
    { start: -5, end: 6, kind: 'second' },
    { start: 4, end: 8, kind: 'answer' },
    { start: 12, end: 20, kind: 'found' },
  ];
  const runs = runsOf(10, marks).map(({ start, end, marks }) => `${start}-${end} ${marks.map(({ kind }) => kind)}`);
  expect(runs).toEqual(['0-4 second', '4-6 second,answer', '6-8 answer', '8-10 ']);
});
