import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Generator } from '../../worker/generator-client.ts';
import type { Editor, Origin } from '../../worksheet/editor.ts';
import { type Item, KINDS, type Kind } from '../../worksheet/worksheet.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { messageOf } from '../shared/notice.ts';
import { completeItem, rewriteItem } from './assistant.ts';
import { iconButton } from './icon-button.ts';
import { type Edit, itemFields } from './item-fields.ts';
import { KIND_NAMES } from './words.ts';
import './item.css';

declare global {
  interface HTMLElementEventMap {
    'aw-item-move': CustomEvent<{ id: string; place: number }>;
    'aw-item-delete': CustomEvent<{ id: string; place: number }>;
    'aw-item-locate': CustomEvent<Origin>;
  }
}

// Another tab's keystroke brings fresh copies of all the items. Only the one that differs is drawn again.
const differs = (a: unknown, b: unknown): boolean => a !== b && JSON.stringify(a) !== JSON.stringify(b);

/** One question of the worksheet. */
@customElement('aw-worksheet-item')
export class WorksheetItem extends LightElement {
  @property({ attribute: false, hasChanged: differs }) item!: Item;
  @property({ attribute: false }) place = 0;
  @property({ attribute: false }) isLast = false;
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) generator: Generator | undefined;
  @state() private isRewriting = false;

  readonly #edit: Edit = (fields, field) => this.editor.edit(this.item.id, fields, field && `${this.item.id} ${field}`);

  #setKind(event: Event): void {
    this.#edit({ kind: (event.target as HTMLSelectElement).value as Kind });
    // The page was closed, or the model failed, before the other kinds were supplied.
    if (this.item.cloze || !this.generator) return;
    completeItem(this.editor, this.generator, this.item.id).catch((error: unknown) => this.#say(messageOf(error)));
  }

  async #rewrite(): Promise<void> {
    if (!this.generator || this.isRewriting) return;
    this.isRewriting = true;
    this.#say(await rewriteItem(this.editor, this.generator, this.item.id).catch(messageOf));
    this.isRewriting = false;
  }

  #locate(): void {
    const origin = this.editor.originOf(this.item);
    if (origin) this.send('aw-item-locate', origin);
  }

  #say(text: string): void {
    this.send('aw-remark', { text });
  }

  protected override render(): TemplateResult {
    const { item, place } = this;
    const { id } = item;
    return html`
      <div class="ws-item" role="group" aria-label="Question ${place + 1}">
        <span class="ws-number" draggable="true" title="Drag to move" aria-hidden="true">${place + 1}</span>
        <div class="ws-fields">${itemFields(item, this.#edit)}</div>
        <div class="ws-tools">
          <select aria-label="Kind of question" @change=${this.#setKind}>
            ${KINDS.map((kind) => html`<option value=${kind} .selected=${live(kind === item.kind)}>${KIND_NAMES[kind]}</option>`)}
          </select>
          ${this.#renderStatus()}
          <span class="ws-icons">
            ${item.source && item.kind !== 'blank' ? this.#renderRewrite() : nothing}
            ${item.source ? iconButton('locate', 'Show in the passage', () => this.#locate()) : nothing}
            ${iconButton('up', 'Move up', () => this.send('aw-item-move', { id, place: place - 1 }), place > 0)}
            ${iconButton('down', 'Move down', () => this.send('aw-item-move', { id, place: place + 1 }), !this.isLast)}
            ${iconButton('trash', 'Delete', () => this.send('aw-item-delete', { id, place }))}
          </span>
        </div>
      </div>
    `;
  }

  #renderRewrite(): TemplateResult {
    return html`
      <button class="button quiet small icon-only" aria-label="Rewrite" title="Rewrite" aria-busy=${this.isRewriting} @click=${this.#rewrite}>
        ${this.isRewriting ? html`<span class="spinner"></span>` : icon('refresh')}
      </button>
    `;
  }

  #renderStatus(): TemplateResult {
    const { status } = this.item;
    if (status === 'edited' || status === 'written') {
      return html`<span class="ws-status">${icon('edit')} ${status === 'edited' ? 'Edited' : 'Your own'}</span>`;
    }
    const approved = status === 'approved';
    const toggle = () => this.#edit({ status: approved ? 'generated' : 'approved' });
    return html`
      <button class="button quiet small ws-approve" aria-pressed=${approved} @click=${toggle}>
        ${approved ? html`${icon('check')} Approved` : 'Approve'}
      </button>
    `;
  }
}
