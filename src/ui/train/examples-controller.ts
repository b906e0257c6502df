import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { ExampleSet } from '../../formats/examples/example.ts';
import {
  type ExampleSource,
  type Selection,
  type SourcedExample,
  selectExamples,
} from '../../formats/examples/selection.ts';
import { deleteSource, listSources, saveSource, setRemoved, sourceChanges } from '../../store/example-sources.ts';
import { modelsAddress, withTrainer } from '../../worker/trainer-client.ts';
import type { StartChoice } from '../../worker/trainer-start.ts';
import { Latest } from '../shared/latest.ts';
import { messageOf } from '../shared/notice.ts';

type Faults = readonly (string | undefined)[];

/** The stored examples, checked against the model that training would start from, so that what is shown is trained on. */
export class ExamplesController implements ReactiveController {
  sources: readonly ExampleSource[] = [];
  selection: Selection | undefined;
  /** The names of the sources that are being read. */
  readonly reading = new Set<string>();
  /** `selection` is out of date. */
  checking = true;
  /** Why the last change failed. */
  problem: string | undefined;
  /** Why there is no `selection`. */
  checkProblem: string | undefined;

  #start: StartChoice = { kind: 'shipped' };
  #faults: { readonly key: string; readonly found: Promise<Faults> } | undefined;
  #stopListening: (() => void) | undefined;
  readonly #latest = new Latest((error) => {
    this.#faults = undefined;
    this.#show(undefined, `The examples could not be checked. ${messageOf(error)}`);
  });

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#stopListening = sourceChanges.listen(() => void this.refresh());
    void this.refresh();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  get busy(): boolean {
    return this.checking || this.reading.size > 0;
  }

  checkAgainst(start: StartChoice): void {
    this.#start = start;
    this.checking = true;
    void this.refresh();
  }

  /** False if the source could not be read. The other sources stay either way. */
  async add(name: string, read: () => Promise<ExampleSet>): Promise<boolean> {
    this.reading.add(name);
    const added = await this.attempt(`Could not use ${name}.`, async () => saveSource(name, await read()));
    this.reading.delete(name);
    this.host.requestUpdate();
    return added;
  }

  removeSource(name: string): Promise<boolean> {
    return this.attempt(`Could not remove ${name}.`, () => deleteSource(name));
  }

  setRemoved(example: SourcedExample, removed: boolean): Promise<boolean> {
    return this.attempt('Could not save that.', () => setRemoved(example.source, example, removed));
  }

  /** Shows `failure` and its cause if `work` throws. */
  async attempt(failure: string, work: () => Promise<void>): Promise<boolean> {
    this.problem = undefined;
    this.host.requestUpdate();
    try {
      await work();
      await this.refresh();
      return true;
    } catch (error) {
      this.problem = `${failure} ${messageOf(error)}`;
      this.host.requestUpdate();
      return false;
    }
  }

  refresh(): Promise<void> {
    this.host.requestUpdate();
    return this.#latest.run(async (signal) => {
      const sources = await listSources();
      signal.throwIfAborted();
      this.sources = sources;
      const faults = await this.#faultsIn(sources);
      signal.throwIfAborted();
      this.#show(selectExamples(sources, faults), undefined);
    });
  }

  /** Kept between refreshes, since removing a row changes no other row's fault. */
  #faultsIn(sources: readonly ExampleSource[]): Promise<Faults> | Faults {
    const examples = sources.flatMap((source) => source.examples);
    if (examples.length === 0) return [];
    const request = { examples, start: this.#start, models: modelsAddress() };
    const key = JSON.stringify([request.start, sources.map(({ name, addedAt }) => [name, addedAt])]);
    if (this.#faults?.key !== key) {
      this.#faults = { key, found: withTrainer((trainer) => trainer.findFaults(request)) };
      this.checking = true;
      this.host.requestUpdate();
    }
    return this.#faults.found;
  }

  #show(selection: Selection | undefined, problem: string | undefined): void {
    this.selection = selection;
    this.checkProblem = problem;
    this.checking = false;
    this.host.requestUpdate();
  }
}
