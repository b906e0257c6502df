/**
 * One way to call any worker: `client.method(input, { signal, onEvent })`.
 * Comlink carries the values and errors' names. This adds aborting, events that arrive before their call's result,
 * and a fresh worker after a crash.
 */

import { type Endpoint, expose, proxy, type Remote, releaseProxy, wrap } from 'comlink';

/** A method's second argument, in the worker. */
export interface Call<Event = never> {
  readonly signal: AbortSignal;
  emit(event: Event): void;
}

/** A method's second argument, on the page. */
export interface CallOptions<Event = never> {
  readonly signal?: AbortSignal | undefined;
  readonly onEvent?: ((event: Event) => void) | undefined;
}

type Methods<Api> = Record<keyof Api, (input: never, call: never) => unknown>;
type EventOf<Rest> = Rest extends [Call<infer Event>] ? Event : never;

/** `client[restart]()` ends the worker and fails its calls. The next call starts a fresh one. */
export const restart = Symbol('restart');

export type Client<Api> = { [restart](): void } & {
  readonly [Name in keyof Api]: Api[Name] extends (input: infer Input, ...rest: infer Rest) => infer Output
    ? (input: Input, options?: CallOptions<EventOf<Rest>>) => Promise<Awaited<Output>>
    : never;
};

interface Wire {
  invoke(id: number, name: string, input: unknown, listener: unknown): Promise<unknown>;
  abort(id: number): void;
}

export class WorkerError extends Error {
  override readonly name = 'WorkerError';
}

/** In the worker: answers calls to the methods of `api`. */
export function serve<Api extends Methods<Api>>(api: Api, endpoint?: Endpoint): void {
  const running = new Map<number, AbortController>();
  const wire: Wire = {
    async invoke(id, name, input, listener) {
      const listen = listener as Remote<(event: unknown) => void> | undefined;
      const controller = new AbortController();
      let delivered: Promise<unknown> | undefined;
      const call: Call<unknown> = {
        signal: controller.signal,
        emit(event) {
          if (running.has(id)) delivered = listen?.(event);
        },
      };
      running.set(id, controller);
      try {
        return await api[name as keyof Api](input as never, call as never);
      } finally {
        running.delete(id);
        // Events travel on a channel of their own, which the result could overtake.
        await delivered;
        listen?.[releaseProxy]();
      }
    },
    abort: (id) => running.get(id)?.abort(),
  };
  expose(wire, endpoint);
}

/** On the page: `start` runs at the first call. An aborted call rejects at once, with the signal's reason. */
export function connect<Api extends Methods<Api>>(start: () => Worker): Client<Api> {
  let link: { worker: Worker; wire: Remote<Wire>; life: AbortController } | undefined;
  let calls = 0;

  function open(): NonNullable<typeof link> {
    const worker = start();
    const life = new AbortController();
    const crashed = (event: ErrorEvent) => end(event.message || 'its script could not be loaded');
    worker.addEventListener('error', crashed, { signal: life.signal });
    return { worker, wire: wrap<Wire>(worker), life };
  }

  function end(cause: string): void {
    link?.worker.terminate();
    link?.life.abort(new WorkerError(`A background task stopped: ${cause}.`));
    link = undefined;
  }

  async function invoke(name: string, input: unknown, { signal, onEvent }: CallOptions<unknown> = {}) {
    signal?.throwIfAborted();
    link ??= open();
    const { wire, life } = link;
    const id = calls++;
    const ended = new AbortController();
    const listener = onEvent && proxy((event: unknown) => (ended.signal.aborted ? undefined : onEvent(event)));
    return new Promise((resolve, reject) => {
      const abort = () => {
        void wire.abort(id);
        reject(signal?.reason);
      };
      signal?.addEventListener('abort', abort, { signal: ended.signal });
      life.signal.addEventListener('abort', () => reject(life.signal.reason), { signal: ended.signal });
      wire.invoke(id, name, input, listener).then(resolve, reject);
    }).finally(() => ended.abort());
  }

  return new Proxy({ [restart]: () => end('it was restarted') } as Client<Api>, {
    get: (target, name) => (isMethodName(name) ? invoke.bind(undefined, name) : Reflect.get(target, name)),
  });
}

/** Promises look for `then` on any object, and Lit for names such as `_$litDirective$`. */
function isMethodName(name: string | symbol): name is string {
  return typeof name === 'string' && /^[a-z]/.test(name) && name !== 'then' && !(name in Object.prototype);
}
