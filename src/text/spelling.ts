/** Turns a question's word pieces back into text. What it copied gets the passage's capitals, accents and spacing. */

import { FUNCTION_WORDS, QUESTION_WORDS } from './english.ts';
import type { Token } from './tokenizer.ts';

export const CONTRACTIONS: ReadonlySet<string> = new Set(['s', 't', 'd', 'm', 'll', 're', 've']);

const NO_SPACE_BEFORE = /^[,.?!;:%)\]}/°-]$/;
const NO_SPACE_AFTER = /^[([{/#\p{Sc}-]$/u;

/** For each piece, the token that it was copied from. The longest runs are matched first, word for word. */
function align(
  pieces: readonly number[],
  isTail: readonly boolean[],
  source: readonly Token[],
): (number | undefined)[] {
  const from = Array<number | undefined>(pieces.length).fill(undefined);
  for (;;) {
    let best = { slot: 0, at: 0, length: 0, merit: 0 };
    for (let slot = 0; slot < pieces.length; slot++) {
      source.forEach((token, at) => {
        if (isTail[slot] || token.piece !== pieces[slot]) return;
        let length = 0;
        const isFree = (): boolean => slot + length < pieces.length && from[slot + length] === undefined;
        while (isFree() && source[at + length]?.piece === pieces[slot + length]) length++;
        while (length > 0 && (isTail[slot + length] || source[at + length]?.continues)) length--;
        const merit = length + (token.text === token.text.toLowerCase() ? 0.5 : 0);
        if (length > 0 && merit > best.merit) best = { slot, at, length, merit };
      });
    }
    if (best.length === 0) return from;
    for (let i = 0; i < best.length; i++) from[best.slot + i] = best.at + i;
  }
}

function spaceBetween(plain: readonly string[], slot: number): boolean {
  const [earlier, previous = '', current = ''] = [plain[slot - 2], plain[slot - 1], plain[slot]];
  const insideQuotes = plain.slice(0, slot).filter((piece) => piece === '"').length % 2 === 1;
  if (current.startsWith('##') || current === "'" || NO_SPACE_BEFORE.test(current)) return false;
  if (previous === "'") return !CONTRACTIONS.has(current) && (earlier?.endsWith('s') ?? false);
  if (insideQuotes && (current === '"' || previous === '"')) return false;
  return !NO_SPACE_AFTER.test(previous);
}

/** One string for each piece, holding the space before it. `source` is spelled as in the middle of a sentence. */
export function spell(pieces: readonly number[], source: readonly Token[], vocabulary: readonly string[]): string[] {
  const plain = pieces.map((piece) => vocabulary[piece] ?? '');
  const from = align(
    pieces,
    plain.map((piece) => piece.startsWith('##')),
    source,
  );
  const follows = (slot: number): boolean => from[slot] !== undefined && from[slot] === (from[slot - 1] ?? -2) + 1;
  const curly = source.some((token) => /[“”]/.test(token.text));
  let quotes = 0;
  const texts = plain.map((piece, slot) => {
    const token = source[from[slot] ?? -1];
    // A stray "who" is not the passage's "WHO", nor a stray "the" that of "The Hague".
    const alone = !follows(slot) && !follows(slot + 1) && piece !== 'may';
    const stray = slot === 0 ? QUESTION_WORDS.has(piece) : alone && FUNCTION_WORDS.has(piece);
    let text = token && !stray ? token.text : piece.replace(/^##/, '').replace(/^i$/, 'I');
    if (piece === '"' && curly) text = quotes++ % 2 === 0 ? '“' : '”';
    const touchesQuote = piece === '"' || plain[slot - 1] === '"';
    const asCopied = follows(slot) && !touchesQuote && slot < pieces.length - 1;
    return (slot > 0 && (asCopied ? token?.spaced : spaceBetween(plain, slot)) ? ' ' : '') + text.normalize('NFC');
  });
  const first = texts.findIndex((text) => /[\p{L}\p{N}]/u.test(text));
  return texts.map((text, slot) => (slot === first && !/\p{Lu}/u.test(text) ? capitalised(text) : text));
}

function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}
