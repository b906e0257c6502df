import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { unsaved } from '../../store/unsaved.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { showStorageDialog } from './storage-dialog.ts';
import { backupTarget, StorageState } from './storage-state.ts';
import './storage.css';

/** "Saved", and beside it how far that can be relied on. */
@customElement('aw-saved-mark')
export class SavedMark extends LightElement {
  /** Left unset, it is whether any write of this tab has failed. */
  @property({ attribute: false }) failed: boolean | undefined;
  readonly #storage = new StorageState(this);

  protected override render(): TemplateResult {
    if (this.failed ?? unsaved.problem) return html`<span class="not-saved">${icon('warning')} Not saved</span>`;
    const remark = this.#remark();
    return html`
      <span>${icon('check')} Saved</span>
      ${remark ? html`<button class="link ${remark.tone}" @click=${showStorageDialog}>${remark.words}</button>` : nothing}
    `;
  }

  #remark(): { words: string; tone: 'warn' | '' } | undefined {
    const { is } = backupTarget.state;
    const { isPersisted } = this.#storage;
    if (is === 'current') return { words: 'Backed up to a file', tone: '' };
    if (is !== 'off') return { words: 'The backup file is behind', tone: 'warn' };
    if (isPersisted === undefined) return undefined;
    return isPersisted ? { words: 'Back up', tone: '' } : { words: 'The browser may erase it', tone: 'warn' };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-saved-mark': SavedMark;
  }
}
