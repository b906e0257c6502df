import { expect, test } from 'vitest';
import { readDocument } from '../../src/formats/read/read.ts';
import { occurrences } from '../../src/text/find.ts';
import { ParsedText } from '../../src/text/parsed-text.ts';
import { windowAround } from '../../src/text/window.ts';
import { tokenizer } from './tokenizer.ts';

const NOTES = `# Cell parts

- Mitochondria: the power stations
  - Release energy from glucose
- Can be seen with a microscope.

## Key terms

- Osmosis: the movement of water

Plant cells also have:

1. A wall of cellulose

All cells come from other cells.`;

function read({ text, structure }, answer) {
  const parsed = new ParsedText(text, undefined, structure);
  const window = windowAround(tokenizer, parsed, occurrences(text, answer)[0], { window: 96, longestWindow: 128 });
  const spell = (tokens) => tokens.map((token) => (token.spaced ? ' ' : '') + token.text).join('');
  expect(spell(window.tokens.slice(window.answer.start, window.answer.end)).trim()).toBe(answer);
  return spell(window.tokens).trim();
}

test.each([
  ['glucose', 'Mitochondria: Release energy from glucose.'],
  ['a microscope', 'Cell parts: Can be seen with a microscope.'],
  ['Osmosis', 'Cell parts: Osmosis: the movement of water.'],
  ['cellulose', 'Plant cells also have: A wall of cellulose.'],
  ['other cells', 'All cells come from other cells.'],
])('in typed notes and in a file alike, the model reads %j in %j', async (answer, sentence) => {
  const file = await readDocument('notes.md', new TextEncoder().encode(NOTES));
  expect(file.text).not.toContain('- ');
  expect([read({ text: NOTES }, answer), read(file, answer)]).toEqual([sentence, sentence]);
});
