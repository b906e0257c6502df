import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { activeModel, onModelsChanged, type SavedModel, setActiveModel } from '../../store/models.ts';
import { restart } from '../../worker/bridge.ts';
import type { BackendChoice, Generator, ModelStatus, Progress } from '../../worker/generator-client.ts';
import { Latest } from '../shared/latest.ts';

export const BACKENDS: Record<BackendChoice, string> = {
  auto: 'Automatic',
  webgpu: 'WebGPU',
  wasm: 'WebAssembly',
  'wasm-exact': 'WebAssembly, full precision',
};

/** In milliseconds. A load that shows no progress for this long may be waiting on a dead connection. */
const STALLED_AFTER = 15_000;

/** Which model the worker runs, on which back end, and how its loading goes. */
export class ModelController implements ReactiveController {
  /** Undefined until the model is ready. */
  status: ModelStatus | undefined;
  progress: Progress | undefined;
  error: unknown;
  /** The load goes on, but the teacher is offered a fresh start. */
  isStalled = false;
  /** The teacher's own model, if that is the one that writes. */
  own: SavedModel | undefined;
  /** It stands in the address, so it lasts through a reload and no longer. */
  backend = backendIn(location.search);
  readonly #loading = new Latest((error) => this.#fail(error));
  readonly #host: ReactiveControllerHost;
  readonly #generator: Generator;
  #stallTimer: ReturnType<typeof setTimeout> | undefined;
  #stopListening: (() => void) | undefined;

  constructor(host: ReactiveControllerHost, generator: Generator) {
    this.#host = host;
    this.#generator = generator;
    host.addController(this);
  }

  hostConnected(): void {
    this.#stopListening = onModelsChanged(() => void this.#followChoice());
    this.load();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
    this.#loading.abort();
  }

  load(): void {
    // A worker remembers that a script or the runtime failed to load, and never asks for it again.
    if (this.error || this.isStalled) this.#generator[restart]();
    this.status = this.error = undefined;
    this.#advance(undefined);
    void this.#loading.run(async (signal) => {
      this.own = await chosenModel();
      const folder = new URL('models/askwright/', document.baseURI).href;
      const choice = { folder, modelId: this.own?.id, backend: this.backend };
      this.#show(await this.#generator.load(choice, { signal, onEvent: (progress) => this.#advance(progress) }));
      // This call also ends if the worker dies, which offers the teacher a fresh one.
      await this.#generator.watch(undefined, { signal, onEvent: (status) => this.#show(status) });
    });
  }

  useBackend(backend: BackendChoice): void {
    this.backend = backend;
    const address = new URL(location.href);
    if (backend === 'auto') address.searchParams.delete('backend');
    else address.searchParams.set('backend', backend);
    history.replaceState(null, '', address);
    this.load();
  }

  useShipped(): void {
    setActiveModel(undefined).catch((error) => this.#fail(error));
  }

  async #followChoice(): Promise<void> {
    const own = await chosenModel();
    if (own?.id !== this.own?.id) return this.load();
    this.own = own;
    this.#host.requestUpdate();
  }

  #advance(progress: Progress | undefined): void {
    this.progress = progress;
    this.isStalled = false;
    clearTimeout(this.#stallTimer);
    this.#stallTimer = setTimeout(() => {
      this.isStalled = !this.status;
      this.#host.requestUpdate();
    }, STALLED_AFTER);
    this.#host.requestUpdate();
  }

  #show(status: ModelStatus): void {
    this.status = status;
    this.isStalled = false;
    this.#host.requestUpdate();
  }

  #fail(error: unknown): void {
    this.status = undefined;
    this.error = error;
    this.#host.requestUpdate();
  }
}

/** Where storage is blocked there are no saved models, and the shipped one still works. */
function chosenModel(): Promise<SavedModel | undefined> {
  return activeModel().catch(() => undefined);
}

function backendIn(search: string): BackendChoice {
  const named = new URLSearchParams(search).get('backend') ?? '';
  return Object.hasOwn(BACKENDS, named) ? (named as BackendChoice) : 'auto';
}
