import type { Kind } from '../../worksheet/worksheet.ts';

export const UNTITLED = 'Untitled worksheet';

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  short: 'Short answer',
  choice: 'Multiple choice',
  blank: 'Fill in the blank',
};

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
