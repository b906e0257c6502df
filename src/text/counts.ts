export const wordCount = (text = ''): number => text.match(/\S+/g)?.length ?? 0;

/** "1 question", "2 questions". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
