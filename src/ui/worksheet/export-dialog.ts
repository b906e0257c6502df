import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { FORMATS, type Format } from '../../formats/write/formats.ts';
import type { WriteOptions, Written } from '../../formats/write/write.ts';
import { counted } from '../../text/counts.ts';
import { connectFiles, type Files } from '../../worker/files-client.ts';
import type { Worksheet } from '../../worksheet/worksheet.ts';
import { icon } from '../shared/icons.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { DialogElement } from './dialog.ts';
import { downloadFile } from './download.ts';
import { DEFAULT_OPTIONS, type Options, optionControls, optionsInEffect } from './export-options.ts';
import './paper-preview.ts';
import type { PaperPreview } from './paper-preview.ts';
import { UNTITLED } from './words.ts';
import './export-dialog.css';

const FILE_FORMATS = (Object.keys(FORMATS) as Format[]).filter((format) => format !== 'print');

/** Those that are pasted somewhere, and not uploaded. */
const PASTED: readonly Format[] = ['quizlet', 'forms'];

const textOf = ({ bytes }: Written): string => new TextDecoder().decode(bytes);

/** Prints or exports. The file is written as soon as a format is chosen, so that what it leaves out is known beforehand. */
@customElement('aw-export-dialog')
export class ExportDialog extends DialogElement {
  @state() private isPrinting = false;
  @state() private fileFormat: Format = 'docx';
  @state() private options: Options = DEFAULT_OPTIONS;
  @state() private written: Written | undefined;
  @state() private problem: string | undefined;
  @state() private receipt = '';
  #worksheet!: Worksheet;
  #files!: Files;
  #writing?: AbortController;

  show(worksheet: Worksheet, purpose: 'print' | 'export'): void {
    this.open();
    this.#worksheet = { ...worksheet, title: worksheet.title.trim() || UNTITLED };
    this.#files = connectFiles(this.signal);
    this.signal.addEventListener('abort', () => this.#writing?.abort());
    this.isPrinting = purpose === 'print';
    void this.#write();
  }

  /** As the teacher last chose them. */
  optionsFor(format: Format, worksheet: Worksheet): Options {
    return optionsInEffect(FORMATS[format].options, this.options, worksheet);
  }

  protected get heading(): string {
    return this.isPrinting ? 'Print' : 'Export';
  }

  get #format(): Format {
    return this.isPrinting ? 'print' : this.fileFormat;
  }

  async #write(): Promise<void> {
    this.#writing?.abort();
    this.#writing = new AbortController();
    const { signal } = this.#writing;
    const format = this.#format;
    this.written = undefined;
    this.problem = undefined;
    this.receipt = '';
    try {
      const options = this.optionsFor(format, this.#worksheet);
      this.written = await this.#files.write({ worksheet: this.#worksheet, format, options }, { signal });
    } catch (error) {
      if (!signal.aborted) this.problem = messageOf(error);
    }
  }

  #setFormat(format: Format): void {
    this.fileFormat = format;
    void this.#write();
  }

  #setOptions(options: WriteOptions): void {
    this.options = { ...this.options, ...options };
    void this.#write();
  }

  #download({ bytes, name, type, count }: Written): void {
    downloadFile(new Blob([bytes], { type }), name);
    this.receipt = `${name} has ${counted(count, 'question')}.`;
  }

  async #copy(written: Written): Promise<void> {
    try {
      await navigator.clipboard.writeText(textOf(written));
      this.receipt = `Copied ${counted(written.count, 'question')}.`;
    } catch {
      this.problem = 'The browser did not allow copying. Download the file, and copy its text from there.';
    }
  }

  #print(): void {
    this.querySelector<PaperPreview>('aw-paper-preview')?.print();
  }

  protected renderBody(): TemplateResult {
    const { written, problem, isPrinting } = this;
    const names = FORMATS[this.#format].options;
    const shown = this.optionsFor(this.#format, this.#worksheet);
    const controls = optionControls(names, shown, this.#worksheet, (options) => this.#setOptions(options));
    const preview = html`<aw-paper-preview .source=${written && textOf(written)} .paper=${this.options.paper}></aw-paper-preview>`;
    return html`
      <div class=${isPrinting ? 'ws-printing' : nothing}>
        <div class="stack">
          ${isPrinting ? nothing : this.#renderFormats()}
          ${controls.some((control) => control !== nothing) ? html`<div class="ws-options">${controls}</div>` : nothing}
          ${written ? this.#renderLeftOut(written) : nothing} ${written?.notes.map((note) => notice('info', note))}
          ${problem ? notice('bad', problem) : nothing}
        </div>
        ${isPrinting ? preview : nothing}
      </div>
      <div class="ws-dialog-actions">
        <span class="hint ws-receipt" role="status">${written || problem ? this.receipt : 'Preparing…'}</span>
        ${this.#renderActions(written?.count ? written : undefined)}
      </div>
    `;
  }

  #renderFormats(): TemplateResult {
    const choice = (format: Format) => {
      const isChosen = format === this.fileFormat;
      return html`
        <label class="choice">
          <input type="radio" name="ws-format" .checked=${isChosen} ?autofocus=${isChosen} @change=${() => this.#setFormat(format)} />
          ${FORMATS[format].label}
        </label>
      `;
    };
    return html`
      <div class="ws-formats" role="radiogroup" aria-label="Format">${FILE_FORMATS.map(choice)}</div>
      <p class="ws-format-hint" aria-live="polite">${FORMATS[this.fileFormat].hint}</p>
    `;
  }

  #renderLeftOut({ leftOut, count }: Written): TemplateResult | typeof nothing {
    if (leftOut.length === 0) return nothing;
    const lead =
      count === 0
        ? 'None of the questions can be included:'
        : `${counted(leftOut.length, 'question')} will be left out:`;
    const reasons = leftOut.map(({ label, reason }) => html`<li><b>${label}.</b> ${reason}</li>`);
    return notice(
      'warn',
      html`<p>${lead}</p><ul class="ws-left-out" tabindex="0" aria-label="Left out">${reasons}</ul>`,
    );
  }

  #renderActions(ready: Written | undefined): TemplateResult {
    if (this.isPrinting) {
      return html`<button class="button primary" ?disabled=${!ready} @click=${this.#print}>${icon('print')} Print</button>`;
    }
    return html`
      <button class="button" ?hidden=${!PASTED.includes(this.fileFormat)} ?disabled=${!ready} @click=${() => ready && this.#copy(ready)}>
        ${icon('copy')} Copy
      </button>
      <button class="button primary" ?disabled=${!ready} @click=${() => ready && this.#download(ready)}>${icon('download')} Download</button>
    `;
  }
}
