import type { ItemKind } from '../../worksheet/worksheet.ts';

export const UNTITLED = 'Untitled worksheet';

export const KIND_NAMES: Readonly<Record<ItemKind, string>> = {
  short: 'Short answer',
  choice: 'Multiple choice',
  blank: 'Fill in the blank',
  truefalse: 'True or false',
  matching: 'Matching',
  open: 'Open question',
};
