import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { askToPersist } from '../../store/database.ts';
import { icon } from '../shared/icons.ts';
import { messageOf, notice, type Tone } from '../shared/notice.ts';
import { backUp, MODELS_APART } from '../worksheet/backups.ts';
import { DialogElement } from '../worksheet/dialog.ts';
import { install, installWay } from './install.ts';
import { backupTarget, StorageState } from './storage-state.ts';

const PROMISED =
  'Your work is saved in this browser, which has promised to keep it. Clearing the browser’s data would still erase it.';
const NOT_PROMISED =
  'Your work is saved in this browser, which has not promised to keep it. Safari erases a site’s data after a week without a visit, and others do when space runs low.';

/** The ways to keep work safe from the browser: a backup, a file that keeps itself up to date, and installing. */
@customElement('aw-storage-dialog')
class StorageDialog extends DialogElement {
  @state() private message: { tone: Tone; text: string } | undefined;
  readonly #storage = new StorageState(this);

  protected readonly heading = 'Keep your work safe';

  show(): void {
    this.message = undefined;
    this.open();
  }

  protected renderBody(): TemplateResult {
    const { message } = this;
    const { isPersisted } = this.#storage;
    return html`
      <div class="stack">
        <p>${isPersisted ? PROMISED : NOT_PROMISED}</p>
        <section class="storage-way">
          <h3>Back up</h3>
          <p class="hint">One file holds your worksheets and passages. ${MODELS_APART}</p>
          <button class="button primary" autofocus @click=${() => this.#attempt(backUp)}>${icon('download')} Back up now</button>
        </section>
        ${backupTarget.isSupported ? this.#file() : nothing}
        ${isPersisted || installWay() === 'installed' ? nothing : this.#install()}
        ${message ? notice(message.tone, message.text) : nothing}
      </div>
    `;
  }

  #file(): TemplateResult {
    const { state } = backupTarget;
    const action = (label: string, work: () => Promise<void>) =>
      html`<button class="button" @click=${() => this.#attempt(work)}>${label}</button>`;
    return html`
      <section class="storage-way">
        <h3>Keep a file up to date</h3>
        <p class="hint" role="status">${fileStatus()}</p>
        <div class="row">
          ${state.is === 'needs-permission' ? action('Allow', () => backupTarget.allow()) : nothing}
          ${state.is === 'failed' ? action('Try again', () => backupTarget.update()) : nothing}
          ${action(state.is === 'off' ? 'Choose a file' : 'Choose another file', () => backupTarget.choose())}
          ${state.is === 'off' ? nothing : action('Stop', () => backupTarget.stop())}
        </div>
      </section>
    `;
  }

  #install(): TemplateResult {
    const installAndAsk = async (): Promise<void> => {
      await install();
      askToPersist({ again: true });
    };
    const how =
      installWay() === 'prompt'
        ? html`<button class="button" @click=${() => this.#attempt(installAndAsk)}>Install</button>`
        : html`
          <p class="hint">
            Choose Install in the browser’s menu. In Safari, choose Share, then Add to Home Screen or Add to Dock. The app
            starts empty there, so back up here and restore the backup in it.
          </p>
        `;
    return html`
      <section class="storage-way">
        <h3>Install Askwright</h3>
        <p class="hint">Browsers keep the data of an installed app.</p>
        ${how}
      </section>
    `;
  }

  /** Shows the line that `work` gives, or why it failed. */
  async #attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      const text = await work();
      this.message = typeof text === 'string' ? { tone: 'info', text } : undefined;
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === 'AbortError';
      this.message = isCancelled ? undefined : { tone: 'bad', text: messageOf(error) };
    }
  }
}

function fileStatus(): string {
  const { state } = backupTarget;
  switch (state.is) {
    case 'off':
      return 'Askwright rewrites the backup in a file of your choice after every change.';
    case 'current':
      return `“${state.name}” is rewritten after every change.`;
    case 'needs-permission':
      return `The browser needs your permission to go on writing “${state.name}”.`;
    case 'failed':
      return `“${state.name}” could not be written. ${messageOf(state.error)}`;
  }
}

let dialog: StorageDialog | undefined;

export function showStorageDialog(): void {
  dialog ??= document.body.appendChild(new StorageDialog());
  dialog.show();
}
