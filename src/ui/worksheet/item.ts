import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Span } from '../../text/span.ts';
import type { Generator } from '../../worker/generator-client.ts';
import { placeOfAnswer } from '../../worksheet/answer-place.ts';
import { addWordBank } from '../../worksheet/arrange.ts';
import type { Editor } from '../../worksheet/editor.ts';
import { setKind } from '../../worksheet/edits.ts';
import { nextPlace } from '../../worksheet/letters.ts';
import {
  ITEM_KINDS,
  type Item,
  type ItemKind,
  MOST_LINES,
  MOST_MARKS,
  type Passage,
} from '../../worksheet/worksheet.ts';
import { icon } from '../shared/icons.ts';
import { messageOf } from '../shared/notice.ts';
import { actionButton } from './action-button.ts';
import { type Editing, onLeaving } from './answer-fields.ts';
import { findSpareChoices, rewriteItem, supplyChoices } from './assistant.ts';
import { byValue, EntryElement } from './entry-element.ts';
import { itemFields } from './item-fields.ts';
import { note } from './note.ts';
import { replaceItem } from './replace.ts';
import { SpareChoices } from './spare-choices.ts';
import type { Remark } from './toast.ts';
import { KIND_NAMES } from './words.ts';
import './item.css';

declare global {
  interface HTMLElementEventMap {
    'aw-item-locate': CustomEvent<{ passage: Passage; answer: Span }>;
  }
}

interface ModelTool {
  readonly label: string;
  readonly hint: string;
  run(editor: Editor, generator: Generator, id: string): Promise<Remark>;
}

const REWRITE: ModelTool = {
  label: 'Rewrite',
  hint: 'Another wording, for the same answer',
  run: async (...target) => ({ text: await rewriteItem(...target) }),
};

const REPLACE: ModelTool = {
  label: 'Replace this question',
  hint: 'Another question from the passage, with another answer',
  run: replaceItem,
};

/** What the rest of the worksheet says of one question. */
export interface Standing {
  readonly number: number | undefined;
  readonly problem: string | undefined;
  /** The questions whose answers its words show. */
  readonly givesAway: readonly number[];
  readonly hasBank: boolean;
}

/** One question of the worksheet. */
@customElement('aw-worksheet-item')
export class WorksheetItem extends EntryElement {
  @property(byValue) item!: Item;
  @property(byValue) standing!: Standing;
  @property({ attribute: false }) passage: Passage | undefined;
  @property({ attribute: false }) generator: Generator | undefined;
  /** Gives the text of the passage on the page. */
  @property({ attribute: false }) pageText!: () => string;
  /** The tool whose result is awaited. */
  @state() private running: ModelTool | undefined;

  readonly #spares = new SpareChoices(
    this,
    async (item) => (this.generator ? findSpareChoices(this.editor, this.generator, item, this.pageText()) : []),
    (text) => this.#say(text),
  );

  readonly #edit: Editing['edit'] = (fields, field) => this.editor.edit(this.item.id, fields, field);

  #setKind(event: Event): void {
    const { editor, item } = this;
    const kind = (event.target as HTMLSelectElement).value as ItemKind;
    this.#edit({
      ...setKind(item, this.passage, kind),
      ...(kind === 'choice' && { place: nextPlace(editor.sheet.items, Math.random, item.place) }),
    });
    this.#supply().catch((error: unknown) => this.#say(messageOf(error)));
  }

  async #supply(): Promise<void> {
    if (this.generator) await supplyChoices(this.editor, this.generator, this.item.id, this.pageText());
  }

  /** Any sooner, choices would arrive in a field that is being typed in. If this fails, the note still offers them. */
  readonly #onLeavingFields = onLeaving(() => {
    if (this.item.kind === 'choice' && !this.item.wrong) this.#supply().catch(() => undefined);
  });

  async #run(tool: ModelTool): Promise<void> {
    if (!this.generator || this.running) return;
    this.running = tool;
    const failure = (error: unknown): Remark => ({ text: messageOf(error) });
    this.send('aw-remark', await tool.run(this.editor, this.generator, this.item.id).catch(failure));
    this.running = undefined;
  }

  #locate(): void {
    const { item, passage } = this;
    const answer = placeOfAnswer(item, passage) ?? item.source?.answer;
    if (passage && answer) this.send('aw-item-locate', { passage, answer });
  }

  #say(text: string): void {
    this.send('aw-remark', { text });
  }

  protected override render(): TemplateResult {
    const { item, passage } = this;
    const { number, problem, hasBank } = this.standing;
    const name = number ? `Question ${number}` : 'Unfinished question';
    const isAsked = item.kind === 'short' || item.kind === 'choice' || item.kind === 'open';
    return html`
      <div class="ws-item" role="group" aria-label=${name}>
        <span class="ws-number" draggable="true" title="Drag to move" aria-hidden="true">${number ?? '–'}</span>
        <div class="ws-fields" @focusout=${this.#onLeavingFields}>
          ${itemFields({ item, passage, edit: this.#edit, spares: this.#spares })} ${problem ? note(`Not on the paper yet. ${problem}`) : nothing}
          ${this.#renderGiveaways()}
        </div>
        <div class="ws-tools">
          <select aria-label="Kind of question" @change=${this.#setKind}>
            ${ITEM_KINDS.map((kind) => html`<option value=${kind} .selected=${live(kind === item.kind)}>${KIND_NAMES[kind]}</option>`)}
          </select>
          ${this.#renderCount('marks', MOST_MARKS, item.kind === 'matching' ? ' a pair' : '')}
          ${item.kind === 'open' ? this.#renderCount('lines', MOST_LINES) : nothing} ${this.#renderStatus()}
          ${passage && isAsked ? this.#renderTool(REWRITE) : nothing}
          ${passage && item.kind !== 'matching' ? this.#renderTool(REPLACE) : nothing}
          ${item.kind === 'blank' && !hasBank ? actionButton('Word bank', () => addWordBank(this.editor, item.id)) : nothing}
          ${passage ? actionButton('Show in the passage', () => this.#locate()) : nothing}
          ${this.renderPlacing(item.id, name)}
        </div>
      </div>
    `;
  }

  #renderGiveaways(): TemplateResult | typeof nothing {
    const { number, givesAway } = this.standing;
    const others = givesAway.filter((other) => other !== number);
    if (others.length < givesAway.length) return note('Its own answer is among its words.');
    const shown = others.length > 3 ? `${others.slice(0, 3).join(', ')} and others` : others.join(', ');
    return others.length > 0 ? note(`It gives away the answer to question ${shown}.`) : nothing;
  }

  /** What is typed counts as soon as it is a number in range. Leaving the field shows the one that counts. */
  #renderCount(field: 'marks' | 'lines', most: number, after = ''): TemplateResult {
    const count = this.item[field];
    const onInput = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      if (input.validity.valid) this.#edit({ [field]: input.valueAsNumber }, field);
    };
    return html`
      <label class="ws-count">
        <input type="number" aria-label=${field === 'marks' ? 'Marks' : 'Lines'} min="0" max=${most} required .value=${live(String(count))} @input=${onInput} @blur=${() => this.requestUpdate()} />
        ${count === 1 ? field.slice(0, -1) : field}${after}
      </label>
    `;
  }

  #renderTool(tool: ModelTool): TemplateResult {
    const isRunning = this.running === tool;
    return html`
      <button class="button quiet small" title=${tool.hint} aria-busy=${isRunning} @click=${() => this.#run(tool)}>
        ${isRunning ? html`<span class="spinner"></span>` : nothing} ${tool.label}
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
