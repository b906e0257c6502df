/** What every reader makes of its file: blocks of formatted runs, which `assemble` turns into text and structure. */

import { type UnreadableKind, unreadableMark } from '../../text/structure.ts';
import { checkElements, checkLength, checkRawLength } from './document.ts';
import { withPlainLetters } from './symbols.ts';

export interface Format {
  readonly bold?: boolean;
  /** In italics, underlined or highlighted. */
  readonly emphasised?: boolean;
  readonly script?: 'raised' | 'lowered';
}

export interface Run extends Format {
  /** A line break is `\n`. */
  readonly text: string;
  readonly kind?: 'equation' | 'picture';
}

export interface Role {
  /** A heading's level. */
  readonly heading?: number;
  /** Set anywhere inside a list. Only its order counts: a larger number is further in. */
  readonly depth?: number;
  readonly isItem?: boolean;
  readonly isCell?: boolean;
  /** In small type at the foot of a page, where notes stand. */
  readonly isSmallPrint?: boolean;
}

/** A paragraph, a heading, a list item or a table's cell. */
export interface Block extends Role {
  readonly runs: Run[];
}

/** It is marked as unreadable only where it stands for words of a sentence. */
export const PICTURE: Run = { text: unreadableMark('picture'), kind: 'picture' };

export function unreadable(kind: UnreadableKind): Run {
  return { text: unreadableMark(kind) };
}

/** An equation's text is undefined if it could not be read. */
export function equation(text: string | undefined): Run {
  return text === undefined ? unreadable('equation') : { text, kind: 'equation' };
}

export function textOf(runs: readonly Run[]): string {
  return runs.map((run) => run.text).join('');
}

/** Adds a run to others, as part of the last one where they look the same. */
export function appendRun(runs: Run[], run: Run): void {
  const last = runs.at(-1);
  const isSame =
    last &&
    !last.kind &&
    !run.kind &&
    !last.bold === !run.bold &&
    !last.emphasised === !run.emphasised &&
    last.script === run.script;
  if (isSame) runs[runs.length - 1] = { ...last, text: last.text + run.text };
  else runs.push(run);
}

/** A block counts as two runs. */
const MOST_RUNS = 800_000;

/** Gathers a document's blocks, and stops at the limit on its length. A block joins the list with its first word. */
export class BlockList {
  readonly blocks: Block[] = [];
  #characters = 0;
  #runs = 0;
  #endsInSpace = false;

  get characters(): number {
    return this.#characters;
  }

  add(block: Block, run: Run): void {
    checkRawLength(run.text);
    const text = withPlainLetters(run.text.normalize())
      .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
      .replace(/[^\S\n]+/g, ' ');
    const isBlank = !text.trim();
    if (!text || ((isBlank || run.kind === 'picture') && block.runs.length === 0)) return;
    if (text === ' ' && this.#endsInSpace && block === this.blocks.at(-1)) return;
    this.#endsInSpace = text.endsWith(' ');
    const before = block.runs.length;
    if (before === 0) this.blocks.push(block);
    appendRun(block.runs, { ...run, text });
    this.#characters += text.length;
    this.#runs += before === 0 ? 3 : block.runs.length - before;
    checkLength(this.#characters);
    checkElements(this.#runs, MOST_RUNS);
  }
}
