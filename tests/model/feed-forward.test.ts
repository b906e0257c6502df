import { expect, test } from 'vitest';
import { FeedForward } from '../../src/model/feed-forward.ts';

const layer = (bytes, scale, bias) => ({ rows: Buffer.from(Int8Array.from(bytes)).toString('base64'), scale, bias });

test('it computes an exclusive or from signed bytes, and ignores a feature that it does not know', () => {
  const layers = [layer([2, 2, 2, 2], 0.5, [0, -1]), layer([20, -40], 1, [-10])];
  const network = new FeedForward({ features: ['a', 'b'], outputs: ['xor'], layers });
  const inputs = [{}, { a: 1 }, { b: 1, unknown: 9 }, { a: 1, b: 1 }];
  expect(inputs.map((features) => Math.round(1000 * network.predict(features).xor))).toEqual([0, 1000, 1000, 0]);
});
