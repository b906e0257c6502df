/** Puts a question about a school passage back into its whole section, which is the text that a quiz would see. */

import { readJsonLines } from '../../bench/usable/json-lines.ts';
import { TaggedText } from '../../src/english/tagged-text.ts';
import { ParsedText } from '../../src/text/parsed-text.ts';
import type { Span } from '../../src/text/span.ts';

/** `start` and `end` are in the passage's code points. */
export interface Asked extends Span {
  readonly passage: string;
  readonly question: string;
}

interface Passage {
  readonly id: string;
  readonly split: string;
  readonly text: string;
}

export const sectionOf = (id: string): string => id.split('/', 2).join('/');

/** Of the train split only. */
export class Sections {
  readonly #passages = new Map<string, Passage[]>();
  #last: { section: string; tagged: TaggedText } | undefined;

  static async read(path: string): Promise<Sections> {
    const sections = new Sections();
    for (const passage of await readJsonLines<Passage>(path)) {
      const section = sectionOf(passage.id);
      if (passage.split === 'train') sections.#passages.set(section, [...sections.#of(section), passage]);
    }
    return sections;
  }

  textOf(passage: string): string | undefined {
    return this.#of(passage).find(({ id }) => id === passage)?.text;
  }

  /** The last section stays tagged, so ask in the order of the ids. */
  tagged(id: string): TaggedText {
    const section = sectionOf(id);
    if (this.#last?.section !== section) {
      const text = this.#of(id).map((passage) => passage.text);
      this.#last = { section, tagged: new TaggedText(new ParsedText(text.join('\n\n'))) };
    }
    return this.#last.tagged;
  }

  /** Where an answer stands in its section. */
  spanOf({ passage, start, end }: Asked): Span {
    const text = this.textOf(passage) ?? '';
    const at = (points: number): number =>
      this.tagged(passage).text.indexOf(text) + [...text].slice(0, points).join('').length;
    return { start: at(start), end: at(end) };
  }

  #of(id: string): Passage[] {
    return this.#passages.get(sectionOf(id)) ?? [];
  }
}
