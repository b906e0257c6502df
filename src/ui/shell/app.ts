import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { askToPersist } from '../../store/database.ts';
import { drafts } from '../../store/drafts.ts';
import { connectGenerator } from '../../worker/generator-client.ts';
import '../passage/passage-panel.ts';
import type { PassagePanel } from '../passage/passage-panel.ts';
import { otherWordingsOf } from '../question/other-wordings.ts';
import '../question/question-panel.ts';
import { questionView } from '../question/question-view.ts';
import { LightElement } from '../shared/element.ts';
import { siteHeader } from '../shared/header.ts';
import { messageOf, notice } from '../shared/notice.ts';
import '../storage/install.ts';
import type { WorksheetPanel } from '../worksheet/worksheet.ts';
import './advanced.ts';
import { ModelController } from './model-controller.ts';
import { backendStatus, modelNotices, waitingPanel } from './model-views.ts';
import { PageState } from './page-state.ts';
import { lastView, rememberView, type View, viewBar } from './views.ts';
import './app.css';

/** The main page. It holds no state of its own: it hands events to the controllers, and their state to the panels. */
@customElement('aw-app')
export class App extends LightElement {
  readonly #generator = connectGenerator();
  readonly #model = new ModelController(this, this.#generator);
  readonly #page = new PageState(this, this.#generator, drafts);
  @state() private loadError: unknown;
  @state() private view = lastView();
  @state() private questionCount = 0;
  @query('aw-passage-panel') private passagePanel!: PassagePanel | null;
  #reveal = false;

  constructor() {
    super();
    const page = this.#page;
    const { passage, questions } = page;
    const { wordings } = passage;
    this.addEventListener('aw-select', ({ detail }) => {
      const before = passage.highlights;
      passage.select(detail);
      // A new highlight asks for a question, so that view comes back.
      if (passage.highlights !== before) this.#show('question');
    });
    this.addEventListener('aw-edit-passage', ({ detail }) => passage.change(detail));
    this.addEventListener('aw-paste-passage', ({ detail }) => passage.replaceText(detail));
    this.addEventListener('aw-travel', ({ detail }) => passage.travel(detail));
    this.addEventListener('aw-rename', ({ detail }) => passage.rename(detail));
    this.addEventListener('aw-turn', ({ detail }) => passage.turnTo(detail));
    this.addEventListener('aw-replace', ({ detail }) => page.open(detail));
    this.addEventListener('aw-open', ({ detail }) => page.open(detail));
    this.addEventListener('aw-list-passages', () => this.#listPassages());
    this.addEventListener('aw-pick-second', ({ detail }) => passage.pickSecond(detail));
    this.addEventListener('aw-two-sentences', ({ detail }) => passage.useTwoSentences(detail));
    this.addEventListener('aw-edit', ({ detail }) => wordings.type(detail));
    this.addEventListener('aw-choose', ({ detail }) => wordings.choose(detail));
    this.addEventListener('aw-show-wording', ({ detail }) => wordings.show(detail));
    this.addEventListener('aw-discard-wording', ({ detail }) => wordings.discard(detail));
    this.addEventListener('aw-steer', ({ detail }) => questions.steer(detail));
    this.addEventListener('aw-exact-length', ({ detail }) => questions.useExactLength(detail));
    this.addEventListener('aw-pin', () => questions.pin());
    this.addEventListener('aw-another', () => questions.writeAnother());
    this.addEventListener('aw-backend', ({ detail }) => this.#model.useBackend(detail));
    this.addEventListener('aw-add', () => void this.#addToWorksheet());
    for (const work of ['aw-edit-passage', 'aw-paste-passage', 'aw-open', 'aw-edit'])
      this.addEventListener(work, () => askToPersist());
    this.addEventListener('aw-jump', async ({ detail: { title, text, structure, answer } }) => {
      await page.open({ title, text, structure }, answer);
      if (!answer) return;
      await this.updateComplete;
      await this.passagePanel?.revealAnswer();
      this.passagePanel?.scrollIntoView({ block: 'nearest' });
    });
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
    await this.#page.resume();
    await this.updateComplete;
    await this.#loadWorksheet();
  }

  protected override willUpdate(): void {
    if (this.#page.update(this.#model.status?.abilities)) this.#reveal = true;
  }

  protected override render(): TemplateResult {
    const busy = (!this.#model.status && !this.#model.error) || this.#page.questions.phase === 'writing';
    return html`
      ${siteHeader('write', html`<aw-offline .wait=${busy}></aw-offline>${backendStatus(this.#model)}`)}
      <main class="page workspace" data-view=${this.view}>
        <h1 class="visually-hidden">Write questions from a passage</h1>
        ${this.#page.isReady ? this.#panels() : nothing}
      </main>
    `;
  }

  protected override updated(): void {
    if (this.#reveal) void this.passagePanel?.revealAnswer();
    this.#reveal = false;
  }

  #panels(): TemplateResult {
    const model = this.#model;
    const { passage, questions, suggestions, passageView } = this.#page;
    const { title, text, structure, wordings } = passage;
    const view = model.status && questionView(questions, wordings, model.status.abilities);
    return html`
      <aw-passage-panel class="panel" role="region" aria-label="Passage" .view=${passageView}></aw-passage-panel>
      <div class="beside">
        ${viewBar({
          view: this.view,
          questionCount: this.questionCount,
          show: (next) => this.#show(next),
          makeQuiz: async () => (await this.#worksheet())?.askForQuiz(),
        })}
        ${modelNotices(model)}
        ${this.loadError && notice('bad', `Part of the page could not be loaded. Reload the page. (${messageOf(this.loadError)})`)}
        <div class="stack" ?hidden=${this.view !== 'question'}>
          ${
            view
              ? html`<aw-question-panel class="panel" role="region" aria-label="Question" .view=${view}></aw-question-panel>`
              : waitingPanel(model, suggestions.languageNote)
          }
          ${this.#otherWordings()}
          <aw-advanced
            class="panel"
            .settings=${questions.settings}
            .status=${model.status}
            .backend=${model.backend}
            .generator=${this.#generator}
          ></aw-advanced>
        </div>
        <aw-worksheet .isShown=${this.view === 'worksheet'} .passage=${{ title, text, structure }} .generator=${this.#generator}></aw-worksheet>
      </div>
    `;
  }

  /** What is clicked in the list leaves it, so the focus moves on to the question, or else to the passage. */
  #otherWordings(): TemplateResult | typeof nothing {
    const entries = otherWordingsOf(this.#page.passage);
    if (entries.length === 0) return nothing;
    const moveFocus = () => (this.querySelector('aw-question-panel') ?? this.querySelector('aw-editor'))?.focus();
    return html`
      <aw-other-wordings
        class="panel"
        .entries=${entries}
        .hasAnswer=${this.#page.passage.answer !== undefined}
        @aw-select=${moveFocus}
        @aw-show-wording=${moveFocus}
        @aw-discard-wording=${moveFocus}
      ></aw-other-wordings>
    `;
  }

  async #listPassages(): Promise<void> {
    try {
      const { showPassages } = await import('../passage/passages-dialog.ts');
      await showPassages(this.#page);
    } catch (error) {
      this.loadError = error;
    }
  }

  /** The passage can be typed in before these arrive. */
  async #loadWorksheet(): Promise<void> {
    try {
      await Promise.all([import('../worksheet/worksheet.ts'), import('../worksheet/open-file.ts')]);
    } catch (error) {
      this.loadError = error;
    }
  }

  async #addToWorksheet(): Promise<void> {
    const { passage, questions, second } = this.#page;
    const { answer, wordings } = passage;
    const question = questions.text.trim();
    const edited = wordings.shown?.by === 'teacher';
    if (answer) await (await this.#worksheet())?.add({ question, edited, answer, second });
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
