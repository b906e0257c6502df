import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { OpenWorksheet } from '../../store/open-worksheet.ts';
import { explain } from '../../store/problems.ts';
import { unsaved } from '../../store/unsaved.ts';
import { library } from '../../store/worksheet-library.ts';
import { Editor } from '../../worksheet/editor.ts';

/** Ties an element to the stored worksheets: loads them, redraws it when they change, and keeps each one's undo history. */
export class LibraryController implements ReactiveController {
  /** Settles, and never rejects, when the worksheet to show is known. */
  readonly loaded: Promise<void>;
  isLoaded = false;
  /** Why the stored worksheets could not be read. */
  problem: string | undefined;
  readonly #redraw: () => void;
  readonly #editors = new WeakMap<OpenWorksheet, Editor>();

  constructor(host: ReactiveControllerHost) {
    this.#redraw = () => host.requestUpdate();
    library.addEventListener('change', this.#redraw);
    this.loaded = this.#load();
    host.addController(this);
  }

  get editor(): Editor {
    const { current } = library;
    const editor = this.#editors.get(current) ?? new Editor(current);
    this.#editors.set(current, editor);
    return editor;
  }

  hostConnected(): void {
    unsaved.addEventListener('change', this.#redraw);
  }

  hostDisconnected(): void {
    unsaved.removeEventListener('change', this.#redraw);
  }

  async #load(): Promise<void> {
    try {
      await library.resume();
    } catch (error) {
      this.problem = explain(error).message;
    }
    this.isLoaded = true;
    this.#redraw();
  }
}
