import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { QuizRequest } from '../../quiz/collector.ts';
import { DEFAULT_QUIZ, MOST_QUESTIONS } from '../../quiz/request.ts';
import { isVocabulary, type VocabularyRequest } from '../../quiz/vocabulary/sheet.ts';
import type { Source } from '../../worksheet/passages.ts';
import { DialogElement, submitted } from './dialog.ts';
import { KIND_NAMES } from './words.ts';

export interface QuizChoices extends Pick<QuizRequest, 'count' | 'twoSentenceShare'> {
  readonly kind: QuizRequest['kind'] | VocabularyRequest['kind'];
}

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

/** Asks what kind of quiz to make, and remembers it for the next one. */
@customElement('aw-quiz-dialog')
export class QuizDialog extends DialogElement {
  @state() private choices: QuizChoices = DEFAULT_QUIZ;
  #title = '';

  protected readonly heading = 'Make a quiz';

  show(passage: Source): void {
    this.#title = passage.title;
    this.open();
  }

  #setKind(event: Event): void {
    this.choices = { ...this.choices, kind: (event.target as HTMLSelectElement).value as QuizChoices['kind'] };
  }

  #submit(event: SubmitEvent): void {
    const field = submitted(event);
    this.choices = { kind: this.choices.kind, count: Number(field('count')), twoSentenceShare: Number(field('share')) };
    this.close();
    this.send('aw-quiz-request', this.choices);
  }

  protected renderBody(): TemplateResult {
    const { count, kind } = this.choices;
    const source = this.#title ? `“${this.#title}”` : 'the passage';
    const isTerms = isVocabulary(kind);
    const extras = kind === 'vocabulary' ? ': a glossary page, terms to match, and blanks with a word bank' : '';
    return html`
      <form class="stack" @submit=${this.#submit}>
        <p>${isTerms ? `The terms that ${source} defines are added to this worksheet${extras}.` : `Questions are spread over the whole of ${source} and added to this worksheet.`}</p>
        <div class="field">
          <label for="ws-kind">Kind</label>
          <select id="ws-kind" @change=${this.#setKind}>
            ${Object.entries(KINDS).map(([value, name]) => html`<option value=${value} ?selected=${kind === value}>${name}</option>`)}
          </select>
        </div>
        <label class="field">
          <span>Number of ${isTerms ? 'terms' : 'questions'}</span>
          <input name="count" type="number" min=${isTerms ? 2 : 1} max=${MOST_QUESTIONS} value=${count} required autofocus />
        </label>
        ${kind === 'mixed' || kind === 'choice' || kind === 'short' ? this.#renderShare() : nothing}
        <div class="ws-dialog-actions">
          <button type="button" class="button" @click=${this.close}>Cancel</button>
          <button class="button primary">Write the questions</button>
        </div>
      </form>
    `;
  }

  #renderShare(): TemplateResult {
    return html`
      <div class="field">
        <label for="ws-share">Harder questions that join two facts</label>
        <select id="ws-share" name="share" aria-describedby="ws-share-hint">
          ${SHARES.map(([value, name]) => html`<option value=${value} ?selected=${value === this.choices.twoSentenceShare}>${name}</option>`)}
        </select>
        <span class="hint" id="ws-share-hint">The student has to look in two places in the text to find the answer.</span>
      </div>
    `;
  }
}
