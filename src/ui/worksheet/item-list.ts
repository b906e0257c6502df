import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Generator } from '../../worker/generator-client.ts';
import type { Editor } from '../../worksheet/editor.ts';
import type { Item } from '../../worksheet/worksheet.ts';
import { LightElement } from '../shared/element.ts';
import './item.ts';
import type { WorksheetItem } from './item.ts';

const DRAG_TYPE = 'application/x-askwright-item';

function rowOf({ target }: Event): WorksheetItem | null {
  return target instanceof Element ? target.closest<WorksheetItem>('aw-worksheet-item') : null;
}

/** The questions in order. Moves and deletes them, and keeps the keyboard's focus in a sensible place. */
@customElement('aw-worksheet-items')
export class ItemList extends LightElement {
  @property({ attribute: false }) items: readonly Item[] = [];
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) generator: Generator | undefined;
  /** While a question is dragged: where it came from, and the place that it would take. */
  @state() private drag: { id: string; from: number; to: number } | undefined;

  /** Focuses a control of the question at `place`, once the page shows the latest change. */
  async focusOn(place: number, selector: string): Promise<void> {
    await new Promise(requestAnimationFrame);
    const row = this.querySelectorAll('aw-worksheet-item')[place];
    row?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  #move(id: string, place: number): void {
    this.editor.move(id, place);
    this.send('aw-remark', { text: `Moved to place ${place + 1} of ${this.items.length}.` });
  }

  // A row that is moved in the document drops the focus.
  #onMove({ detail: { id, place } }: HTMLElementEventMap['aw-item-move']): void {
    const upwards = place < this.items.findIndex((item) => item.id === id);
    this.#move(id, place);
    void this.focusOn(place, `[aria-label="Move ${upwards ? 'up' : 'down'}"]`);
  }

  #onDelete({ detail: { id, place } }: HTMLElementEventMap['aw-item-delete']): void {
    const { editor } = this;
    const putBack = editor.remove(id);
    this.send('aw-remark', { text: `Question ${place + 1} deleted.`, action: { label: 'Undo', run: putBack } });
    void this.focusOn(Math.min(place, editor.sheet.items.length - 1), '[aria-label="Delete"]');
  }

  #onDragStart(event: DragEvent): void {
    const row = rowOf(event);
    if (!row || !event.dataTransfer || !(event.target as HTMLElement).draggable) return;
    event.dataTransfer.setData(DRAG_TYPE, row.item.id);
    event.dataTransfer.effectAllowed = 'move';
    event.dataTransfer.setDragImage(row, 12, 28);
    this.drag = { id: row.item.id, from: row.place, to: row.place };
  }

  #onDragOver(event: DragEvent): void {
    const row = rowOf(event);
    if (!this.drag || !row) return;
    event.preventDefault();
    if (row.place !== this.drag.to) this.drag = { ...this.drag, to: row.place };
  }

  #onDrop(event: DragEvent): void {
    if (!this.drag) return;
    event.preventDefault();
    if (this.drag.to !== this.drag.from) this.#move(this.drag.id, this.drag.to);
    this.#onDragEnd();
  }

  #onDragEnd(): void {
    this.drag = undefined;
  }

  #dropEdge(place: number): string | typeof nothing {
    if (this.drag?.to !== place || this.drag.from === place) return nothing;
    return place < this.drag.from ? 'above' : 'below';
  }

  protected override render(): TemplateResult {
    const row = (item: Item, place: number) => html`
      <li data-drop=${this.#dropEdge(place)}>
        <aw-worksheet-item
          .item=${item}
          .place=${place}
          .isLast=${place === this.items.length - 1}
          .editor=${this.editor}
          .generator=${this.generator}
        ></aw-worksheet-item>
      </li>
    `;
    return html`
      <ol
        class="ws-items"
        aria-label="Worksheet questions"
        @aw-item-move=${this.#onMove}
        @aw-item-delete=${this.#onDelete}
        @dragstart=${this.#onDragStart}
        @dragenter=${this.#onDragOver}
        @dragover=${this.#onDragOver}
        @drop=${this.#onDrop}
        @dragend=${this.#onDragEnd}
      >
        ${repeat(this.items, ({ id }) => id, row)}
      </ol>
    `;
  }
}
