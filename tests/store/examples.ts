import type { Item, Worksheet } from '../../src/worksheet/worksheet.ts';

export function item(id: string, fields: Partial<Item> = {}): Item {
  const content = { question: `Question ${id}?`, cloze: '', answer: `Answer ${id}`, accepted: [], wrong: [], place: 0 };
  return { id, kind: 'short', status: 'written', ...content, ...fields };
}

export function worksheet(id: string, items: Item[], fields: Partial<Worksheet> = {}): Worksheet {
  return { id, title: `Sheet ${id}`, passages: [], items, ...fields };
}
