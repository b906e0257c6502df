import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { BERTS, type BertFiles, bertInFolder, bertOnHub } from '../../train/bert-files.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { Latest } from '../shared/latest.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { fileButton } from './file-button.ts';
import { megabytes } from './units.ts';

/** Fetches a plain BERT. Its Download button is the only thing on the page that reaches another site. */
@customElement('aw-bert-picker')
export class BertPicker extends LightElement {
  @state() private files: BertFiles | undefined;
  /** Bytes so far, while a download is going on. */
  @state() private loaded: number | undefined;
  @state() private error: unknown;
  @query('input[list]') private nameField!: HTMLInputElement;

  readonly #latest = new Latest((error) => {
    this.loaded = undefined;
    this.error = error;
  });

  #fetch(read: (signal: AbortSignal) => Promise<BertFiles>): void {
    this.#cancel();
    void this.#latest.run(async (signal) => {
      const files = await read(signal);
      signal.throwIfAborted();
      this.loaded = undefined;
      this.files = files;
      this.send('aw-bert', files);
    });
  }

  #download(): void {
    const onBytes = (loaded: number): void => {
      this.loaded = loaded;
    };
    this.#fetch((signal) => bertOnHub(this.nameField.value, { signal, onBytes }));
    onBytes(0);
  }

  #cancel(): void {
    this.#latest.abort();
    this.loaded = undefined;
    this.error = undefined;
  }

  /** Enter would otherwise submit the form around this. */
  #keyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    this.#download();
  }

  protected override render(): TemplateResult {
    const { files, loaded, error } = this;
    return html`
      <p class="hint">
        A plain BERT has never written a question, so it needs thousands of examples. It must be uncased and tiny (2×128),
        mini (4×256) or small (4×512), with a config.json and a model.safetensors or pytorch_model.bin.
      </p>
      <div class="row">
        <label class="field">
          <span>Name on huggingface.co</span>
          <input list="berts" value=${BERTS[0].name} spellcheck="false" autocapitalize="off" @keydown=${this.#keyDown} />
        </label>
        <datalist id="berts">${BERTS.map(({ name, label }) => html`<option value=${name}>${label}</option>`)}</datalist>
        <button type="button" class="button" @click=${this.#download}>${icon('download')} Download</button>
        ${fileButton(html`${icon('file')} Choose a folder`, { folder: true }, (picked) => this.#fetch(() => bertInFolder(picked)))}
      </div>
      ${
        loaded === undefined
          ? nothing
          : html`<p class="hint">
              <span class="spinner"></span> <span role="status">Downloading…</span> ${megabytes(loaded)}
              <button type="button" class="link" @click=${this.#cancel}>Cancel</button>
            </p>`
      }
      ${error ? notice('bad', messageOf(error)) : nothing}
      ${files ? notice('good', html`<strong>${files.name}</strong> is ready (${megabytes(files.weights.size)}).`) : nothing}
    `;
  }
}

declare global {
  interface HTMLElementEventMap {
    'aw-bert': CustomEvent<BertFiles>;
  }
}
