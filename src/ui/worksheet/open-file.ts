import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { READABLE, type ReadResult } from '../../formats/read/read.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { ImportDialog } from './import-dialog.ts';
import './open-file.css';

declare global {
  interface HTMLElementEventMap {
    'aw-open-worksheets': CustomEvent<File>;
    'aw-open': CustomEvent<Pick<ReadResult, 'title' | 'text' | 'structure'>>;
  }
}

/** The "Open a file" button, and dropping a file anywhere on the window. Sends `aw-open` once a file has been read. */
@customElement('aw-open-file')
export class OpenFile extends LightElement {
  /** How many nested elements a dragged file is over: entering a child comes before leaving its parent. */
  @state() private depth = 0;
  @query('input') private input!: HTMLInputElement;
  readonly #dialog = new ImportDialog();
  #connection?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, this.#onDrag, { signal: this.#connection.signal, capture: true });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  readonly #onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser leaves the page to show the file.
    event.preventDefault();
    if (event.type === 'dragenter') this.depth++;
    if (event.type === 'dragleave') this.depth = Math.max(0, this.depth - 1);
    if (event.type !== 'drop') return;
    event.stopPropagation();
    this.depth = 0;
    this.#open([...event.dataTransfer.files]);
  };

  /** A backup, a saved worksheet and a JSON export are worksheets, not passages. */
  #open(files: readonly File[]): void {
    const [file, second] = files;
    if (file && !second && /\.json$/i.test(file.name)) this.send('aw-open-worksheets', file);
    else this.#dialog.read(files);
  }

  #onChoose(): void {
    this.#open([...(this.input.files ?? [])]);
    // So that the same file can be chosen again.
    this.input.value = '';
  }

  protected override render(): TemplateResult {
    return html`
      <button class="button quiet small" @click=${() => this.input.click()}>${icon('file')} Open a file</button>
      <input type="file" hidden accept=${[...READABLE, '.json'].join(',')} @change=${this.#onChoose} />
      ${this.depth > 0 ? DROP_TARGET : nothing} ${this.#dialog}
    `;
  }
}

const DROP_TARGET = html`
  <div class="ws-drop">
    <div>
      ${icon('file')}
      <strong>Drop the file to open it</strong>
      <span class="hint">PDF, Word, PowerPoint, HTML, Markdown or text. It stays on this device.</span>
    </div>
  </div>
`;
