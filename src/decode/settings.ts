import type { Style } from '../model/model.ts';

export const ORDERS = ['free', 'sequential', 'random', 'confident'] as const;
export type Order = (typeof ORDERS)[number];

/** The usual openings. Any other words will do too. */
export const OPENINGS = ['Who', 'What', 'When', 'Where', 'Why', 'How'] as const;
export type Opening = (typeof OPENINGS)[number];

export const SHORTEST = 4;
export const LONGEST = 40;
export const WIDEST_BEAM = 8;

export interface Settings {
  /** Absent: `free` where no length is given and no word is kept, else `sequential`. `free` takes no length. */
  readonly order?: Order | undefined;
  /** In tokens. `auto` leaves it to the model, and `sample` draws it from the thesis's Poisson prior. */
  readonly length: number | 'auto' | 'sample';
  /** Of the quick search. The judge also gets the widest. */
  readonly beam: number;
  /** Seeds the random order, the sampled length and "Another". */
  readonly seed: number;
  /** How many slots the `confident` order fills in a step. */
  readonly slotsPerStep: number;
  /** Absent: `classroom`. `short` and `long` need the free order. */
  readonly style?: Style | undefined;
  /** The question's first word or words. */
  readonly opening?: string | undefined;
  /** Words or phrases that the question must hold, in this order. */
  readonly keep: readonly string[];
}

export const DEFAULT_SETTINGS: Settings = { length: 'auto', beam: 3, seed: 0, slotsPerStep: 1, keep: [] };
