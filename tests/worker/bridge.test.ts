import { afterEach, expect, test } from 'vitest';
import { AskError } from '../../src/question/question.ts';
import { connect, restart, serve } from '../../src/worker/bridge.ts';

const ports = [];
afterEach(() => {
  for (const port of ports.splice(0)) port.close();
});

/** A message channel stands for the worker: the same messages cross it. */
function clientOf(api) {
  const workers = [];
  const client = connect(() => {
    const { port1, port2 } = new MessageChannel();
    serve(api, port2);
    ports.push(port1);
    workers.push(Object.assign(port1, { terminate: () => port1.close() }));
    return port1;
  });
  return { client, workers };
}

const forever = () => new Promise(() => undefined);

test('every event arrives, in order, before the result', async () => {
  const { client } = clientOf({
    count(to, { emit }) {
      for (let n = 0; n < to; n++) emit(n);
      return 'done';
    },
  });
  const events = [];
  expect(await client.count(200, { onEvent: (n) => events.push(n) })).toBe('done');
  expect(events).toEqual([...Array(200).keys()]);
});

test('an error keeps its name and message, and the next call works', async () => {
  const { client } = clientOf({ fail: () => Promise.reject(new AskError('Highlight less.')), echo: (word) => word });
  await expect(client.fail()).rejects.toMatchObject({ name: 'AskError', message: 'Highlight less.' });
  expect(await client.echo('hello')).toBe('hello');
});

test('an abort rejects with its reason and reaches the work', async () => {
  let heard = false;
  const { client } = clientOf({
    wait(_, { signal }) {
      signal.onabort = () => (heard = true);
      return forever();
    },
    heard: () => heard,
  });
  const controller = new AbortController();
  const waiting = client.wait(undefined, { signal: controller.signal });
  controller.abort('stale');
  await expect(waiting).rejects.toBe('stale');
  expect(await client.heard()).toBe(true);
});

test('a crash or a restart fails the calls under way, and the next call gets a fresh worker', async () => {
  const { client, workers } = clientOf({ wait: forever, echo: (word) => word });
  const crashed = client.wait();
  workers[0].dispatchEvent(Object.assign(new Event('error'), { message: 'out of memory' }));
  await expect(crashed).rejects.toThrow('out of memory');
  const restarted = client.wait();
  client[restart]();
  await expect(restarted).rejects.toMatchObject({ name: 'WorkerError' });
  expect(await client.echo('again')).toBe('again');
  expect(workers).toHaveLength(3);
});
