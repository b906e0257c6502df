import { expect, test, vi } from 'vitest';
import { Lease } from '../../src/worker/generator-lease.ts';

test('a retired value is disposed once, when its last call has ended', async () => {
  const dispose = vi.fn();
  const lease = new Lease(Promise.resolve({ dispose }));
  let finish = () => undefined;
  const slow = lease.use(() => new Promise((resolve) => (finish = resolve)));
  const failing = lease.use(() => Promise.reject(new Error('aborted')));
  lease.retire();
  await expect(failing).rejects.toThrow('aborted');
  expect(dispose).not.toHaveBeenCalled();
  finish();
  await slow;
  await vi.waitFor(() => expect(dispose).toHaveBeenCalledOnce());
});
