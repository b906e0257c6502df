/** The one way out: a worksheet to a file, with the questions that the format could not hold and why. */

import type { Item, Worksheet } from '../../worksheet/worksheet.ts';
import { oneLine, printable, type WriteOptions, type Writer } from './writer.ts';

export type { WriteOptions } from './writer.ts';

export interface FormatInfo {
  readonly label: string;
  /** What to do with the file. */
  readonly hint: string;
  readonly extension: string;
  readonly type: string;
  /** It is a paper handout, and takes `WriteOptions`. */
  readonly passage: boolean;
}

const OFFICE = 'application/vnd.openxmlformats-officedocument';

export const FORMATS = {
  print: {
    label: 'Print',
    hint: 'A student sheet, and an answer key on its own page.',
    extension: '.html',
    type: 'text/html',
    passage: true,
  },
  docx: {
    label: 'Word',
    hint: 'The sheet and the key, to edit in Word, Google Docs or LibreOffice.',
    extension: '.docx',
    type: `${OFFICE}.wordprocessingml.document`,
    passage: true,
  },
  gift: {
    label: 'Moodle GIFT',
    hint: 'In Moodle: Question bank, Import, GIFT format.',
    extension: '.gift.txt',
    type: 'text/plain',
    passage: false,
  },
  moodle: {
    label: 'Moodle XML',
    hint: 'In Moodle: Question bank, Import, Moodle XML format.',
    extension: '.moodle.xml',
    type: 'application/xml',
    passage: false,
  },
  qti: {
    label: 'Canvas (QTI 1.2)',
    hint: 'In Canvas: Settings, Import Course Content, QTI .zip file.',
    extension: '.qti.zip',
    type: 'application/zip',
    passage: false,
  },
  kahoot: {
    label: 'Kahoot',
    hint: 'In Kahoot: Add question, Import spreadsheet. Multiple choice only.',
    extension: '.kahoot.xlsx',
    type: `${OFFICE}.spreadsheetml.sheet`,
    passage: false,
  },
  anki: {
    label: 'Anki',
    hint: 'In Anki: File, Import.',
    extension: '.anki.txt',
    type: 'text/plain',
    passage: false,
  },
  quizlet: {
    label: 'Quizlet',
    hint: 'In Quizlet: make a set, choose Import, and paste the text.',
    extension: '.quizlet.txt',
    type: 'text/plain',
    passage: false,
  },
  csv: {
    label: 'CSV',
    hint: 'For a spreadsheet, or to fine-tune on.',
    extension: '.csv',
    type: 'text/csv',
    passage: false,
  },
  json: { label: 'JSON', hint: 'For other programs.', extension: '.json', type: 'application/json', passage: false },
} as const satisfies Record<string, FormatInfo>;

export type Format = keyof typeof FORMATS;

const WRITERS: Record<Format, () => Promise<{ writer: Writer }>> = {
  print: () => import('./print.ts'),
  docx: () => import('./word.ts'),
  gift: () => import('./gift.ts'),
  moodle: () => import('./moodle-xml.ts'),
  qti: () => import('./qti.ts'),
  kahoot: () => import('./kahoot.ts'),
  anki: () => import('./anki.ts'),
  quizlet: () => import('./quizlet.ts'),
  csv: () => import('./csv.ts'),
  json: () => import('./json.ts'),
};

export interface LeftOut {
  readonly id: string;
  /** Its number in the worksheet, from 1. */
  readonly number: number;
  readonly reason: string;
}

export interface Written {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** How many questions the file holds. */
  readonly count: number;
  readonly leftOut: readonly LeftOut[];
  readonly notes: readonly string[];
}

export async function writeWorksheet(
  worksheet: Worksheet,
  format: Format,
  options: WriteOptions = {},
): Promise<Written> {
  const { writer } = await WRITERS[format]();
  const items: Item[] = [];
  const leftOut: LeftOut[] = [];
  for (const [index, typed] of worksheet.items.entries()) {
    const item = writer.verbatim ? typed : printableItem(typed);
    const reason = writer.objection?.(item, items);
    if (reason) leftOut.push({ id: item.id, number: index + 1, reason });
    else items.push(item);
  }

  const title = oneLine(printable(worksheet.title)) || 'Worksheet';
  const kept = { ...worksheet, title, items };
  const content = await writer.write(kept, options);
  const { extension, type, passage } = FORMATS[format];
  return {
    name: fileStem(title) + (passage && options.parts === 'key' ? ' (answer key)' : '') + extension,
    type,
    bytes: typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content),
    count: items.length,
    leftOut,
    notes: writer.notes?.(kept, options) ?? [],
  };
}

function printableItem(item: Item): Item {
  return {
    ...item,
    question: printable(item.question),
    cloze: printable(item.cloze),
    answer: printable(item.answer),
    accepted: item.accepted.map(printable),
    wrong: item.wrong.map(printable),
  };
}

/** A name that Windows, macOS and Linux all take. */
function fileStem(title: string): string {
  const safe = oneLine([...title.replace(/[\\/:*?"<>|]/g, ' ')].slice(0, 50).join('')).replace(/^[. ]+|[. ]+$/g, '');
  return /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(safe) ? `${safe} worksheet`.trim() : safe;
}
