/** A task's weights and optimiser on the device: the only state that jax-js holds. */

import { blockUntilReady, jit, numpy as np, tree, valueAndGrad } from '@jax-js/jax';
import { adamW, type Tracked, type Update } from './adamw.ts';
import { TrainingError, type TrainingSettings } from './settings.ts';
import type { Inputs, Pass, Task } from './task.ts';
import { mapValues, named, type Tensor, type Tensors } from './tensor.ts';

type Arrays = Record<string, np.Array>;

/** All that changes in training, by tensor. */
export type Snapshot = Readonly<Record<string, Tracked<Tensor>>>;

const EMBEDDINGS = /^(word|position|role|segment|mode|remaining|left|right|embed_norm)\./;
const sumOfSquares = jit((x: np.Array) => np.square(x).sum(-1).sum());

export class Learner {
  readonly #frozen: Arrays = {};
  readonly #tracked: Record<string, Tracked<np.Array>> = {};
  /** The sum of the gradients since the last update. */
  #gradients: Arrays | undefined;
  readonly #forward;
  readonly #backward;

  constructor(task: Task, depth: TrainingSettings['depth'], snapshot?: Snapshot) {
    const { tensors, sizes } = task.model;
    for (const [name, tensor] of Object.entries(tensors)) {
      if (task.onHost.includes(name)) continue;
      const frozen = task.frozen?.includes(name) || (depth === 'top' && !isNearTop(name, sizes.layers));
      if (frozen) this.#frozen[name] = upload(tensor);
      else this.#tracked[name] = track(tensor, snapshot?.[name]);
    }

    const losses = (trained: Arrays, frozen: Arrays, inputs: Arrays): np.Array => {
      const weights = { ...frozen, ...trained };
      const result = task.losses(
        (name) => named(weights, name).ref,
        (name) => named(inputs, name).ref,
      );
      tree.dispose([weights, inputs]);
      return result;
    };
    this.#forward = jit(losses);
    this.#backward = jit((trained: Arrays, frozen: Arrays, inputs: Arrays, shares: np.Array, sums: Arrays) => {
      const objective = (weights: Arrays): [np.Array, np.Array] => {
        const each = losses(weights, frozen, inputs);
        return [each.ref.mul(shares).sum(), each];
      };
      const [[total, each], gradients] = valueAndGrad(objective, { hasAux: true })(trained);
      total.dispose();
      return { each, sums: mapValues(sums, (sum, name) => sum.add(named(gradients, name))) };
    });
  }

  /** Every loss of a pass. */
  async forward({ inputs }: Pass): Promise<Float32Array> {
    return read(this.#forward(this.#weights(), tree.ref(this.#frozen), uploadAll(inputs)));
  }

  /** The same, and the pass's gradient is added to those since the last update. */
  async forwardBackward({ inputs, shares }: Pass): Promise<Float32Array> {
    const before = this.#gradients ?? mapValues(this.#tracked, ({ weight }) => np.zeros(weight.shape));
    const { each, sums } = this.#backward(
      this.#weights(),
      tree.ref(this.#frozen),
      uploadAll(inputs),
      np.array(shares),
      before,
    );
    this.#gradients = await blockUntilReady(sums);
    return read(each);
  }

  /** Moves the weights along the summed gradient. One that is not finite throws, and changes nothing. */
  async update(update: Omit<Update, 'scale'>, clip: number): Promise<void> {
    const gradients = this.#gradients ?? {};
    const squares = await read(np.stack(Object.values(gradients).map((gradient) => sumOfSquares(gradient.ref))));
    const norm = Math.sqrt(squares.reduce((sum, square) => sum + square, 0));
    checkFinite(norm);
    const scale = Math.min(1, clip / (norm + 1e-6));
    this.#gradients = undefined;
    for (const [name, gradient] of Object.entries(gradients)) {
      this.#tracked[name] = adamW(named(this.#tracked, name), gradient, { ...update, scale });
    }
    await blockUntilReady(this.#tracked);
  }

  gradients(): Promise<Tensors> {
    return downloadAll(this.#gradients ?? {});
  }

  weights(): Promise<Tensors> {
    return downloadAll(mapValues(this.#tracked, ({ weight }) => weight));
  }

  async snapshot(): Promise<Snapshot> {
    const snapshot: Record<string, Tracked<Tensor>> = {};
    for (const [name, { weight, mean, square }] of Object.entries(this.#tracked)) {
      snapshot[name] = { weight: await download(weight), mean: await download(mean), square: await download(square) };
    }
    return snapshot;
  }

  dispose(): void {
    tree.dispose([this.#frozen, this.#tracked, this.#gradients ?? {}]);
    this.#forward.dispose();
    this.#backward.dispose();
  }

  #weights(): Arrays {
    return mapValues(this.#tracked, ({ weight }) => weight.ref);
  }
}

export function checkFinite(value: number): void {
  if (Number.isFinite(value)) return;
  throw new TrainingError(
    'Training stopped because the loss is no longer a number. Start again with a lower learning rate, under “Advanced”. Your saved models are unharmed.',
  );
}

function isNearTop(name: string, layers: number): boolean {
  const layer = /^layers\.(\d+)\./.exec(name);
  return layer ? Number(layer[1]) >= layers - Math.ceil(layers / 3) : !EMBEDDINGS.test(name);
}

function track(tensor: Tensor, saved: Tracked<Tensor> | undefined): Tracked<np.Array> {
  if (saved) return { weight: upload(saved.weight), mean: upload(saved.mean), square: upload(saved.square) };
  return { weight: upload(tensor), mean: np.zeros([...tensor.shape]), square: np.zeros([...tensor.shape]) };
}

function upload({ shape, data }: Inputs[string]): np.Array {
  return np.array(data, { shape: [...shape] });
}

function uploadAll(inputs: Inputs): Arrays {
  return mapValues(inputs, upload);
}

async function read(array: np.Array): Promise<Float32Array<ArrayBuffer>> {
  return (await array.data()) as Float32Array<ArrayBuffer>;
}

async function download(array: np.Array): Promise<Tensor> {
  return { shape: array.shape, data: await read(array.ref) };
}

async function downloadAll(arrays: Arrays): Promise<Tensors> {
  const tensors: Record<string, Tensor> = {};
  for (const [name, array] of Object.entries(arrays)) tensors[name] = await download(array);
  return tensors;
}
