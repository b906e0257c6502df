import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Question } from '../../question/question.ts';
import type { Wording } from '../../store/draft.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import type { Verdict } from './verdict.ts';
import { discardButton, wordingBadge } from './wording-views.ts';
import './alternatives.css';

export interface Alternative {
  readonly question: Question;
  readonly verdict: Verdict | undefined;
}

/** The teacher's wordings that are not in view, and then the model's other questions. */
@customElement('aw-alternatives')
export class Alternatives extends LightElement {
  @property({ attribute: false }) wordings: readonly Wording[] = [];
  @property({ attribute: false }) alternatives: readonly Alternative[] = [];

  protected override render(): TemplateResult | typeof nothing {
    if (this.wordings.length + this.alternatives.length === 0) return nothing;
    return html`
      <h3 class="eyebrow" id="alternatives">Alternatives</h3>
      <ul class="question-list" aria-labelledby="alternatives">
        ${this.wordings.map((wording) => this.#wording(wording))}
        ${this.alternatives.map((alternative) => this.#alternative(alternative))}
      </ul>
    `;
  }

  #wording(wording: Wording): TemplateResult {
    return html`
      <li>
        <button class="alternative" @click=${() => this.send('aw-show-wording', wording)}>
          <span class="reading">${wording.text}</span> ${wordingBadge(wording)}
        </button>
        ${discardButton(wording, () => this.send('aw-discard-wording', wording))}
      </li>
    `;
  }

  #alternative({ question, verdict }: Alternative): TemplateResult {
    return html`
      <li>
        <button class="alternative" @click=${() => this.send('aw-choose', question)}>
          <span class="reading">
            ${question.question}
            ${verdict?.tone === 'warn' ? html`<small>${verdict.label}</small>` : nothing}
          </span>
          ${verdict?.tone === 'good' ? html`<span class="passed">${icon('check')}${verdict.label}</span>` : nothing}
        </button>
      </li>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-alternatives': Alternatives;
  }
  interface HTMLElementEventMap {
    'aw-choose': CustomEvent<Question>;
    'aw-show-wording': CustomEvent<Wording>;
    'aw-discard-wording': CustomEvent<Wording>;
  }
}
