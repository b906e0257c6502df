/**
 * Anki's text import: notes of two fields, in a deck named after the worksheet. No note type is named, since even the
 * standard ones have other names in other languages.
 */

import type { Listed } from '../../worksheet/outline.ts';
import { cardsOf, frontsOfCards, noCard } from './cards.ts';
import { asHtml } from './markup.ts';
import type { Writer } from './writer.ts';

const frontsOf = (question: Listed): string[] => frontsOfCards(question).map((lines) => lines.join('\n').normalize());

export const writer: Writer = {
  dropsSections: true,

  objection(question, earlier, options) {
    const fronts = frontsOf(question);
    const isRepeat = earlier.flatMap(frontsOf).some((front) => fronts.includes(front));
    return (
      noCard(question, options) ??
      (isRepeat ? 'An earlier card has the same front, and Anki would merge them.' : undefined)
    );
  },

  write({ title, questions }) {
    // Two colons would make a deck inside a deck.
    const header = ['#separator:tab', '#html:true', `#deck:${title.replace(/:{2,}/g, ':')}`];
    const notes = questions.flatMap(cardsOf).map(({ front, back }) => `${field(front.join('\n'))}\t${field(back)}`);
    return `${[...header, ...notes].join('\n')}\n`;
  },
};

/** Always quoted, so that a tab stays in its field and a "#" opens no comment. "[sound:…]" would play a file. */
function field(text: string): string {
  return `"${asHtml(text).replaceAll('[', '&#91;')}"`;
}
