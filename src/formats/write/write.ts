/** The one way out: a worksheet to a file, with the questions that the format could not hold and why. */

import { hasDoubtfulAccepted } from '../../worksheet/derive.ts';
import { MOST_VERSIONS } from '../../worksheet/versions.ts';
import type { Worksheet } from '../../worksheet/worksheet.ts';
import { fileStem } from './file-name.ts';
import { FORMATS, type Format } from './formats.ts';
import { type LeftOut, select } from './select.ts';
import { numbered, type Outline, sectionText, type WriteOptions, type Writer } from './writer.ts';

const WRITERS: Record<Format, () => Promise<{ writer: Writer }>> = {
  print: () => import('./print.ts'),
  docx: () => import('./word.ts'),
  html: () => import('./practice.ts'),
  forms: () => import('./google-forms.ts'),
  gift: () => import('./gift.ts'),
  moodle: () => import('./moodle-xml.ts'),
  qti: () => import('./qti.ts'),
  kahoot: () => import('./kahoot.ts'),
  wayground: () => import('./wayground.ts'),
  blooket: () => import('./blooket.ts'),
  anki: () => import('./anki.ts'),
  quizlet: () => import('./quizlet.ts'),
  csv: () => import('./csv.ts'),
  json: () => import('./json.ts'),
};

export { FORMATS, type Format, type WriteOptions };

export interface Written {
  readonly name: string;
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** How many questions the file holds. */
  readonly count: number;
  readonly leftOut: readonly LeftOut[];
  readonly notes: readonly string[];
}

function generalNotes({ questions, groups }: Outline, writer: Writer, format: Format): string[] {
  const doubtful = questions.filter((each) => 'answers' in each && !each.problem && hasDoubtfulAccepted(each.item));
  return [
    doubtful.length > 0 && `Check “Also accept” in ${numbered(doubtful)}: it may be meant for an earlier answer.`,
    writer.dropsSections &&
      groups.some(sectionText) &&
      `${FORMATS[format].label} has no sections, so their headings and instructions are left out.`,
  ].filter((note) => typeof note === 'string');
}

export async function writeWorksheet(
  worksheet: Worksheet,
  format: Format,
  options: WriteOptions = {},
): Promise<Written> {
  const { versions = 1 } = options;
  if (!Number.isInteger(versions) || versions < 1 || versions > MOST_VERSIONS) {
    throw new RangeError(`A paper can have from 1 to ${MOST_VERSIONS} versions.`);
  }
  const { writer } = await WRITERS[format]();
  const { outline, leftOut } = select(worksheet, writer, options);
  const content = await writer.write(outline, options);
  const { extension, type } = FORMATS[format];
  const isKey = FORMATS[format].options.includes('parts') && options.parts === 'key';
  return {
    name: fileStem(outline.title) + (isKey ? ' (answer key)' : '') + extension,
    type,
    bytes: typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content),
    count: outline.questions.length,
    leftOut,
    notes: [...generalNotes(outline, writer, format), ...(writer.notes?.(outline, options) ?? [])],
  };
}
