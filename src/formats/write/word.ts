/** The handout as a Word file. Styles and real lists carry the layout, so a question added in Word renumbers the rest. */

import {
  Document,
  Footer,
  HeadingLevel,
  type IParagraphOptions,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
} from 'docx';
import type { Group, Listed } from '../../worksheet/outline.ts';
import type { MatchingQuestion } from '../../worksheet/question.ts';
import {
  answerLines,
  type GlossaryPart,
  handoutNotes,
  type KeyPart,
  marksText,
  matchingRows,
  type Part,
  partsOf,
  printedPrompt,
  type SheetPart,
} from './handout.ts';
import type { Block } from './readings.ts';
import { INDENT, LISTS, MARGIN, PAGES, stylesOf } from './word-styles.ts';
import type { Writer } from './writer.ts';

/** Where a part stands in the file. Each has lists of its own, which count from 1. */
interface Frame {
  readonly instance: number;
  /** Between the margins. */
  readonly width: number;
}

const BOX = { style: 'single', size: 6, space: 6 } as const;

export const writer: Writer = {
  notes: handoutNotes,
  async write(outline, options) {
    const size = PAGES[options.paper ?? 'A4'];
    const margin = { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN };
    const document = new Document({
      title: outline.title,
      creator: 'Askwright',
      lastModifiedBy: 'Askwright',
      styles: stylesOf(options.support ?? false),
      numbering: { config: LISTS },
      // Each section starts a page.
      sections: partsOf(outline, options).map((part, instance) => ({
        properties: { page: { size, margin, pageNumbers: { start: 1 } } },
        footers: { default: footer(part) },
        children: contents(part, { instance, width: size.width - 2 * MARGIN }),
      })),
    });
    return new Uint8Array(await Packer.toArrayBuffer(document));
  },
};

function footer({ label }: Part): Footer {
  const run = new TextRun({ children: [label && `${label} · `, PageNumber.CURRENT], size: 18 });
  return new Footer({ children: [new Paragraph({ alignment: 'center', children: [run] })] });
}

function contents(part: Part, frame: Frame): (Paragraph | Table)[] {
  if (part.type === 'sheet') return sheet(part, frame);
  return [...heading(part), ...(part.type === 'key' ? key(part, frame) : glossary(part))];
}

function heading({ title, label }: Part): Paragraph[] {
  return [paragraph(title, { heading: HeadingLevel.HEADING_1 }), ...optional(label, { style: 'Version' })];
}

function sheet(part: SheetPart, frame: Frame): (Paragraph | Table)[] {
  const { total, readings, groups } = part;
  const student: Record<string, number> =
    total === undefined
      ? { 'Name ': 0.52, '  Class ': 0.75, '  Date ': 1 }
      : { 'Name ': 0.36, '  Class ': 0.54, '  Date ': 0.73, '  Marks ': 0.91 };
  const source = optional(part.credit, { style: 'Source' });
  const needsHeading = readings.length > 0 && !groups[0]?.section?.title;
  return [
    ruled(student, frame, { spacing: { after: 360 } }, total === undefined ? '' : ` / ${total}`),
    ...heading(part),
    ...optional(part.instructions, { style: 'Instructions' }),
    ...readings.flatMap(({ title, blocks }) => [
      ...optional(title, { heading: HeadingLevel.HEADING_2 }),
      ...blocks.map((block) => passageBlock(block, part, frame)),
    ]),
    ...(readings.length > 0 ? source : []),
    ...optional(needsHeading ? 'Questions' : '', { heading: HeadingLevel.HEADING_2 }),
    ...groups.flatMap((each) => group(each, part, frame)),
    ...(readings.length > 0 ? [] : source),
  ];
}

function passageBlock(
  { text, runs: parts, number, depth = 0 }: Block,
  part: SheetPart,
  { instance }: Frame,
): Paragraph {
  if (number === undefined) return paragraph(text, { heading: HeadingLevel.HEADING_3 });
  const children = parts.flatMap((each) => runs(each.text, each.bold));
  if (!part.numbersParagraphs) return new Paragraph({ children, style: 'Passage', indent: { left: depth * INDENT } });
  const left = (depth + 1) * INDENT;
  const numbering = { reference: 'paragraphs', level: 0, instance };
  return new Paragraph({ children, style: 'Passage', numbering, indent: { left, hanging: left } });
}

function group({ section, bank, questions }: Group, part: SheetPart, frame: Frame): (Paragraph | Table)[] {
  const words = bank.map((word) => word.replaceAll(' ', '\u00a0')).join(' \u2003\u2003 ');
  return [
    ...optional(section?.title, { heading: HeadingLevel.HEADING_2 }),
    ...optional(section?.instructions, { style: 'Instructions' }),
    ...optional(words, { style: 'WordBank', border: { top: BOX, bottom: BOX, left: BOX, right: BOX } }),
    ...questions.flatMap((each) => question(each, part, frame)),
  ];
}

/** All but the last of a question's paragraphs keep with the next, so no page parts a question from its choices. */
function question(asked: Listed, part: SheetPart, frame: Frame): (Paragraph | Table)[] {
  const { whereToLook, marks } = part.remarksOn(asked);
  const remarks = [whereToLook, marks].filter(Boolean).map((remark) => ` ${remark.replaceAll(' ', '\u00a0')}`);
  const space = answerSpace(asked, frame);
  const prompt = new Paragraph({
    style: 'Question',
    numbering: { reference: 'questions', level: 0, instance: frame.instance },
    keepNext: space.length > 0,
    ...(asked.kind === 'blank' && { spacing: { before: 260, line: 340, lineRule: 'auto' } }),
    children: [...runs(printedPrompt(asked)), ...remarks.map((text) => new TextRun({ text, style: 'Remark' }))],
  });
  return [prompt, ...space];
}

function answerSpace(asked: Listed, frame: Frame): (Paragraph | Table)[] {
  if (asked.kind === 'matching') return [pairs(asked, frame)];
  if (asked.kind === 'truefalse') {
    return [paragraph('☐ True \u2003\u2003 ☐ False', { style: 'Choice', indent: { left: INDENT } })];
  }
  if (asked.kind === 'choice') {
    return asked.choices.map((choice, place) =>
      lettered(choice, frame, { keepNext: place < asked.choices.length - 1 }),
    );
  }
  const count = answerLines(asked);
  return Array.from({ length: count }, (_, line) =>
    ruled({ '': 1 }, frame, { style: 'AnswerLine', keepNext: line < Math.min(count, 6) - 1 }),
  );
}

function lettered(text: string, { instance }: Frame, options: IParagraphOptions): Paragraph {
  return paragraph(text, { ...options, style: 'Choice', numbering: { reference: 'questions', level: 1, instance } });
}

function pairs(asked: MatchingQuestion, frame: Frame): Table {
  const columnWidths = [0.38, 0.62].map((share) => Math.round(share * frame.width));
  const rows = matchingRows(asked).map(({ term, definition }, row) => {
    const keepNext = row < asked.pairs.length - 1;
    const cells = [
      paragraph(`____  ${term}`, { style: 'Choice', keepNext, indent: { left: INDENT } }),
      lettered(definition, frame, { keepNext, indent: { left: 460, hanging: 460 } }),
    ];
    return new TableRow({ cantSplit: true, children: cells.map((cell) => new TableCell({ children: [cell] })) });
  });
  const width = { size: frame.width, type: 'dxa' } as const;
  return new Table({ rows, width, columnWidths, layout: 'fixed', borders: TableBorders.NONE });
}

function key({ total, entries }: KeyPart, { instance }: Frame): Paragraph[] {
  return [
    ...optional(total === undefined ? '' : `Total: ${marksText(total)}`, {}),
    ...entries.flatMap(({ answer, asides }) => [
      paragraph(answer, { style: 'Answer', numbering: { reference: 'questions', level: 0, instance } }),
      ...asides.map((text) => paragraph(text, { style: 'Aside' })),
    ]),
  ];
}

function glossary({ pairs }: GlossaryPart): Paragraph[] {
  return pairs.map(
    ({ term, definition }) =>
      new Paragraph({
        style: 'Glossary',
        children: [new TextRun({ text: term, bold: true }), ...runs(`: ${definition}`)],
      }),
  );
}

function runs(text: string, bold = false): TextRun[] {
  return text
    .split('\n')
    .map((line, index) => new TextRun({ text: line, break: index > 0 ? 1 : 0, ...(bold && { bold }) }));
}

function paragraph(text: string, options: IParagraphOptions): Paragraph {
  return new Paragraph({ ...options, children: runs(text) });
}

function optional(text: string | undefined, options: IParagraphOptions): Paragraph[] {
  return text ? [paragraph(text, options)] : [];
}

/** Labels, each with a line to write on that ends at the given share of the page's width. */
function ruled(ends: Record<string, number>, { width }: Frame, options: IParagraphOptions, after = ''): Paragraph {
  return new Paragraph({
    ...options,
    tabStops: Object.values(ends).map((end) => ({
      type: 'left',
      position: Math.round(end * width),
      leader: 'underscore',
    })),
    children: [...Object.keys(ends).map((label) => new TextRun({ children: [label, new Tab()] })), new TextRun(after)],
  });
}
