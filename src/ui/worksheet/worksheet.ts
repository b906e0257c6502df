import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { unsaved } from '../../store/unsaved.ts';
import { tidy } from '../../text/clean.ts';
import { type Span, textAt } from '../../text/span.ts';
import type { Generator } from '../../worker/generator-client.ts';
import type { Origin } from '../../worksheet/editor.ts';
import type { Source } from '../../worksheet/passages.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { blankItem, completeItem } from './assistant.ts';
import { backUp } from './backups.ts';
import { ExportDialog } from './export-dialog.ts';
import { iconButton } from './icon-button.ts';
import './item-list.ts';
import type { ItemList } from './item-list.ts';
import { type Jump, locate } from './locate.ts';
import { type QuizChoices, QuizDialog } from './quiz-dialog.ts';
import './quiz-run.ts';
import type { QuizRun } from './quiz-run.ts';
import { ShelfController } from './shelf-controller.ts';
import { ShelfDialog } from './shelf-dialog.ts';
import { savedMark, unsavedWarning } from './storage-status.ts';
import { textField } from './text-field.ts';
import { Toast } from './toast.ts';
import { UNTITLED } from './words.ts';
import './worksheet.css';

declare global {
  interface HTMLElementTagNameMap {
    'aw-worksheet': WorksheetPanel;
  }
  interface HTMLElementEventMap {
    'aw-jump': CustomEvent<Jump>;
  }
}

const EMPTY = html`
  <div class="ws-empty">
    <p class="reading">No questions yet</p>
    <p class="hint">Add the question above, make a quiz from the whole passage, or write your own.</p>
  </div>
`;

const DELETED = 'This worksheet was deleted in another tab. Change anything in it to bring it back.';

/** The worksheet's panel. Sends `aw-jump` to have a question's answer shown in the passage. */
@customElement('aw-worksheet')
export class WorksheetPanel extends LightElement {
  /** The passage on the page. Nothing drawn here depends on it. */
  @property({ attribute: false, hasChanged: () => false }) passage: Source = { title: '', text: '' };
  @property({ attribute: false }) generator: Generator | undefined;
  @query('aw-worksheet-items') private list!: ItemList;
  @query('aw-quiz-run') private quiz!: QuizRun | null;
  @query('.ws-make') private makeButton!: HTMLElement;
  readonly #store = new ShelfController(this);
  readonly #toast = new Toast();
  readonly #dialogs = { quiz: new QuizDialog(), shelf: new ShelfDialog(), export: new ExportDialog() };

  /** Adds a question that the teacher chose on the page. `answer` is a span of `passage.text`. */
  async add({ question, answer, edited }: { question: string; answer: Span; edited: boolean }): Promise<void> {
    await this.updateComplete;
    const { passage } = this;
    await this.#store.loaded;
    const { editor } = this.#store;
    const words = tidy(textAt(passage.text, answer));
    const place = editor.sheet.items.findIndex((item) => item.question === question && item.answer === words);
    if (place >= 0) return this.#say(`That is already question ${place + 1} of the worksheet.`);
    const content = { ...blankItem(), question, answer: words, status: edited ? 'edited' : 'approved' } as const;
    const { id } = editor.add(content, { origin: { passage, answer } });
    this.#say(`Added to the worksheet as question ${editor.sheet.items.length}.`);
    // If this fails the question is still good, and changing its kind tries again.
    if (this.generator) await completeItem(editor, this.generator, id).catch(() => undefined);
  }

  #say(text: string): void {
    this.#toast.show({ text });
  }

  #writeOwn(): void {
    const { editor } = this.#store;
    editor.add(blankItem());
    void this.list.focusOn(editor.sheet.items.length - 1, 'textarea');
  }

  #askForQuiz(): void {
    if (this.quiz?.isRunning) return;
    if (this.passage.text.trim()) this.#dialogs.quiz.show(this.passage);
    else this.#say('Paste a passage or open a file first.');
  }

  #makeQuiz({ detail }: CustomEvent<QuizChoices>): void {
    if (this.generator) void this.quiz?.start(this.generator, this.#store.editor, this.passage, detail);
  }

  async #locate({ detail }: CustomEvent<Origin>): Promise<void> {
    const jump = await locate(detail, this.passage, this.#store.editor.sheet.passages);
    if (jump) this.send('aw-jump', jump);
  }

  /** In a text field, these keys undo the typing there. */
  #onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if ((event.target as Element).closest('textarea, dialog')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.#store.editor.redo();
    else this.#store.editor.undo();
    void this.#keepFocus();
  }

  /** The focused control may have gone with its question, or with the quiz's progress. */
  async #keepFocus(): Promise<void> {
    const hadFocus = this.contains(document.activeElement);
    await new Promise(requestAnimationFrame);
    if (hadFocus && document.activeElement === document.body) this.makeButton.focus({ preventScroll: true });
  }

  #onQuizChange(): void {
    this.requestUpdate();
    void this.#keepFocus();
  }

  protected override render(): TemplateResult {
    const { shelf, isLoaded } = this.#store;
    return html`
      <section
        class="panel ws"
        aria-labelledby="ws-heading"
        aria-busy=${!isLoaded}
        @keydown=${this.#onKeyDown}
        @aw-remark=${({ detail }: HTMLElementEventMap['aw-remark']) => this.#toast.show(detail)}
        @aw-quiz-request=${this.#makeQuiz}
        @aw-item-locate=${this.#locate}
        @aw-item-delete=${this.#keepFocus}
      >
        <div class="ws-head">
          <h2 class="eyebrow" id="ws-heading">Worksheet</h2>
          ${savedMark(shelf.current)}
          <button class="button quiet small" ?disabled=${!isLoaded} @click=${() => this.#dialogs.shelf.show(shelf)}>
            My worksheets ${icon('down')}
          </button>
        </div>
        ${isLoaded ? this.#renderWorksheet() : nothing}
        ${Object.values(this.#dialogs)}
      </section>
      <div class="ws-foot">
        ${this.#toast} ${unsavedWarning(async () => this.#say(await backUp(shelf).catch(messageOf)))}
      </div>
    `;
  }

  #renderWorksheet(): TemplateResult {
    const { editor, problem, shelf } = this.#store;
    const { title, items } = editor.sheet;
    const onInput = (text: string) => editor.rename(text);
    return html`
      ${textField({ label: 'Worksheet title', placeholder: UNTITLED, value: title, look: 'title', onInput })}
      ${problem && !unsaved.problem && shelf.current.state === 'new' ? notice('bad', problem) : nothing}
      ${shelf.current.state === 'deleted' ? notice('warn', DELETED) : nothing} ${this.#renderToolbar()}
      <aw-quiz-run .shown=${editor} @change=${this.#onQuizChange}></aw-quiz-run>
      <aw-worksheet-items ?hidden=${items.length === 0} .items=${items} .editor=${editor} .generator=${this.generator}></aw-worksheet-items>
      ${items.length === 0 && !this.quiz?.isRunning ? EMPTY : nothing}
      <button class="button ws-write" @click=${this.#writeOwn}>${icon('plus')} Write your own</button>
    `;
  }

  #renderToolbar(): TemplateResult {
    const { editor } = this.#store;
    const isEmpty = editor.sheet.items.length === 0;
    const handOut = (purpose: 'print' | 'export') => () => this.#dialogs.export.show(editor.sheet, purpose);
    return html`
      <div class="ws-toolbar">
        <button class="button primary ws-make" aria-disabled=${this.quiz?.isRunning ?? false} @click=${this.#askForQuiz}>
          ${icon('spark')} Make a quiz
        </button>
        <button class="button" ?disabled=${isEmpty} @click=${handOut('print')}>${icon('print')} Print</button>
        <button class="button" ?disabled=${isEmpty} @click=${handOut('export')}>${icon('download')} Export</button>
        <span class="ws-icons">
          ${iconButton('undo', 'Undo', () => editor.undo(), editor.canUndo)}
          ${iconButton('redo', 'Redo', () => editor.redo(), editor.canRedo)}
        </span>
      </div>
    `;
  }
}
