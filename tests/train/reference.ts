// Runs in Node and in a page. training/browser_reference.py writes what it is compared with.
import { writingLosses } from '../../src/train/cached/losses.ts';
import { passOf } from '../../src/train/cached/pass.ts';
import { openDevice } from '../../src/train/device.ts';
import { Learner } from '../../src/train/learner.ts';
import { readSafetensors } from '../../src/train/safetensors.ts';

/** For each tensor, the greatest difference as a share of its own greatest value. */
function errors(ours, theirs) {
  const greatest = (values) => values.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0);
  return Object.entries(theirs).map(([name, { data }]) => {
    const difference = greatest(data.map((value, i) => value - ours[name].data[i]));
    return { name, error: difference / Math.max(greatest(data), 1e-4) };
  });
}

export async function compareWithPyTorch(choice, facts, bytes) {
  const all = Object.entries(readSafetensors(Uint8Array.from(bytes).buffer));
  const group = (kind) =>
    Object.fromEntries(all.filter(([key]) => key.startsWith(kind)).map(([key, tensor]) => [key.split('/')[1], tensor]));
  const model = { sizes: facts.sizes, shortlist: facts.shortlist, tensors: group('weight') };
  const task = {
    model,
    onHost: ['word.weight', 'classifier.weight', 'classifier.bias'],
    losses: (weight, input) => writingLosses(weight, input, facts.sizes),
  };

  // Two examples share a row, and the gradient is summed over two passes, each with an empty row.
  const shape = { rows: 2, tokens: 64, slots: 32, examples: 2 };
  const rows = [facts.entries.slice(0, 2), facts.entries.slice(2)];
  const passes = rows.map((row) => passOf([row], shape, model, 1 / (13 * facts.entries.length)));

  const device = await openDevice(choice);
  return device.watch(async () => {
    const learner = new Learner(task, 'all');
    const result = { backend: device.backend, loss: 0 };
    for (let step = 1; step <= facts.update.steps; step++) {
      for (const pass of passes) {
        const losses = await learner.forwardBackward(pass);
        if (step === 1) result.loss += losses.reduce((sum, loss, i) => sum + loss * pass.shares[i], 0);
      }
      result.gradients ??= errors(await learner.gradients(), group('gradient'));
      await learner.update({ ...facts.update, step }, facts.update.clip);
    }
    result.updated = errors(await learner.weights(), group('updated'));
    learner.dispose();
    return result;
  });
}

/** The tensors that differ from PyTorch's by a thousandth or more. */
export const mismatches = (compared) => compared.filter(({ error }) => !(error < 1e-3));
