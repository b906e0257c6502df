/** The Word file's styles and lists. Lengths are in twentieths of a point, and sizes of type in half points. */

import type { ILevelsOptions, IStylesOptions } from 'docx';

export const MARGIN = 1134;
export const PAGES = { A4: { width: 11906, height: 16838 }, Letter: { width: 12240, height: 15840 } } as const;
export const INDENT = 620;

const heading = (size: number, before: number, outlineLevel: number) => ({
  run: { size, bold: true, color: '000000' },
  paragraph: { keepNext: true, outlineLevel, spacing: { before, after: 120 } },
});

/** The key keeps its own size when the sheet is in large print. */
export function stylesOf(isLarge: boolean): IStylesOptions {
  const size = isLarge ? 32 : 23;
  return {
    default: {
      document: { run: { font: isLarge ? 'Arial' : 'Calibri', size } },
      heading1: heading(size + 17, 0, 0),
      heading2: heading(size + 4, 320, 1),
      heading3: heading(size, 200, 2),
    },
    characterStyles: [{ id: 'Remark', name: 'Remark', run: { size: size - 4, color: '333333' } }],
    paragraphStyles: [
      { id: 'Version', name: 'Version', run: { bold: true }, paragraph: { keepNext: true, spacing: { after: 120 } } },
      {
        id: 'Instructions',
        name: 'Instructions',
        run: { italics: !isLarge },
        paragraph: { keepNext: true, spacing: { after: 160 } },
      },
      { id: 'Passage', name: 'Passage', paragraph: { spacing: { after: 140, line: 271, lineRule: 'auto' } } },
      {
        id: 'Source',
        name: 'Source',
        run: { size: size - 3, color: '333333' },
        paragraph: { spacing: { before: 240 } },
      },
      {
        id: 'WordBank',
        name: 'Word Bank',
        paragraph: { keepNext: true, keepLines: true, alignment: 'center', spacing: { before: 200, after: 120 } },
      },
      { id: 'Question', name: 'Question', paragraph: { keepLines: true, spacing: { before: 260 } } },
      { id: 'Choice', name: 'Choice', paragraph: { keepLines: true, spacing: { before: 80 } } },
      {
        id: 'AnswerLine',
        name: 'Answer Line',
        paragraph: { indent: { left: INDENT }, spacing: { before: isLarge ? 280 : 220 } },
      },
      { id: 'Glossary', name: 'Glossary', paragraph: { keepLines: true, spacing: { before: 160 } } },
      {
        id: 'Answer',
        name: 'Answer',
        run: { bold: true, size: 23 },
        paragraph: { keepNext: true, spacing: { before: 180 } },
      },
      { id: 'Aside', name: 'Aside', run: { size: 20, color: '333333' }, paragraph: { indent: { left: INDENT } } },
    ],
  };
}

const numbers: ILevelsOptions = {
  level: 0,
  format: 'decimal',
  text: '%1.',
  style: { run: { bold: true }, paragraph: { indent: { left: INDENT, hanging: INDENT } } },
};

const letters: ILevelsOptions = {
  level: 1,
  format: 'upperLetter',
  text: '%2.',
  style: { paragraph: { indent: { left: INDENT + 460, hanging: 460 } } },
};

export const LISTS = [
  { reference: 'questions', levels: [numbers, letters] },
  { reference: 'paragraphs', levels: [{ ...numbers, text: '%1' }] },
];
