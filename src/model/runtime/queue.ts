/** The runtime takes one call at a time, across all of its sessions. */

let last: Promise<unknown> = Promise.resolve();

/** A call on wasm never waits, so a chain of them would keep a worker from hearing that it should stop. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === 'function') {
      setImmediate(resolve);
      return;
    }
    // A browser would delay a timer by 4 ms, which is as long as a step.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/** Runs `task` after those before it have ended, however they ended, and after the event loop has had a turn. */
export function enqueue<T>(task: () => Promise<T> | T): Promise<T> {
  const result = last.then(nextTask).then(task);
  last = result.catch(() => undefined);
  return result;
}
