import { expect, test } from 'vitest';
import { policyFor } from '../../src/offline/headers.ts';

const hostsFor = (path: string) => policyFor(path).match(/https?:[^ ;]*/g) ?? [];

test.each(['/train.html', '/staff/askwright/train', 'train.html'])('%s may reach the Hub and nothing else', (path) => {
  expect(hostsFor(path)).toEqual(['https://huggingface.co', 'https://*.huggingface.co', 'https://*.hf.co']);
});

test.each(['/', '/index.html', '/train/', '/constrain.html', '/assets/generator.js'])(
  '%s may reach no host',
  (path) => {
    expect(hostsFor(path)).toEqual([]);
  },
);
