/** From the teacher's settings to what the search is asked for. */

import { clampLength, expectedLength, sampleLength } from '../decode/lengths.ts';
import { seeded } from '../decode/random.ts';
import type { Request } from '../decode/search.ts';
import { LONGEST, type Order, type Settings, SHORTEST, WIDEST_BEAM } from '../decode/settings.ts';
import { type Model, STYLES, type Style } from '../model/model.ts';
import { QUESTION_MARK, UNK } from '../text/pieces.ts';
import type { Tokenizer } from '../text/tokenizer.ts';
import { AskError } from './question.ts';

/** With kept words and no length, the question gets at least this many slots around them. */
const ROOM_AROUND_KEPT = 6;

function within(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new AskError(`The ${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

function orderFor(settings: Settings, keepsWords: boolean, { abilities }: Model): Order {
  const needsLength = settings.length !== 'auto' || keepsWords;
  const order = settings.order ?? (needsLength || !abilities.free ? 'sequential' : 'free');
  if (order === 'free' && needsLength) {
    throw new AskError(
      'The free order writes until it stops, so it takes no length and no kept words. Choose another order.',
    );
  }
  if (order === 'free' && !abilities.free)
    throw new AskError('This model was not trained for the free order. Choose another order.');
  if (order !== 'free' && !abilities.sized) {
    throw new AskError('This model was trained for the free order alone, so it takes no length and no kept words.');
  }
  return order;
}

function styleFor({ style = 'classroom' }: Settings, order: Order, { abilities }: Model): Style {
  if (style === 'classroom') return style;
  if (!STYLES.includes(style)) throw new AskError(`The style must be one of ${STYLES.join(', ')}, not ${style}.`);
  if (!abilities.styles) throw new AskError(`This model was not trained for the ${style} style.`);
  if (style !== 'squad' && order !== 'free') {
    throw new AskError(`The ${style} style needs the free order, so it takes no length and no kept words.`);
  }
  return style;
}

function keptPhrase(tokenizer: Tokenizer, words: string): number[] {
  const pieces = tokenizer.encode(words.replace(/^[\s.,;:?!]+|[\s,;:?!]+$/g, ''));
  if (pieces.length === 0 || pieces.includes(UNK) || pieces.includes(QUESTION_MARK)) {
    throw new AskError(`The model cannot write “${words}”, so it cannot keep it.`);
  }
  return pieces;
}

/** A first kept phrase that starts with the opening is the opening. */
function givenPhrases(settings: Settings, tokenizer: Tokenizer): Pick<Request, 'opening' | 'keep'> {
  const opening = settings.opening?.trim() ? keptPhrase(tokenizer, settings.opening) : [];
  const keep = settings.keep.map((words) => keptPhrase(tokenizer, words));
  const [first, ...rest] = keep;
  const opens = first && opening.length > 0 && opening.every((piece, i) => piece === first[i]);
  return opens ? { opening: first, keep: rest } : { opening, keep };
}

export function requestFor(
  settings: Settings,
  model: Model,
  tokenizer: Tokenizer,
  lengths: readonly number[],
): Request {
  const longest = Math.min(LONGEST, model.limits.question);
  const { opening, keep } = givenPhrases(settings, tokenizer);
  const order = orderFor(settings, keep.length > 0, model);
  const given = opening.length + keep.flat().length;

  let length = longest;
  if (typeof settings.length === 'number') {
    length = within('length', settings.length, SHORTEST, longest);
  } else if (order !== 'free') {
    const wanted = settings.length === 'sample' ? sampleLength(seeded(settings.seed)) : expectedLength(lengths);
    length = clampLength(
      Math.max(wanted, keep.length > 0 || opening.length > 1 ? given + ROOM_AROUND_KEPT : 0),
      longest,
    );
  }
  return {
    order,
    style: styleFor(settings, order, model),
    length,
    opening,
    keep,
    beam: within('beam width', settings.beam, 1, WIDEST_BEAM),
    seed: within('seed', settings.seed, 0, 2 ** 32 - 1),
    slotsPerStep: within('number of slots in a step', settings.slotsPerStep, 1, LONGEST),
  };
}

/** Whether the opening, the kept words and the end mark fit in the length. */
export function hasRoom({ opening, keep, length }: Request): boolean {
  return opening.length + keep.flat().length < length;
}
