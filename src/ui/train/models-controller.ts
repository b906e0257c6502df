import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { PACK_EXTENSION } from '../../model/pack-file.ts';
import {
  activeModel,
  deleteModel,
  listModels,
  onModelsChanged,
  renameModel,
  type SavedModel,
  setActiveModel,
} from '../../store/models.ts';
import { withTrainer } from '../../worker/trainer-client.ts';
import { messageOf, type Tone } from '../shared/notice.ts';
import { downloadFile } from '../worksheet/download.ts';

/** The saved models as the store has them, whichever tab changed them. */
export class ModelsController implements ReactiveController {
  saved: readonly SavedModel[] = [];
  activeId: string | undefined;
  loading = true;
  message: { readonly tone: Tone; readonly text: string } | undefined;
  #stopListening: (() => void) | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#stopListening = onModelsChanged(() => void this.#refresh());
    void this.#refresh();
  }

  hostDisconnected(): void {
    this.#stopListening?.();
  }

  use(id: string | undefined): Promise<void> {
    return this.#attempt(() => setActiveModel(id));
  }

  rename(id: string, name: string): Promise<void> {
    return this.#attempt(() => renameModel(id, name));
  }

  delete(id: string): Promise<void> {
    return this.#attempt(() => deleteModel(id));
  }

  import(file: File): Promise<void> {
    return this.#attempt(async () => {
      this.#say('info', `Checking “${file.name}”…`);
      const name = await withTrainer((trainer) => trainer.importModel(file));
      this.#say('good', `“${name}” was added.`);
    });
  }

  export(model: SavedModel): Promise<void> {
    return this.#attempt(async () => {
      downloadFile(await withTrainer((trainer) => trainer.exportModel(model)), model.name + PACK_EXTENSION);
    });
  }

  async #refresh(): Promise<void> {
    try {
      const [saved, active] = await Promise.all([listModels(), activeModel()]);
      this.saved = saved;
      this.activeId = active?.id;
    } catch (error) {
      this.#say('bad', messageOf(error));
    }
    this.loading = false;
    this.host.requestUpdate();
  }

  async #attempt(work: () => Promise<void>): Promise<void> {
    this.message = undefined;
    this.host.requestUpdate();
    await work().catch((error: unknown) => this.#say('bad', messageOf(error)));
  }

  #say(tone: Tone, text: string): void {
    this.message = { tone, text };
    this.host.requestUpdate();
  }
}
