/** Paragraphs to blocks. Larger type makes a heading, and an indent puts an item under another. */

import { appendRun, type Block, type Role, type Run } from '../blocks.ts';
import { BULLET } from '../symbols.ts';
import { bodySize } from './geometry.ts';
import { lineJoiner } from './hyphens.ts';
import { NUMBERING } from './lines.ts';
import type { Paragraph } from './paragraphs.ts';

const LONGEST_HEADING = 120;

/** Gives a function that makes a block of any of a document's paragraphs. */
export function blockMaker(paragraphs: readonly Paragraph[]): (paragraph: Paragraph) => Block {
  const lines = paragraphs.flat();
  const body = bodySize(lines);
  const join = lineJoiner(lines.map((line) => line.text));
  const headingSize = (paragraph: Paragraph): number | undefined => {
    const text = paragraph.map((line) => line.text).join(' ');
    const size = Math.round(paragraph[0]?.size ?? 0);
    const isTitle =
      text.length < LONGEST_HEADING && /\p{L}{2}/u.test(text) && !BULLET.test(text) && !/\p{Ll}[.,;]$/u.test(text);
    return isTitle && size > 1.12 * body && !paragraph[0]?.isCell ? size : undefined;
  };
  const sizes = [...new Set(paragraphs.flatMap((paragraph) => headingSize(paragraph) ?? []))].sort((a, b) => b - a);

  function roleOf(paragraph: Paragraph): Role {
    const [first] = paragraph;
    const size = headingSize(paragraph);
    if (!first || size) return { heading: sizes.indexOf(size ?? 0) + 1 };
    const isSmallPrint = first.size < 0.92 * body && !first.isCell;
    const isBoldTitle = first.runs.every((run) => run.bold || !run.text.trim());
    const isItem = BULLET.test(first.text) || (NUMBERING.test(first.text) && !isBoldTitle && !isSmallPrint);
    return { isCell: first.isCell, isSmallPrint, ...(isItem && { isItem, depth: Math.round(first.indent / body) }) };
  }

  return (paragraph) => {
    const runs: Run[] = [];
    paragraph.forEach((line, index) => {
      const next = paragraph[index + 1];
      const joint = next ? join(line.text, next.text) : 'as is';
      const last = line.runs.length - 1;
      for (const [at, run] of line.runs.entries()) {
        appendRun(runs, joint === 'without hyphen' && at === last ? { ...run, text: run.text.slice(0, -1) } : run);
      }
      const { bold, emphasised } = line.runs[last] ?? {};
      if (joint === 'with space') appendRun(runs, { text: ' ', bold, emphasised });
    });
    return { ...roleOf(paragraph), runs };
  };
}
