import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Generator } from '../../worker/generator-client.ts';
import type { Editor } from '../../worksheet/editor.ts';
import { giveaways } from '../../worksheet/giveaways.ts';
import { type Group, questionsIn } from '../../worksheet/outline.ts';
import type { Entry } from '../../worksheet/worksheet.ts';
import { LightElement } from '../shared/element.ts';
import './item.ts';
import './section.ts';

const DRAG_TYPE = 'application/x-askwright-item';

/** The questions and sections in order. Moves and deletes them, and keeps the keyboard's focus in a sensible place. */
@customElement('aw-worksheet-items')
export class ItemList extends LightElement {
  @property({ attribute: false }) groups: readonly Group[] = [];
  @property({ attribute: false }) editor!: Editor;
  @property({ attribute: false }) generator: Generator | undefined;
  /** Gives the text of the passage on the page. */
  @property({ attribute: false }) pageText!: () => string;
  /** While a row is dragged: where it came from, and the place that it would take. */
  @state() private drag: { id: string; from: number; to: number } | undefined;

  /** Focuses a control of the row at `place`, once the page shows the latest change. */
  async focusOn(place: number, selector: string): Promise<void> {
    await new Promise(requestAnimationFrame);
    const row = this.querySelectorAll('.ws-items > li')[place];
    row?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  #placeOf(id: string | undefined): number {
    return this.editor.sheet.items.findIndex((item) => item.id === id);
  }

  #rowAt({ target }: Event): { id: string; element: HTMLElement } | undefined {
    const element = target instanceof Element ? target.closest<HTMLElement>('[data-id]') : null;
    return element ? { id: element.dataset.id ?? '', element } : undefined;
  }

  #move(id: string, place: number): void {
    this.editor.move(id, place);
    this.send('aw-remark', { text: `Moved to place ${place + 1} of ${this.editor.sheet.items.length}.` });
  }

  // A row that is moved in the document drops the focus.
  #onMove({ detail: { id, by } }: HTMLElementEventMap['aw-item-move']): void {
    const place = this.#placeOf(id) + by;
    this.#move(id, place);
    void this.focusOn(place, `[data-action="Move ${by < 0 ? 'up' : 'down'}"]`);
  }

  #onDelete({ detail: { id, name } }: HTMLElementEventMap['aw-item-delete']): void {
    const place = this.#placeOf(id);
    const putBack = this.editor.remove(id);
    this.send('aw-remark', { text: `${name} deleted.`, action: { label: 'Undo', run: putBack } });
    void this.focusOn(Math.min(place, this.editor.sheet.items.length - 1), '[data-action="Delete"]');
  }

  #onDragStart(event: DragEvent): void {
    const row = this.#rowAt(event);
    if (!row || !event.dataTransfer || !(event.target as HTMLElement).draggable) return;
    event.dataTransfer.setData(DRAG_TYPE, row.id);
    event.dataTransfer.effectAllowed = 'move';
    event.dataTransfer.setDragImage(row.element, 12, 28);
    const from = this.#placeOf(row.id);
    this.drag = { id: row.id, from, to: from };
  }

  #onDragOver(event: DragEvent): void {
    const to = this.#placeOf(this.#rowAt(event)?.id);
    if (!this.drag || to < 0) return;
    event.preventDefault();
    if (to !== this.drag.to) this.drag = { ...this.drag, to };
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
    const { editor, groups } = this;
    const { items } = editor.sheet;
    const questions = questionsIn(groups);
    const byId = new Map(questions.map((question) => [question.item.id, question]));
    const shown = giveaways(questions);
    const row = (entry: Entry, place: number): TemplateResult => {
      const [isFirst, isLast] = [place === 0, place === items.length - 1];
      if (entry.kind === 'section') {
        const bank = groups.find(({ section }) => section?.id === entry.id)?.bank;
        return html`<aw-worksheet-section .section=${entry} .bank=${bank ?? []} .isFirst=${isFirst} .isLast=${isLast} .editor=${editor}></aw-worksheet-section>`;
      }
      const { number, problem, passage, bank = [] } = byId.get(entry.id) ?? {};
      return html`
        <aw-worksheet-item
          .item=${entry}
          .passage=${passage}
          .standing=${{ number, problem, givesAway: shown.get(entry.id) ?? [], hasBank: bank.length > 0 }}
          .isFirst=${isFirst}
          .isLast=${isLast}
          .editor=${editor}
          .generator=${this.generator}
          .pageText=${this.pageText}
        ></aw-worksheet-item>
      `;
    };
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
        ${repeat(
          items,
          ({ id }) => id,
          (entry, place) => html`<li data-id=${entry.id} data-drop=${this.#dropEdge(place)}>${row(entry, place)}</li>`,
        )}
      </ol>
    `;
  }
}
