import { equation, type Run } from '../blocks.ts';
import { fraction, root, written } from '../math/notation.ts';
import { fromSymbolFont, symbolFont } from '../symbols.ts';

/** Most fields store their result. A symbol and an old-style equation are drawn from the instruction alone. */
export function drawnField(instruction: string): Run | undefined {
  const symbol = /^\s*SYMBOL\s+(\d{1,5}|0x[\da-f]{1,4})\b(?:.*?\\f\s*"([^"]*)")?/i.exec(instruction);
  if (symbol) return { text: fromSymbolFont(String.fromCharCode(Number(symbol[1])), symbolFont(symbol[2])) };
  if (!/^\s*EQ\s/i.test(instruction)) return undefined;
  const [, kind, first = '', second] =
    /^\s*EQ\s+\\([fr]) ?\(([^\\(),;]*)(?:[,;]([^\\(),;]*))?\)\s*$/i.exec(instruction) ?? [];
  if (!kind) return equation(undefined);
  const [a, b] = [{ text: first }, { text: second ?? '' }];
  if (kind.toLowerCase() === 'f') return equation(written(() => fraction(a, b)));
  return equation(written(() => (second === undefined ? root(a) : root(b, a))));
}
