import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { explain } from '../../store/problems.ts';
import type { Shelf, Summary } from '../../store/shelf.ts';
import { icon } from '../shared/icons.ts';
import { notice, type Tone } from '../shared/notice.ts';
import { backUp, restore } from './backups.ts';
import { confirmed } from './confirm.ts';
import { DialogElement } from './dialog.ts';
import { iconButton } from './icon-button.ts';
import { counted, UNTITLED } from './words.ts';
import './shelf-dialog.css';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** All the teacher's worksheets: open, start, delete, back up and restore. */
@customElement('aw-shelf-dialog')
export class ShelfDialog extends DialogElement {
  @state() private summaries: readonly Summary[] | undefined;
  @state() private message: { tone: Tone; text: string } | undefined;
  @query('input') private input!: HTMLInputElement;
  #shelf!: Shelf;

  protected readonly heading = 'My worksheets';

  async show(shelf: Shelf): Promise<void> {
    this.#shelf = shelf;
    await this.#attempt(async () => undefined);
    this.open();
  }

  /** Shows the line that `work` gives, or why it failed, and the worksheets as they then stand. */
  async #attempt(work: () => Promise<string | undefined>): Promise<void> {
    try {
      const text = await work();
      this.summaries = await this.#shelf.list();
      this.message = text === undefined ? undefined : { tone: 'info', text };
    } catch (error) {
      this.message = { tone: 'bad', text: explain(error).message };
    }
  }

  async #open(id: string): Promise<undefined> {
    await this.#shelf.open(id);
    this.close();
  }

  #create(): void {
    this.close();
    this.#shelf.create();
  }

  async #delete({ id, title, count }: Summary): Promise<string | undefined> {
    const name = `“${title || UNTITLED}”`;
    const message = `${name} has ${counted(count, 'question')}. Deleting it cannot be undone.`;
    if (!(await confirmed({ heading: 'Delete this worksheet?', message, action: 'Delete worksheet' })))
      return undefined;
    await this.#shelf.delete(id);
    return `${name} was deleted.`;
  }

  #restore(): void {
    const file = this.input.files?.[0];
    this.input.value = '';
    if (file) void this.#attempt(() => restore(this.#shelf, file));
  }

  #renderSummary(summary: Summary): TemplateResult {
    const { id, count, updated } = summary;
    const title = summary.title || UNTITLED;
    return html`
      <li>
        <button class="ws-summary" aria-current=${id === this.#shelf.current.sheet.id} @click=${() => this.#attempt(() => this.#open(id))}>
          <span class="reading">${title}</span>
          <span class="hint">${counted(count, 'question')} · ${updated === undefined ? 'Not saved' : DATE.format(updated)}</span>
        </button>
        ${iconButton('trash', `Delete ${title}`, () => this.#attempt(() => this.#delete(summary)))}
      </li>
    `;
  }

  protected renderBody(): TemplateResult {
    const { summaries, message } = this;
    return html`
      <div class="stack">
        ${summaries?.length === 0 ? html`<p class="hint">None yet. A worksheet is saved as soon as it has a title or a question.</p>` : nothing}
        ${summaries?.length ? html`<ul class="ws-shelf">${summaries.map((summary) => this.#renderSummary(summary))}</ul>` : nothing}
        <div><button class="button primary" autofocus @click=${this.#create}>${icon('plus')} New worksheet</button></div>
        ${message ? notice(message.tone, message.text) : nothing}
        <div class="ws-backups">
          <p class="hint">Worksheets are kept in this browser only. A backup keeps them safe, and carries them to another device.</p>
          <div class="row">
            <button class="button small" @click=${() => this.#attempt(() => backUp(this.#shelf))}>${icon('download')} Back up all</button>
            <button class="button small" @click=${() => this.input.click()}>${icon('upload')} Restore a backup</button>
            <input type="file" hidden accept=".json,application/json" @change=${this.#restore} />
          </div>
        </div>
      </div>
    `;
  }
}
