import { EMPTY_ITEM, type Item, type Worksheet } from '../../src/worksheet/worksheet.ts';

export function item(id: string, fields: Partial<Item> = {}): Item {
  return { ...EMPTY_ITEM, id, question: `Question ${id}?`, answer: `Answer ${id}`, ...fields };
}

export function worksheet(id: string, items: Item[], fields: Partial<Worksheet> = {}): Worksheet {
  return { id, title: `Sheet ${id}`, passages: [], items, ...fields };
}
