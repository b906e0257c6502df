import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { explain } from '../../store/problems.ts';
import { library, type Summary } from '../../store/worksheet-library.ts';
import { counted } from '../../text/counts.ts';
import { icon } from '../shared/icons.ts';
import { notice, type Tone } from '../shared/notice.ts';
import { backUp, MODELS_APART, restore, saveAsFile } from './backups.ts';
import { confirmed } from './confirm.ts';
import { DialogElement } from './dialog.ts';
import { UNTITLED } from './words.ts';
import './library-dialog.css';

declare global {
  interface HTMLElementEventMap {
    'aw-worksheet-opened': Event;
  }
}

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** All the teacher's worksheets: open, start, copy, share, delete, back up and restore. Sends `aw-worksheet-opened`. */
@customElement('aw-library-dialog')
export class LibraryDialog extends DialogElement {
  @state() private summaries: readonly Summary[] | undefined;
  @state() private message: { tone: Tone; text: string } | undefined;
  @query('input') private input!: HTMLInputElement;

  protected readonly heading = 'My worksheets';

  async show(): Promise<void> {
    await this.#attempt(async () => undefined);
    this.open();
  }

  /** A file of one worksheet opens it. A larger one, or one that cannot be read, shows the list and what came of it. */
  async openFile(file: File): Promise<void> {
    await this.#attempt(async () => {
      const { summary, only } = await restore(file);
      if (only === undefined) return summary;
      await this.#open(only);
      this.send('aw-remark', { text: `Opened “${library.current.sheet.title || UNTITLED}”.` });
      return undefined;
    });
    if (this.message) this.open();
  }

  /** Shows the line that `work` gives, or why it failed, and the worksheets as they then stand. */
  async #attempt(work: () => Promise<string | undefined>): Promise<void> {
    try {
      const text = await work();
      this.summaries = await library.list();
      this.message = text === undefined ? undefined : { tone: 'info', text };
    } catch (error) {
      this.message = { tone: 'bad', text: explain(error).message };
    }
  }

  async #open(id: string): Promise<undefined> {
    await library.open(id);
    this.close();
    this.send('aw-worksheet-opened');
  }

  #create(): void {
    this.close();
    library.create();
  }

  async #delete({ id, title, count }: Summary): Promise<string | undefined> {
    const name = `“${title || UNTITLED}”`;
    const message = `${name} has ${counted(count, 'question')}. Deleting it cannot be undone.`;
    if (!(await confirmed({ heading: 'Delete this worksheet?', message, action: 'Delete worksheet' })))
      return undefined;
    await library.delete(id);
    return `${name} was deleted.`;
  }

  #restore(): void {
    const file = this.input.files?.[0];
    this.input.value = '';
    if (file) void this.#attempt(async () => (await restore(file)).summary);
  }

  #renderSummary(summary: Summary): TemplateResult {
    const { id, count, updated } = summary;
    const title = summary.title || UNTITLED;
    const action = (label: string, work: () => Promise<string | undefined>) =>
      html`<button class="button quiet small" aria-label="${label} ${title}" @click=${() => this.#attempt(work)}>${label}</button>`;
    return html`
      <li>
        <button class="ws-summary" aria-current=${id === library.current.sheet.id} @click=${() => this.#attempt(() => this.#open(id))}>
          <span class="reading">${title}</span>
          <span class="hint">${counted(count, 'question')} · ${updated === undefined ? 'Not saved' : DATE.format(updated)}</span>
        </button>
        <span>
          ${action('Duplicate', async () => this.#open(await library.duplicate(id)))}
          ${action('Save as a file', () => saveAsFile(id))} ${action('Delete', () => this.#delete(summary))}
        </span>
      </li>
    `;
  }

  protected renderBody(): TemplateResult {
    const { summaries, message } = this;
    return html`
      <div class="stack">
        ${summaries?.length === 0 ? html`<p class="hint">None yet. A worksheet is saved as soon as it has a title or a question.</p>` : nothing}
        ${summaries?.length ? html`<ul class="ws-library">${summaries.map((summary) => this.#renderSummary(summary))}</ul>` : nothing}
        <div><button class="button primary" autofocus @click=${this.#create}>${icon('plus')} New worksheet</button></div>
        ${message ? notice(message.tone, message.text) : nothing}
        <div class="ws-backups">
          <p class="hint">Your work is kept in this browser only. A backup holds every worksheet and passage, and carries them to another device. ${MODELS_APART}</p>
          <div class="row">
            <button class="button small" @click=${() => this.#attempt(backUp)}>${icon('download')} Back up all</button>
            <button class="button small" @click=${() => this.input.click()}>${icon('upload')} Restore a backup</button>
            <input type="file" hidden accept=".json,application/json" @change=${this.#restore} />
          </div>
        </div>
      </div>
    `;
  }
}
