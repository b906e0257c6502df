import type { Span } from '../../text/span.ts';
import { followEdit, NO_STRUCTURE, type StructuredText } from '../../text/structure.ts';

export interface Pasted extends StructuredText {
  /** What could not be read. */
  readonly notes: readonly string[];
}

/** Reads what is pasted or dropped. Text that was copied from the passage itself keeps its structure. */
export class Clipboard {
  #copied: StructuredText | undefined;

  copy({ text, structure }: StructuredText, { start, end }: Span): void {
    const head = text.slice(0, end);
    const withoutTail = followEdit(structure, { start: end, end: text.length, text: '' }, head);
    const copied = head.slice(start);
    this.#copied = { text: copied, structure: followEdit(withoutTail, { start: 0, end: start, text: '' }, copied) };
  }

  /** Plain text is given at once, so that a key pressed straight after the paste lands behind it. */
  read(data: DataTransfer): Pasted | Promise<Pasted> {
    const html = data.getData('text/html');
    const text = data.getData('text/plain').replace(/\r\n?/g, '\n');
    if (html) return import('../../formats/read/paste.ts').then(({ readPasted }) => readPasted(html, text));
    return { text, structure: text === this.#copied?.text ? this.#copied.structure : NO_STRUCTURE, notes: [] };
  }
}
