import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { notice } from '../shared/notice.ts';
import './alternatives.ts';
import './kept-words.ts';
import './length-slider.ts';
import './question-field.ts';
import type { QuestionField } from './question-field.ts';
import type { QuestionView } from './question-view.ts';
import './replay.ts';
import './steering.ts';
import { verdictBadge } from './verdict.ts';
import './question-panel.css';

const THANKS_MILLISECONDS = 1800;

/** The question and all that steers it. */
@customElement('aw-question-panel')
export class QuestionPanel extends LightElement {
  @property({ attribute: false }) view!: QuestionView;
  /** What was just done to which question, for its button to confirm. */
  @state() private done: { act: 'Added' | 'Copied'; text: string } | undefined;
  @query('aw-question-field') private field!: QuestionField;
  #timer: ReturnType<typeof setTimeout> | undefined;

  override focus(): void {
    this.field.focus();
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { settings, abilities } = view;
    const problem = view.problem && notice(view.problem.tone, view.problem.message);
    return html`
      <div class="question-main" data-phase=${view.phase}>
        <div class="question-head">
          <h2 class="eyebrow">${view.by === 'teacher' ? 'Your question' : 'Question'}</h2>
          <p class="question-answer"><span class="hint">Answer</span> <mark>${view.answer}</mark></p>
        </div>
        <aw-question-field .text=${view.text} .busy=${view.phase === 'writing' && !view.by}></aw-question-field>
        <div class="verdict">${view.text ? this.#verdict() : problem}</div>
        <p class="visually-hidden" role="status">${this.#announcement()}</p>
        ${this.#actions()}
      </div>
      <div class="question-steering">
        <aw-length-slider .view=${view.length}></aw-length-slider>
        ${view.text ? problem : nothing}
        ${abilities.sized ? nothing : html`<p class="hint">This model was trained to choose its own length.</p>`}
        <aw-steering
          .kept=${settings}
          .twoSentences=${abilities.twoSentences ? view.twoSentences : undefined}
          .second=${view.second}
        ></aw-steering>
        <div>
          <aw-kept-words ?hidden=${!abilities.sized} .question=${view.text} .isOwn=${view.by !== undefined} .kept=${settings}></aw-kept-words>
          <aw-replay ?hidden=${!view.slots} .slots=${view.slots ?? []}></aw-replay>
        </div>
      </div>
      <aw-alternatives
        .wordings=${view.wordings}
        .alternatives=${view.alternatives}
        @aw-show-wording=${() => this.focus()}
        @aw-discard-wording=${() => this.focus()}
      ></aw-alternatives>
    `;
  }

  #verdict(): TemplateResult | typeof nothing {
    const { verdict, awaitingVerdict } = this.view;
    if (verdict)
      return html`${verdictBadge(verdict)} <span class="hint" title=${verdict.detail}>${verdict.detail}</span>`;
    return awaitingVerdict ? html`<span class="badge pending"><span class="spinner"></span>Checking</span>` : nothing;
  }

  /** Only what has settled is read out, and never the teacher's own typing. */
  #announcement(): string {
    const { phase, text, answer, by, verdict, awaitingVerdict } = this.view;
    if (this.done?.act === 'Copied') return 'Copied.';
    if (phase !== 'done' || awaitingVerdict || !text) return '';
    const outcome = verdict ? `${verdict.label}. ${verdict.detail}` : '';
    return by === 'teacher' ? outcome : `${text} Answer: ${answer}. ${outcome}`;
  }

  #actions(): TemplateResult {
    const { text, phase, by, writingAnother } = this.view;
    const unusable = !text.trim() || (phase === 'writing' && !by);
    const done = this.done?.text === text ? this.done.act : undefined;
    return html`
      <div class="row question-actions">
        <button class="button primary" aria-disabled=${unusable} @click=${() => unusable || done === 'Added' || this.#add()}>
          ${icon(done === 'Added' ? 'check' : 'plus')} ${done === 'Added' ? 'Added to worksheet' : 'Add to worksheet'}
        </button>
        <button
          class="button"
          aria-disabled=${writingAnother || phase === 'writing'}
          @click=${() => phase === 'writing' || this.send('aw-another', undefined)}
        >
          ${writingAnother ? html`<span class="spinner"></span>` : icon('refresh')} Another
        </button>
        <button class="button" aria-disabled=${unusable} @click=${() => unusable || this.#copy()}>
          ${icon(done === 'Copied' ? 'check' : 'copy')} ${done === 'Copied' ? 'Copied' : 'Copy'}
        </button>
      </div>
    `;
  }

  #add(): void {
    this.send('aw-pin', undefined);
    this.send('aw-add', undefined);
    this.#confirm('Added');
  }

  async #copy(): Promise<void> {
    this.send('aw-pin', undefined);
    if (await this.field.copy()) this.#confirm('Copied');
  }

  #confirm(act: 'Added' | 'Copied'): void {
    this.done = { act, text: this.view.text };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.done = undefined;
    }, THANKS_MILLISECONDS);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-question-panel': QuestionPanel;
  }
  interface HTMLElementEventMap {
    'aw-add': CustomEvent<undefined>;
    'aw-another': CustomEvent<undefined>;
  }
}
