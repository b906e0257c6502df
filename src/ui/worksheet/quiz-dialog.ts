import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { DEFAULT_QUIZ, MOST_QUESTIONS, type QuizOptions } from '../../quiz/request.ts';
import type { Source } from '../../worksheet/passages.ts';
import { KINDS } from '../../worksheet/worksheet.ts';
import { DialogElement, submitted } from './dialog.ts';
import { KIND_NAMES } from './words.ts';

export type QuizChoices = Pick<QuizOptions, 'count' | 'kind' | 'twoSentenceShare'>;

declare global {
  interface HTMLElementEventMap {
    'aw-quiz-request': CustomEvent<QuizChoices>;
  }
}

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
    const { count, kind, twoSentenceShare } = this.choices;
    return html`
      <form class="stack" @submit=${this.#submit}>
        <p>Questions are spread over the whole of ${this.#title ? `“${this.#title}”` : 'the passage'} and added to this worksheet.</p>
        <div class="fields">
          <label class="field">
            <span>Number of questions</span>
            <input name="count" type="number" min="1" max=${MOST_QUESTIONS} value=${count} required autofocus />
          </label>
          <label class="field">
            <span>Kind</span>
            <select @change=${this.#setKind}>
              <option value="mixed" ?selected=${kind === 'mixed'}>A mix of all three</option>
              ${KINDS.map((value) => html`<option value=${value} ?selected=${kind === value}>${KIND_NAMES[value]}</option>`)}
            </select>
          </label>
        </div>
        <div class="field">
          <label for="ws-share">Questions that need two sentences</label>
          <select id="ws-share" name="share" aria-describedby="ws-share-hint" ?disabled=${kind === 'blank'}>
            ${SHARES.map(([value, name]) => html`<option value=${value} ?selected=${value === twoSentenceShare}>${name}</option>`)}
          </select>
          <span class="hint" id="ws-share-hint">
            ${kind === 'blank' ? 'A blank is always filled from one sentence.' : 'These are harder: the student has to put two facts together.'}
          </span>
        </div>
        <div class="ws-dialog-actions">
          <button type="button" class="button" @click=${this.close}>Cancel</button>
          <button class="button primary">Write the questions</button>
        </div>
      </form>
    `;
  }
}
