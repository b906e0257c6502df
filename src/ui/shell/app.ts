import { html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { type DraftKeeper, openDraft } from '../../store/draft.ts';
import { overlaps, textAt } from '../../text/span.ts';
import { connectGenerator } from '../../worker/generator-client.ts';
import { PassageController } from '../passage/passage-controller.ts';
import '../passage/passage-panel.ts';
import type { PassagePanel, PassageView } from '../passage/passage-panel.ts';
import { SAMPLE } from '../passage/sample.ts';
import { moved } from '../passage/spans.ts';
import { SuggestionController } from '../passage/suggestion-controller.ts';
import { QuestionController } from '../question/question-controller.ts';
import '../question/question-panel.ts';
import { questionView } from '../question/question-view.ts';
import { LightElement } from '../shared/element.ts';
import { siteHeader } from '../shared/header.ts';
import { messageOf, notice } from '../shared/notice.ts';
import type { WorksheetPanel } from '../worksheet/worksheet.ts';
import './advanced.ts';
import { Aim } from './aim.ts';
import { ModelController } from './model-controller.ts';
import { backendStatus, modelNotices, waitingPanel } from './model-views.ts';
import { lastView, rememberView, type View, viewBar } from './views.ts';
import './app.css';

/** The main page. It holds no state of its own: it hands events to the controllers, and their state to the panels. */
@customElement('aw-app')
export class App extends LightElement {
  readonly #generator = connectGenerator();
  readonly #model = new ModelController(this, this.#generator);
  readonly #passage = new PassageController(this);
  readonly #questions = new QuestionController(this, this.#passage.edits);
  readonly #suggestions = new SuggestionController(this, this.#generator, () => this.#questions.whenCalm());
  readonly #aim = new Aim(this.#generator, this.#passage, this.#questions);
  @state() private drafts: DraftKeeper | undefined;
  @state() private worksheetError: unknown;
  @state() private view = lastView();
  @state() private questionCount = 0;
  @query('aw-passage-panel') private passagePanel!: PassagePanel | null;
  #reveal = false;

  constructor() {
    super();
    const passage = this.#passage;
    const questions = this.#questions;
    this.addEventListener('aw-select', ({ detail }) => passage.select(detail));
    this.addEventListener('aw-splice', ({ detail }) => passage.change(detail));
    this.addEventListener('aw-rename', ({ detail }) => passage.rename(detail));
    this.addEventListener('aw-turn', ({ detail }) => passage.turnTo(detail));
    this.addEventListener('aw-replace', ({ detail }) => passage.open(detail));
    this.addEventListener('aw-open', ({ detail }) => passage.open(detail));
    this.addEventListener('aw-pick-second', ({ detail }) => passage.pickSecond(detail));
    this.addEventListener('aw-edit', ({ detail }) => passage.edits.type(detail));
    this.addEventListener('aw-pick-edit', ({ detail }) => passage.edits.show(detail));
    this.addEventListener('aw-discard-edit', ({ detail }) => passage.edits.discard(detail));
    this.addEventListener('aw-steer', ({ detail }) => questions.steer(detail));
    this.addEventListener('aw-pick', ({ detail }) => questions.pick(detail));
    this.addEventListener('aw-pin', () => questions.pin());
    this.addEventListener('aw-another', () => questions.writeAnother());
    this.addEventListener('aw-backend', ({ detail }) => this.#model.useBackend(detail));
    this.addEventListener('aw-add', () => void this.#addToWorksheet());
    this.addEventListener('aw-two-sentences', ({ detail }) => {
      this.#aim.twoSentences = detail;
      passage.pickSecond(false);
      passage.edits.show();
    });
    this.addEventListener('aw-jump', ({ detail: { answer, ...source } }) => {
      passage.pickSecond(false);
      if (answer && source.text === passage.text) passage.select(answer);
      else passage.open({ ...source, highlight: answer });
      this.#reveal = answer !== undefined;
      if (answer) this.passagePanel?.scrollIntoView({ block: 'nearest' });
    });
    // A new highlight asks for a question, so that view comes back.
    this.addEventListener('aw-select', () => this.#show('question'));
    this.addEventListener('aw-show-worksheet', () => {
      this.#show('worksheet');
      this.querySelector('.view-bar')?.scrollIntoView({ block: 'nearest' });
    });
    this.addEventListener('aw-open-worksheets', async ({ detail }) => (await this.#worksheet())?.openFile(detail));
    this.addEventListener('aw-question-count', ({ detail }) => {
      this.questionCount = detail;
    });
  }

  protected override async firstUpdated(): Promise<void> {
    const drafts = await openDraft();
    this.#passage.open(drafts.restored ?? SAMPLE);
    this.drafts = drafts;
    await this.updateComplete;
    await this.#loadWorksheet();
  }

  protected override willUpdate(): void {
    const { status } = this.#model;
    const { text, part } = this.#passage;
    if (this.#aim.update(status)) this.#reveal = true;
    this.#suggestions.read(status?.abilities.answers ? textAt(text, part) : undefined);
  }

  protected override render(): TemplateResult {
    const busy = (!this.#model.status && !this.#model.error) || this.#questions.phase === 'writing';
    return html`
      ${siteHeader('write', html`<aw-offline .wait=${busy}></aw-offline>${backendStatus(this.#model)}`)}
      <main class="page workspace" data-view=${this.view}>
        <h1 class="visually-hidden">Write questions from a passage</h1>
        ${this.drafts && this.#panels()}
      </main>
    `;
  }

  protected override updated(): void {
    this.drafts?.save(this.#passage.draft);
    if (this.#reveal) void this.passagePanel?.revealAnswer();
    this.#reveal = false;
  }

  #panels(): TemplateResult {
    const model = this.#model;
    const { title, text, edits } = this.#passage;
    const view = model.status && questionView(this.#questions, edits, model.status.abilities);
    return html`
      <aw-passage-panel class="panel" role="region" aria-label="Passage" .view=${this.#passageView()}></aw-passage-panel>
      <div class="beside">
        ${viewBar({
          view: this.view,
          questionCount: this.questionCount,
          show: (next) => this.#show(next),
          makeQuiz: async () => (await this.#worksheet())?.askForQuiz(),
        })}
        ${modelNotices(model)}
        ${this.worksheetError && notice('bad', `The worksheet could not be loaded. Reload the page. (${messageOf(this.worksheetError)})`)}
        <div class="stack" ?hidden=${this.view !== 'question'}>
          ${
            view
              ? html`<aw-question-panel class="panel" role="region" aria-label="Question" .view=${view}></aw-question-panel>`
              : waitingPanel(model)
          }
          <aw-advanced
            class="panel"
            .settings=${this.#questions.settings}
            .status=${model.status}
            .backend=${model.backend}
            .generator=${this.#generator}
          ></aw-advanced>
        </div>
        <aw-worksheet .isShown=${this.view === 'worksheet'} .passage=${{ title, text }} .generator=${this.#generator}></aw-worksheet>
      </div>
    `;
  }

  #passageView(): PassageView {
    const { title, text, part, parts, partNumber, isSample, pickingSecond, problem, replaced } = this.#passage;
    const suggested = this.#suggestions.spans.map((span) => ({
      ...moved(span, part.start),
      kind: 'suggestion' as const,
    }));
    const marks = [...this.#aim.marks, ...suggested].filter((mark) => overlaps(mark, part));
    const inView = { text: textAt(text, part), offset: part.start, partNumber, partCount: parts.length };
    return { title, ...inView, marks, isSample, pickingSecond, problem, replaced };
  }

  /** The passage can be typed in before these arrive. */
  async #loadWorksheet(): Promise<void> {
    try {
      await Promise.all([import('../worksheet/worksheet.ts'), import('../worksheet/open-file.ts')]);
    } catch (error) {
      this.worksheetError = error;
    }
  }

  async #addToWorksheet(): Promise<void> {
    const { answer, edits } = this.#passage;
    const question = this.#questions.text.trim();
    const edited = edits.shown !== undefined;
    const second = this.#aim.marks.find(({ kind }) => kind === 'second');
    const spans = answer && { answer, second: second && { start: second.start, end: second.end } };
    if (spans) await (await this.#worksheet())?.add({ question, edited, ...spans });
  }

  async #worksheet(): Promise<WorksheetPanel | null> {
    await customElements.whenDefined('aw-worksheet');
    return this.querySelector('aw-worksheet');
  }

  #show(view: View): void {
    this.view = view;
    rememberView(view);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-app': App;
  }
}
