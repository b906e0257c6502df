/** The formats that a worksheet can be written in, and what to tell a teacher about each. */

import type { WriteOptions } from './writer.ts';

export interface FormatInfo {
  readonly label: string;
  /** What to do with the file, a step a line. */
  readonly hint: string;
  readonly extension: string;
  readonly type: string;
  /** The options that make a difference to it. */
  readonly options: readonly (keyof WriteOptions)[];
}

const OFFICE = 'application/vnd.openxmlformats-officedocument';
const SPREADSHEET = `${OFFICE}.spreadsheetml.sheet`;
const PAPER = ['parts', 'versions', 'paper', 'withPassage', 'paragraphNumbers', 'marks', 'support'] as const;

const TABLE = {
  print: {
    label: 'Print',
    hint: 'A student sheet, and an answer key on its own page.',
    extension: '.html',
    type: 'text/html',
    options: PAPER,
  },
  docx: {
    label: 'Word',
    hint: 'The sheet and the key, to edit in Word, Google Docs or LibreOffice.',
    extension: '.docx',
    type: `${OFFICE}.wordprocessingml.document`,
    options: PAPER,
  },
  html: {
    label: 'Practice page',
    hint: 'One file that students open in a browser on any device. It marks itself, offline.\nIt is for practice, not for a test: the answers are in the file.',
    extension: '.practice.html',
    type: 'text/html',
    options: ['withPassage'],
  },
  forms: {
    label: 'Google Forms',
    hint: '1. Open script.new in your browser, and paste this script over what is there.\n2. Press Save, then Run, and allow it to make a form.\n3. Open the link that it prints. The quiz is also in your Google Drive.',
    extension: '.forms.gs',
    type: 'text/plain',
    options: ['withPassage'],
  },
  gift: {
    label: 'Moodle GIFT',
    hint: 'In Moodle: Question bank, Import, GIFT format.',
    extension: '.gift.txt',
    type: 'text/plain',
    options: [],
  },
  moodle: {
    label: 'Moodle XML',
    hint: 'In Moodle: Question bank, Import, Moodle XML format.',
    extension: '.moodle.xml',
    type: 'application/xml',
    options: ['shuffle'],
  },
  qti: {
    label: 'Canvas (QTI 1.2)',
    hint: 'In Canvas: Settings, Import Course Content, QTI .zip file.',
    extension: '.qti.zip',
    type: 'application/zip',
    options: ['shuffle'],
  },
  kahoot: {
    label: 'Kahoot',
    hint: 'In Kahoot: Add question, Import spreadsheet. Questions with choices only.',
    extension: '.kahoot.xlsx',
    type: SPREADSHEET,
    options: [],
  },
  wayground: {
    label: 'Wayground',
    hint: 'In Wayground (once Quizizz): create an assessment, and import from a spreadsheet.',
    extension: '.wayground.xlsx',
    type: SPREADSHEET,
    options: [],
  },
  blooket: {
    label: 'Blooket',
    hint: 'In Blooket: Create, CSV Import, and upload the file as it is.',
    extension: '.blooket.csv',
    type: 'text/csv',
    options: [],
  },
  anki: {
    label: 'Anki',
    hint: 'In Anki: File, Import. Choose the note type with a front and a back (“Basic” in English).',
    extension: '.anki.txt',
    type: 'text/plain',
    options: ['termsOnly'],
  },
  quizlet: {
    label: 'Quizlet',
    hint: 'In Quizlet: make a set, choose Import, and paste the text.',
    extension: '.quizlet.txt',
    type: 'text/plain',
    options: ['termsOnly'],
  },
  csv: {
    label: 'CSV',
    hint: 'For a spreadsheet, or to fine-tune on.',
    extension: '.csv',
    type: 'text/csv',
    options: [],
  },
  json: { label: 'JSON', hint: 'For other programs.', extension: '.json', type: 'application/json', options: [] },
} as const satisfies Record<string, FormatInfo>;

export type Format = keyof typeof TABLE;

export const FORMATS: Readonly<Record<Format, FormatInfo>> = TABLE;
