/** The numbers of a run, their defaults and their limits. The page imports this, so it must not import jax-js. */

/** `free` writes until it stops. `sized` fills a given number of slots, in any order. */
export type Orders = 'both' | 'free' | 'sized';
export type DeviceChoice = 'auto' | 'webgpu' | 'wasm';

export interface TrainingSettings {
  readonly orders: Orders;
  /** `top` trains the upper third of the layers and the output, and leaves the rest as they are. */
  readonly depth: 'all' | 'top';
  readonly device: DeviceChoice;
  readonly epochs: number;
  /** Examples in a step. */
  readonly batchSize: number;
  /** At its peak, after the warm-up. It then falls in a straight line to nothing. */
  readonly learningRate: number;
  /** The share of the steps over which the learning rate rises. */
  readonly warmUp: number;
  readonly weightDecay: number;
  /** The greatest norm of a step's gradient. */
  readonly clip: number;
  readonly seed: number;
}

export const FEWEST_EXAMPLES = 8;

export const RANGES = {
  epochs: { label: 'Rounds (epochs)', min: 1, max: 200, whole: true },
  batchSize: { label: 'Examples in a step', min: 1, max: 256, whole: true },
  learningRate: { label: 'Learning rate', min: 0, max: 1, whole: false },
  warmUp: { label: 'Warm-up (share of steps)', min: 0, max: 1, whole: false },
  weightDecay: { label: 'Weight decay', min: 0, max: 1, whole: false },
  clip: { label: 'Gradient clipping', min: 0.01, max: 1000, whole: false },
  seed: { label: 'Seed', min: 0, max: 2 ** 31 - 1, whole: true },
} as const;

export type NumericSetting = keyof typeof RANGES;

/** Something that stops a run and that the user can fix. The message says how. */
export class TrainingError extends Error {
  override readonly name = 'TrainingError';
}

/** A small set gets smaller steps and more rounds, so that it still takes a few dozen steps. */
export function defaultSettings(examples: number, plainBert: boolean): TrainingSettings {
  const epochs = Math.min(8, Math.max(examples > 2000 ? 1 : 2, Math.round(600 / examples)));
  return {
    orders: 'both',
    depth: 'all',
    device: 'auto',
    epochs: plainBert ? 3 * epochs : epochs,
    batchSize: examples < 100 ? 4 : examples <= 2000 ? 8 : 16,
    learningRate: plainBert ? 5e-4 : 1e-4,
    warmUp: 0.1,
    weightDecay: 0.01,
    clip: 1,
    seed: 0,
  };
}

export function checkSettings(settings: TrainingSettings): void {
  for (const [name, { label, min, max, whole }] of Object.entries(RANGES)) {
    const value = settings[name as NumericSetting];
    if (value >= min && value <= max && (!whole || Number.isInteger(value))) continue;
    throw new TrainingError(`“${label}” must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`);
  }
}
