import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { QuizRequest, QuizScope } from '../../quiz/collector.ts';
import { DEFAULT_QUIZ, MOST_QUESTIONS } from '../../quiz/request.ts';
import { isVocabulary, type VocabularyRequest } from '../../quiz/vocabulary/sheet.ts';
import type { Generator } from '../../worker/generator-client.ts';
import type { Source } from '../../worksheet/passages.ts';
import { Latest, pause } from '../shared/latest.ts';
import { messageOf } from '../shared/notice.ts';
import { DialogElement, submitted } from './dialog.ts';
import { ScopeForm } from './quiz-scope.ts';
import { keyTermFields, ownTermsField, sectionFields } from './quiz-scope-fields.ts';
import { KIND_NAMES } from './words.ts';

interface Shape extends Pick<QuizRequest, 'count' | 'twoSentenceShare'> {
  readonly kind: QuizRequest['kind'] | VocabularyRequest['kind'];
}

export type QuizChoices = Shape & QuizScope;

declare global {
  interface HTMLElementEventMap {
    'aw-quiz-request': CustomEvent<QuizChoices>;
  }
}

const KINDS: Readonly<Record<QuizChoices['kind'], string>> = {
  mixed: 'Multiple choice, short answers and blanks',
  choice: KIND_NAMES.choice,
  short: KIND_NAMES.short,
  blank: KIND_NAMES.blank,
  truefalse: KIND_NAMES.truefalse,
  matching: 'Matching terms and definitions',
  vocabulary: 'Vocabulary sheet',
};

const SHARES = [
  [0, 'None'],
  [0.25, 'A quarter'],
  [0.5, 'Half'],
  [1, 'All'],
] as const;

/** In milliseconds. The terms are found again once the teacher stops ticking sections. */
const TICKING_PAUSE = 300;
const NO_SECTION = 'Tick at least one section.';

/** Asks what kind of quiz to make and what about, and remembers it for the next one. */
@customElement('aw-quiz-dialog')
export class QuizDialog extends DialogElement {
  @state() private shape: Shape = { kind: DEFAULT_QUIZ.kind, count: DEFAULT_QUIZ.count, twoSentenceShare: 0 };
  /** Why the list of key terms is not up to date. */
  @state() private termsStatus: string | undefined;
  #form = new ScopeForm({ title: '', text: '' });
  #generator: Generator | undefined;
  readonly #search = new Latest((error) => {
    this.termsStatus = `They could not be found. ${messageOf(error)}`;
  });

  protected readonly heading = 'Make a quiz';

  show(passage: Source, generator: Generator | undefined): void {
    this.#form = new ScopeForm(passage, this.#form);
    this.#generator = generator;
    this.open();
    this.signal.addEventListener('abort', () => this.#search.abort());
    this.#findTerms(0);
  }

  #findTerms(delay: number): void {
    const form = this.#form;
    this.termsStatus = 'Finding them… You need not wait.';
    this.requestUpdate();
    void this.#search.run(async (signal) => {
      await pause(delay, signal);
      const { text, structure, title } = form.passage;
      form.keyTerms = await this.#generator?.keyTerms({ text, structure, title, sections: form.spans }, { signal });
      this.termsStatus = undefined;
    });
  }

  #set(fields: Partial<Shape>): void {
    this.shape = { ...this.shape, ...fields };
  }

  /** The number grows to hold every term that the teacher has asked for. */
  readonly #onTermsChange = (): void => {
    const wanted = Math.min(MOST_QUESTIONS, this.#form.scope(0).terms?.length ?? 0);
    this.#set(wanted > this.shape.count ? { count: wanted } : {});
  };

  #submit(event: SubmitEvent): void {
    const field = submitted(event);
    this.#set({ twoSentenceShare: Number(field('share')) });
    this.close();
    this.send('aw-quiz-request', { ...this.shape, ...this.#form.scope(this.shape.count) });
  }

  protected renderBody(): TemplateResult {
    const { count, kind } = this.shape;
    const form = this.#form;
    const source = form.passage.title ? `“${form.passage.title}”` : 'the passage';
    const isTerms = isVocabulary(kind);
    const extras = kind === 'vocabulary' ? ': a glossary page, terms to match, and blanks with a word bank' : '';
    const hasNoSection = form.spans?.length === 0;
    const onKind = ({ target }: Event) => this.#set({ kind: (target as HTMLSelectElement).value as Shape['kind'] });
    const onCount = ({ target }: Event) => this.#set({ count: (target as HTMLInputElement).valueAsNumber || 0 });
    return html`
      <form class="stack" @submit=${this.#submit}>
        <p>${isTerms ? `Terms from ${source} are added to this worksheet${extras}.` : `Questions on ${source} are added to this worksheet.`}</p>
        <div class="ws-quiz-shape">
          <div class="field">
            <label for="ws-kind">Kind</label>
            <select id="ws-kind" @change=${onKind}>
              ${Object.entries(KINDS).map(([value, name]) => html`<option value=${value} ?selected=${kind === value}>${name}</option>`)}
            </select>
          </div>
          <label class="field">
            <span>Number of ${isTerms ? 'terms' : 'questions'}</span>
            <input type="number" min=${isTerms ? 2 : 1} max=${MOST_QUESTIONS} .value=${count ? String(count) : ''} required autofocus @input=${onCount} />
          </label>
        </div>
        ${sectionFields(form, () => this.#findTerms(TICKING_PAUSE))}
        ${keyTermFields(form, hasNoSection ? NO_SECTION : this.termsStatus, this.#onTermsChange)}
        ${ownTermsField(form, this.#onTermsChange)}
        ${kind === 'mixed' || kind === 'choice' || kind === 'short' ? this.#renderShare() : nothing}
        <div class="ws-dialog-actions">
          <button type="button" class="button" @click=${this.close}>Cancel</button>
          <button class="button primary" ?disabled=${hasNoSection}>Write the questions</button>
        </div>
      </form>
    `;
  }

  #renderShare(): TemplateResult {
    return html`
      <div class="field">
        <label for="ws-share">Harder questions that join two facts</label>
        <select id="ws-share" name="share" aria-describedby="ws-share-hint">
          ${SHARES.map(([value, name]) => html`<option value=${value} ?selected=${value === this.shape.twoSentenceShare}>${name}</option>`)}
        </select>
        <span class="hint" id="ws-share-hint">The student has to look in two places in the text to find the answer.</span>
      </div>
    `;
  }
}
