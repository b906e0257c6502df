import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { DraftRecord } from '../../store/database-schema.ts';
import { explain } from '../../store/problems.ts';
import { counted } from '../../text/counts.ts';
import { icon } from '../shared/icons.ts';
import { notice } from '../shared/notice.ts';
import type { PageState } from '../shell/page-state.ts';
import { confirmed } from '../worksheet/confirm.ts';
import { DialogElement } from '../worksheet/dialog.ts';
import '../worksheet/library-dialog.css';

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const nameOf = ({ title, excerpt }: DraftRecord): string => title || excerpt.slice(0, 60).trim() || 'Untitled';

/** Every passage that has been on the page: open one, or delete it. */
@customElement('aw-passages-dialog')
class PassagesDialog extends DialogElement {
  @state() private records: readonly DraftRecord[] = [];
  @state() private problem: string | undefined;
  #page!: PageState;

  protected readonly heading = 'My passages';

  async show(page: PageState): Promise<void> {
    this.#page = page;
    await this.#attempt(async () => undefined);
    this.open();
  }

  protected renderBody(): TemplateResult {
    const { records, problem } = this;
    const create = () => this.#leave(this.#page.open({ title: '', text: '' }));
    return html`
      <div class="stack">
        ${records.length > 0 ? html`<ul class="ws-library">${records.map((record) => this.#entry(record))}</ul>` : nothing}
        <p class="hint">A passage is kept here, with your questions about it, until you delete it.</p>
        ${problem ? notice('bad', problem) : nothing}
        <div><button class="button primary" autofocus @click=${create}>${icon('plus')} New passage</button></div>
      </div>
    `;
  }

  #entry(record: DraftRecord): TemplateResult {
    const { id, wordings, updated } = record;
    const name = nameOf(record);
    const questions = wordings.length > 0 ? `${counted(wordings.length, 'question')} · ` : '';
    return html`
      <li>
        <button class="ws-summary" aria-current=${id === this.#page.passage.id} @click=${() => this.#leave(this.#page.openSaved(id))}>
          <span class="reading">${name}</span>
          <span class="hint">${questions}${DATE.format(updated)}</span>
        </button>
        <button class="button quiet small" aria-label="Delete ${name}" @click=${() => this.#attempt(() => this.#delete(record))}>Delete</button>
      </li>
    `;
  }

  async #delete(record: DraftRecord): Promise<void> {
    const message = `Deleting “${nameOf(record)}” cannot be undone. Worksheets keep their questions about it.`;
    if (await confirmed({ heading: 'Delete this passage?', message, action: 'Delete passage' }))
      await this.#page.deleteSaved(record.id);
  }

  #leave(opening: Promise<void>): Promise<void> {
    return this.#attempt(() => opening.then(() => this.close()));
  }

  /** Shows the passages as they stand after `work`, or why it failed. */
  async #attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.records = await this.#page.drafts.list();
      this.problem = undefined;
    } catch (error) {
      this.problem = explain(error).message;
    }
  }
}

let dialog: PassagesDialog | undefined;

export function showPassages(page: PageState): Promise<void> {
  dialog ??= document.body.appendChild(new PassagesDialog());
  return dialog.show(page);
}
