/**
 * A plain text area over a copy of its text that carries the marks. Typing, undo, input methods, touch selection and
 * screen readers are thus the browser's own, and a passage can never become markup.
 */

import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { type Span, textAt } from '../../text/span.ts';
import type { Splice } from '../../text/splice.ts';
import { LightElement } from '../shared/element.ts';
import { type Mark, type Run, runsOf } from './marks.ts';
import { PART } from './passage-controller.ts';
import { moved, typedSplice } from './spans.ts';
import './editor.css';

/** Keys and touch handles have no "let go", so their selection counts once it has rested this many milliseconds. */
const SELECTION_REST = 250;

/** Its properties' and events' spans are of the whole passage, of which `text` is the part from `offset` on. */
@customElement('aw-editor')
export class Editor extends LightElement {
  @property({ attribute: false }) text = '';
  @property({ attribute: false }) offset = 0;
  @property({ attribute: false }) marks: readonly Mark[] = [];
  /** A click or Enter picks a sentence. */
  @property({ type: Boolean, reflect: true }) picking = false;
  /** A paste takes the place of the whole text. */
  @property({ attribute: false }) pasteReplaces = false;
  @query('textarea') private field!: HTMLTextAreaElement;
  #runs: Run[] = [];
  #mouseDown = false;
  #resting: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('selectionchange', this.#onSelectionChange);
    document.addEventListener('mouseup', this.#onMouseUp);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('selectionchange', this.#onSelectionChange);
    document.removeEventListener('mouseup', this.#onMouseUp);
  }

  override focus(): void {
    this.field.focus({ preventScroll: true });
  }

  /** Scrolls the passage to its highlight, and leaves the page where it is. */
  revealAnswer(): void {
    const mark = this.querySelector('.answer')?.getBoundingClientRect();
    const view = this.getBoundingClientRect();
    if (mark && (mark.top < view.top || mark.bottom > view.bottom))
      this.scrollTop += mark.top - view.top - view.height / 3;
  }

  protected override render(): TemplateResult {
    const marks = this.marks.map((mark) => ({ ...mark, ...moved(mark, -this.offset) }));
    this.#runs = runsOf(this.text.length, marks);
    const copy = this.#runs.map(
      (run) => html`<span class=${run.marks.map(({ kind }) => kind).join(' ')}>${textAt(this.text, run)}</span>`,
    );
    return html`
      <div class="sheet">
        <div class="marks" aria-hidden="true">${copy}</div>
        <textarea
          aria-label="Passage"
          aria-describedby="passage-help"
          placeholder="Paste or type a passage here, or drop a file on the page."
          spellcheck="false"
          .value=${live(this.text)}
          @input=${this.#onInput}
          @paste=${this.#onPaste}
          @keydown=${this.#onKeyDown}
          @pointerdown=${this.#onPointerDown}
          @mousemove=${this.#onMouseMove}
          @click=${this.#onClick}
          @blur=${this.#takePendingSelection}
        ></textarea>
      </div>
    `;
  }

  protected override update(changed: PropertyValues<this>): void {
    const isAnotherText = this.hasUpdated && (changed.has('offset') || this.field.value !== this.text);
    super.update(changed);
    if (!isAnotherText) return;
    // Left alone, the caret would go to the end, and the view would stay where it was in the old text.
    if (document.activeElement === this.field) this.field.setSelectionRange(0, 0);
    this.scrollTop = 0;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!changed.has('picking')) return;
    // A selection that was made for one purpose must not be taken again for the other.
    this.field.selectionStart = this.field.selectionEnd;
    if (this.picking) {
      this.field.focus({ preventScroll: true });
      this.scrollIntoView({ block: 'nearest' });
    }
  }

  get #selection(): Span {
    return { start: this.field.selectionStart, end: this.field.selectionEnd };
  }

  #select(span: Span): void {
    clearTimeout(this.#resting);
    this.#resting = undefined;
    this.send('aw-select', moved(span, this.offset));
  }

  #splice(splice: Splice): void {
    this.send('aw-splice', { ...moved(splice, this.offset), text: splice.text });
  }

  #takeSelection(): void {
    const selection = this.#selection;
    if (selection.end > selection.start) this.#select(selection);
  }

  #takePendingSelection(): void {
    if (this.#resting !== undefined) this.#takeSelection();
  }

  readonly #onSelectionChange = (): void => {
    if (document.activeElement !== this.field || this.#mouseDown) return;
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => this.#takeSelection(), SELECTION_REST);
  };

  #onPointerDown(event: PointerEvent): void {
    this.#mouseDown = event.pointerType === 'mouse' && event.button === 0;
  }

  readonly #onMouseUp = (): void => {
    if (!this.#mouseDown) return;
    this.#mouseDown = false;
    // A click inside a selection clears it only after this event.
    setTimeout(() => this.#takeSelection());
  };

  #onClick(event: MouseEvent): void {
    const selection = this.#selection;
    if (selection.end > selection.start) return;
    const picked = this.picking ? selection : this.#suggestionAt(event);
    if (picked) this.#select(picked);
  }

  #onMouseMove(event: MouseEvent): void {
    this.field.classList.toggle('over-suggestion', !this.#mouseDown && this.#suggestionAt(event) !== undefined);
  }

  #suggestionAt({ clientX, clientY }: MouseEvent): Span | undefined {
    const span = document.elementsFromPoint(clientX, clientY).find((element) => element.matches('.suggestion'));
    if (!span?.parentElement) return undefined;
    const run = this.#runs[[...span.parentElement.children].indexOf(span)];
    return run?.marks.find(({ kind }) => kind === 'suggestion');
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!this.picking) return;
    if (event.key === 'Escape') this.send('aw-pick-second', false);
    if (event.key === 'Enter') {
      event.preventDefault();
      this.#select(this.#selection);
    }
  }

  #onInput(): void {
    const splice = typedSplice(this.text, this.field.value, this.field.selectionEnd);
    // Rendering the old text even once would throw the caret to the end. If the change is refused, the owner sets it back.
    this.text = this.field.value;
    this.#splice(splice);
  }

  /** A long paste goes straight to the passage: in the field, the browser would lay all of it out first. */
  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain').replace(/\r\n?/g, '\n') ?? '';
    if (text && this.pasteReplaces) this.field.select();
    if (text.length <= PART) return;
    event.preventDefault();
    this.#splice({ ...this.#selection, text });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-editor': Editor;
  }
  interface HTMLElementEventMap {
    'aw-select': CustomEvent<Span>;
    'aw-splice': CustomEvent<Splice>;
    'aw-pick-second': CustomEvent<boolean>;
  }
}
