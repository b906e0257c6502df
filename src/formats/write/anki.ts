/** Anki's text import: Basic notes, in a deck named after the worksheet. */

import { type Item, promptOf } from '../../worksheet/worksheet.ts';
import { asHtml } from './markup.ts';
import { answerKeyOf, letteredChoices, unmarkable, type Writer } from './writer.ts';

export const writer: Writer = {
  objection(item, earlier) {
    const own = front(item).normalize();
    const isRepeat = earlier.some((other) => front(other).normalize() === own);
    return unmarkable(item) ?? (isRepeat ? 'An earlier question is the same, and Anki would merge them.' : undefined);
  },

  write({ title, items }) {
    // Two colons would make a deck inside a deck.
    const header = ['#separator:tab', '#html:true', '#notetype:Basic', `#deck:${title.replace(/:{2,}/g, ':')}`];
    const notes = items.map((item) => `${field(front(item))}\t${field(answerKeyOf(item))}`);
    return `${[...header, ...notes].join('\n')}\n`;
  },
};

function front(item: Item): string {
  return [promptOf(item), ...letteredChoices(item)].join('\n');
}

/** Always quoted, so that a tab stays in its field and a "#" opens no comment. "[sound:…]" would play a file. */
function field(text: string): string {
  return `"${asHtml(text).replaceAll('[', '&#91;')}"`;
}
