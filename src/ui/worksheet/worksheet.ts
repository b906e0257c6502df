import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { unsaved } from '../../store/unsaved.ts';
import { library } from '../../store/worksheet-library.ts';
import { tidy } from '../../text/clean.ts';
import { counted } from '../../text/counts.ts';
import { textAt } from '../../text/span.ts';
import type { Generator } from '../../worker/generator-client.ts';
import { isLopsided, spreadRightAnswers } from '../../worksheet/arrange.ts';
import { nextPlace } from '../../worksheet/letters.ts';
import { type Listed, outlineOf, questionsIn, totalMarks } from '../../worksheet/outline.ts';
import type { Source } from '../../worksheet/passages.ts';
import { EMPTY_ITEM, EMPTY_SECTION, isItem, passageOf, type Spans } from '../../worksheet/worksheet.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { actionButton } from './action-button.ts';
import { completeItem } from './assistant.ts';
import { backUp } from './backups.ts';
import { printAsStudentSheet } from './browser-print.ts';
import { detailsFields } from './details.ts';
import { ExportDialog } from './export-dialog.ts';
import './item-list.ts';
import type { ItemList } from './item-list.ts';
import { LibraryController } from './library-controller.ts';
import { LibraryDialog } from './library-dialog.ts';
import { type Jump, locate } from './locate.ts';
import { type QuizChoices, QuizDialog } from './quiz-dialog.ts';
import './quiz-run.ts';
import type { QuizRun } from './quiz-run.ts';
import { savedMark, unsavedWarning } from './storage-status.ts';
import { textField } from './text-field.ts';
import { type Remark, Toast } from './toast.ts';
import { UNTITLED } from './words.ts';
import './worksheet.css';

declare global {
  interface HTMLElementTagNameMap {
    'aw-worksheet': WorksheetPanel;
  }
  interface HTMLElementEventMap {
    'aw-jump': CustomEvent<Jump>;
    'aw-show-worksheet': Event;
    'aw-question-count': CustomEvent<number>;
  }
}

const EMPTY = html`
  <div class="ws-empty">
    <p class="reading">No questions yet</p>
    <p class="hint">Make a quiz from the whole passage, highlight an answer to write one question, or write your own.</p>
  </div>
`;

const DELETED = 'This worksheet was deleted in another tab. Change anything in it to bring it back.';
const KEPT = 'What was changed since in another tab has been left as it is.';

/**
 * The worksheet's view. Its dialogs and messages work while it is hidden. Sends `aw-jump` to have a passage or an
 * answer shown, `aw-show-worksheet` to be shown itself, and `aw-question-count`.
 */
@customElement('aw-worksheet')
export class WorksheetPanel extends LightElement {
  /** The passage on the page. Nothing drawn here depends on it. */
  @property({ attribute: false, hasChanged: () => false }) passage: Source = { title: '', text: '' };
  @property({ attribute: false }) generator: Generator | undefined;
  @property({ attribute: false }) isShown = true;
  @state() private showsDetails = false;
  @query('aw-worksheet-items') private list!: ItemList;
  @query('aw-quiz-run') private quiz!: QuizRun | null;
  @query('.ws-write button') private writeButton!: HTMLElement;
  readonly #store = new LibraryController(this);
  readonly #pageText = (): string => this.passage.text;
  readonly #toast = new Toast();
  readonly #dialogs = { quiz: new QuizDialog(), library: new LibraryDialog(), export: new ExportDialog() };

  constructor() {
    super();
    this.addEventListener('aw-remark', ({ detail }) => this.#toast.show(detail));
    this.addEventListener('aw-quiz-request', ({ detail }) => this.#makeQuiz(detail));
    this.addEventListener('aw-worksheet-opened', () => this.#bringPassage());
    this.addEventListener('aw-item-locate', ({ detail }) =>
      this.send('aw-jump', locate(detail.passage, detail.answer, this.passage)),
    );
    printAsStudentSheet(() => {
      const { sheet } = library.current;
      return { sheet, options: this.#dialogs.export.optionsFor('print', sheet) };
    });
  }

  /** Adds a question that the teacher chose on the page. Its spans are of `passage.text`. */
  async add({ question, edited, ...spans }: Spans & { question: string; edited: boolean }): Promise<void> {
    await this.updateComplete;
    const { passage } = this;
    await this.#store.loaded;
    const { editor } = this.#store;
    const answer = tidy(textAt(passage.text, spans.answer));
    const find = () =>
      questionsIn(outlineOf(editor.sheet)).find(({ item }) => item.question === question && item.answer === answer);
    const show = { label: 'Show', run: () => this.send('aw-show-worksheet') };
    const known = find();
    if (known)
      return this.#say(`That is already ${known.number ? `question ${known.number} of` : 'on'} the worksheet.`, show);
    const content = {
      ...EMPTY_ITEM,
      question,
      answer,
      place: nextPlace(editor.sheet.items, Math.random),
      status: edited ? 'edited' : 'approved',
    } as const;
    const id = editor.add(content, { origin: { ...spans, passage } });
    this.#say(`Added to the worksheet as question ${find()?.number}.`, show);
    // If this fails the question is still good, and changing its kind tries again.
    if (this.generator) await completeItem(editor, this.generator, id).catch(() => undefined);
  }

  askForQuiz(): void {
    if (this.quiz?.isRunning) this.send('aw-show-worksheet');
    else if (this.passage.text.trim()) this.#dialogs.quiz.show(this.passage, this.generator);
    else this.#say('Paste a passage or open a file first.');
  }

  async openFile(file: File): Promise<void> {
    await this.#store.loaded;
    await this.#dialogs.library.openFile(file);
  }

  #say(text: string, action?: Remark['action']): void {
    this.#toast.show({ text, action });
  }

  #addRow(kind: 'question' | 'section'): void {
    const { editor } = this.#store;
    if (kind === 'section') editor.addSection(EMPTY_SECTION);
    else editor.add({ ...EMPTY_ITEM, place: nextPlace(editor.sheet.items, Math.random) });
    void this.list.focusOn(editor.sheet.items.length - 1, 'textarea');
  }

  #makeQuiz(choices: QuizChoices): void {
    this.send('aw-show-worksheet');
    if (this.generator) void this.quiz?.start(this.generator, this.#store.editor, this.passage, choices);
  }

  /** The passage on the page stays if it is one that the worksheet asks about, even as the teacher has since edited it. */
  #bringPassage(): void {
    const { items, passages } = this.#store.editor.sheet;
    const jumps = passages.flatMap((passage) => {
      const source = items.filter(isItem).find((item) => passageOf(item, passages) === passage)?.source;
      return source ? [locate(passage, source.answer, this.passage)] : [];
    });
    const [first] = jumps;
    if (first && !jumps.some(({ text }) => text === this.passage.text))
      this.send('aw-jump', { ...first, answer: undefined });
    this.send('aw-show-worksheet');
  }

  #travel(direction: 'undo' | 'redo'): void {
    if (!this.#store.editor[direction]()) this.#say(KEPT);
    void this.#keepFocus();
  }

  /** In a text field, these keys undo the typing there. */
  #onKeyDown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    if ((event.target as Element).closest('textarea, input:not([type="checkbox"])')) return;
    event.preventDefault();
    this.#travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
  }

  /** The focused control may have gone with its question, or with the quiz's progress. */
  async #keepFocus(): Promise<void> {
    const hadFocus = this.contains(document.activeElement);
    const row = document.activeElement?.closest('.ws-item');
    await new Promise(requestAnimationFrame);
    if (!hadFocus || document.activeElement !== document.body) return;
    ((row?.isConnected && row.querySelector('select')) || this.writeButton).focus({ preventScroll: true });
  }

  #onQuizChange(): void {
    this.requestUpdate();
    void this.#keepFocus();
  }

  protected override updated(): void {
    this.send('aw-question-count', this.#store.editor.sheet.items.filter(isItem).length);
  }

  protected override render(): TemplateResult {
    const { isLoaded } = this.#store;
    return html`
      <section class="panel ws" aria-label="Worksheet" aria-busy=${!isLoaded} ?hidden=${!this.isShown} @keydown=${this.#onKeyDown} @click=${this.#keepFocus}>
        <h2 class="visually-hidden">Worksheet</h2>
        ${isLoaded ? this.#renderWorksheet() : nothing}
      </section>
      ${Object.values(this.#dialogs)}
      <div class="ws-foot">${this.#toast} ${unsavedWarning(async () => this.#say(await backUp().catch(messageOf)))}</div>
    `;
  }

  #renderWorksheet(): TemplateResult {
    const { editor, problem } = this.#store;
    const { title, items } = editor.sheet;
    const { state } = library.current;
    const groups = outlineOf(editor.sheet);
    const questions = questionsIn(groups);
    const onInput = (text: string) => editor.setDetails({ title: text });
    const spread = { label: 'Spread them evenly', run: () => spreadRightAnswers(editor, Math.random) };
    return html`
      <div class="ws-head">
        ${textField({ label: 'Worksheet title', placeholder: UNTITLED, value: title, look: 'title', onInput })}
        ${savedMark(library.current)}
        <button class="button quiet small" @click=${() => this.#dialogs.library.show()}>My worksheets ${icon('down')}</button>
      </div>
      ${problem && !unsaved.problem && state === 'new' ? notice('bad', problem) : nothing}
      ${state === 'deleted' ? notice('warn', DELETED) : nothing} ${this.#renderToolbar(questions)}
      ${this.showsDetails ? detailsFields(editor, questions) : nothing}
      <aw-quiz-run .shown=${editor} @change=${this.#onQuizChange}></aw-quiz-run>
      ${isLopsided(questions) ? notice('info', 'Too many right answers have the same letter.', spread) : nothing}
      <aw-worksheet-items ?hidden=${items.length === 0} .groups=${groups} .editor=${editor} .generator=${this.generator} .pageText=${this.#pageText}></aw-worksheet-items>
      ${items.length === 0 && !this.quiz?.isRunning ? EMPTY : nothing}
      <div class="ws-write">
        <button class="button" @click=${() => this.#addRow('question')}>${icon('plus')} Write your own</button>
        <button class="button" @click=${() => this.#addRow('section')}>${icon('plus')} Section heading</button>
      </div>
    `;
  }

  #renderToolbar(questions: readonly Listed[]): TemplateResult {
    const { editor } = this.#store;
    const isEmpty = questions.length === 0;
    const handOut = (purpose: 'print' | 'export') => () => this.#dialogs.export.show(editor.sheet, purpose);
    const toggleDetails = (): void => {
      this.showsDetails = !this.showsDetails;
    };
    return html`
      <div class="ws-toolbar">
        <button class="button small" ?disabled=${isEmpty} @click=${handOut('print')}>${icon('print')} Print</button>
        <button class="button small" ?disabled=${isEmpty} @click=${handOut('export')}>${icon('download')} Export</button>
        <button class="button quiet small ws-more" aria-expanded=${this.showsDetails} @click=${toggleDetails}>
          Instructions and source ${icon(this.showsDetails ? 'up' : 'down')}
        </button>
        <span class="hint ws-total">${isEmpty ? nothing : counted(totalMarks(questions), 'mark')}</span>
        <span class="ws-history">
          ${actionButton('Undo', () => this.#travel('undo'), editor.canUndo)}
          ${actionButton('Redo', () => this.#travel('redo'), editor.canRedo)}
        </span>
      </div>
    `;
  }
}
