/** The handout as a Word file. Styles and real lists carry the layout, so a question added in Word renumbers the rest. */

import {
  Document,
  Footer,
  HeadingLevel,
  type ILevelsOptions,
  type IParagraphOptions,
  type IStylesOptions,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TextRun,
} from 'docx';
import { choicesOf, type Item, promptOf, type Worksheet } from '../../worksheet/worksheet.ts';
import {
  alsoAccepted,
  answerLines,
  handoutNotes,
  instructions,
  OPEN_ANSWER,
  type Reading,
  readings,
  withWideGaps,
} from './handout.ts';
import { answerKeyOf, unaskable, type WriteOptions, type Writer } from './writer.ts';

// Lengths are in twentieths of a point, and sizes of type in half points. The page is A4.
const MARGIN = 1134;
const WIDTH = 11906 - 2 * MARGIN;
const INDENT = 480;

const heading = (size: number, before: number, outlineLevel: number) => ({
  run: { size, bold: true, color: '000000' },
  paragraph: { keepNext: true, outlineLevel, spacing: { before, after: 120 } },
});

const STYLES: IStylesOptions = {
  default: {
    document: { run: { font: 'Calibri', size: 23 } },
    heading1: heading(40, 0, 0),
    heading2: heading(27, 320, 1),
    heading3: heading(23, 200, 2),
  },
  paragraphStyles: [
    { id: 'Instructions', name: 'Instructions', run: { italics: true }, paragraph: { spacing: { after: 200 } } },
    { id: 'Passage', name: 'Passage', paragraph: { spacing: { after: 140, line: 271, lineRule: 'auto' } } },
    { id: 'Question', name: 'Question', paragraph: { keepLines: true, spacing: { before: 260 } } },
    { id: 'Choice', name: 'Choice', paragraph: { keepLines: true, spacing: { before: 70 } } },
    {
      id: 'AnswerLine',
      name: 'Answer Line',
      paragraph: { keepLines: true, indent: { left: INDENT }, spacing: { line: 480, lineRule: 'exact' } },
    },
    { id: 'Answer', name: 'Answer', run: { bold: true }, paragraph: { keepNext: true, spacing: { before: 180 } } },
    { id: 'Aside', name: 'Aside', run: { size: 20, color: '444444' }, paragraph: { indent: { left: INDENT } } },
  ],
};

const LEVELS: ILevelsOptions[] = [
  {
    level: 0,
    format: 'decimal',
    text: '%1.',
    style: { run: { bold: true }, paragraph: { indent: { left: INDENT, hanging: INDENT } } },
  },
  {
    level: 1,
    format: 'upperLetter',
    text: '%2.',
    style: { paragraph: { indent: { left: INDENT + 400, hanging: 400 } } },
  },
];

export const writer: Writer = {
  objection: unaskable,
  notes: handoutNotes,
  async write(worksheet, options) {
    const parts = [
      ...(options.parts === 'key' ? [] : [sheet(worksheet, options)]),
      ...(options.parts === 'sheet' ? [] : [key(worksheet)]),
    ];
    const pageNumber = new TextRun({ children: [PageNumber.CURRENT], size: 18 });
    const document = new Document({
      title: worksheet.title,
      creator: 'Askwright',
      lastModifiedBy: 'Askwright',
      styles: STYLES,
      numbering: { config: ['questions', 'key'].map((reference) => ({ reference, levels: LEVELS })) },
      // Each section starts a page.
      sections: parts.map((children) => ({
        properties: { page: { margin: { top: MARGIN, bottom: MARGIN, left: MARGIN, right: MARGIN } } },
        footers: {
          default: new Footer({ children: [new Paragraph({ alignment: 'center', children: [pageNumber] })] }),
        },
        children,
      })),
    });
    return new Uint8Array(await Packer.toArrayBuffer(document));
  },
};

function sheet(worksheet: Worksheet, options: WriteOptions): Paragraph[] {
  const texts = readings(worksheet, options);
  return [
    ruled({ 'Name ': 0.52, '  Class ': 0.75, '  Date ': 1 }, { spacing: { after: 360 } }),
    paragraph(worksheet.title, { heading: HeadingLevel.HEADING_1 }),
    paragraph(instructions(worksheet, texts.length > 0), { style: 'Instructions' }),
    ...texts.flatMap(reading),
    ...(texts.length > 0 ? [paragraph('Questions', { heading: HeadingLevel.HEADING_2 })] : []),
    ...worksheet.items.flatMap(question),
  ];
}

function reading({ title, blocks }: Reading): Paragraph[] {
  return [
    ...(title ? [paragraph(title, { heading: HeadingLevel.HEADING_2 })] : []),
    ...blocks.map(({ text, isHeading }) =>
      paragraph(text, isHeading ? { heading: HeadingLevel.HEADING_3 } : { style: 'Passage' }),
    ),
  ];
}

/** All but the last of a question's paragraphs keep with the next, so no page parts a question from its choices. */
function question(item: Item): Paragraph[] {
  const numbering = { reference: 'questions', level: 0 };
  if (item.kind === 'blank') {
    const spacing = { before: 260, line: 340, lineRule: 'auto' } as const;
    return [paragraph(withWideGaps(item.cloze), { style: 'Question', numbering, spacing })];
  }
  const choices = item.kind === 'choice' ? choicesOf(item) : [];
  const lines = answerLines(item);
  return [
    paragraph(item.question, { style: 'Question', numbering, keepNext: true }),
    ...choices.map((choice, place) =>
      paragraph(choice, {
        style: 'Choice',
        numbering: { ...numbering, level: 1 },
        keepNext: place < choices.length - 1,
      }),
    ),
    ...(lines > 0 ? [ruled({ '': 1 }, { style: 'AnswerLine' }, lines)] : []),
  ];
}

function key({ title, items }: Worksheet): Paragraph[] {
  return [
    paragraph(`Answer key: ${title}`, { heading: HeadingLevel.HEADING_1 }),
    ...items.flatMap((item) => [
      paragraph(answerKeyOf(item) || OPEN_ANSWER, { style: 'Answer', numbering: { reference: 'key', level: 0 } }),
      ...[alsoAccepted(item), promptOf(item)].filter(Boolean).map((text) => paragraph(text, { style: 'Aside' })),
    ]),
  ];
}

function paragraph(text: string, options: IParagraphOptions): Paragraph {
  const children = text.split('\n').map((line, index) => new TextRun({ text: line, break: index > 0 ? 1 : 0 }));
  return new Paragraph({ ...options, children });
}

/** Labels, each with a line to write on that ends at the given share of the page's width. */
function ruled(ends: Readonly<Record<string, number>>, options: IParagraphOptions, rows = 1): Paragraph {
  const row = (_: unknown, index: number) =>
    Object.keys(ends).map((label) => new TextRun({ children: [label, new Tab()], break: index > 0 ? 1 : 0 }));
  return new Paragraph({
    ...options,
    tabStops: Object.values(ends).map((end) => ({
      type: 'left',
      position: Math.round(end * WIDTH),
      leader: 'underscore',
    })),
    children: Array.from({ length: rows }, row).flat(),
  });
}
