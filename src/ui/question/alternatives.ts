import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Question } from '../../question/question.ts';
import type { Edit } from '../../store/draft.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { type Verdict, verdictWords } from './verdict.ts';
import './alternatives.css';

export interface Alternative {
  readonly question: Question;
  readonly verdict: Verdict | undefined;
}

/** The teacher's wordings that are not in view, and then the model's other questions. */
@customElement('aw-alternatives')
export class Alternatives extends LightElement {
  @property({ attribute: false }) edits: readonly Edit[] = [];
  @property({ attribute: false }) alternatives: readonly Alternative[] = [];

  protected override render(): TemplateResult | typeof nothing {
    if (this.edits.length + this.alternatives.length === 0) return nothing;
    return html`
      <h3 class="eyebrow" id="alternatives">Alternatives</h3>
      <ul aria-labelledby="alternatives">
        ${this.edits.map((edit) => this.#edit(edit))}
        ${this.alternatives.map((alternative) => this.#alternative(alternative))}
      </ul>
    `;
  }

  #edit(edit: Edit): TemplateResult {
    return html`
      <li>
        <button class="alternative" @click=${() => this.send('aw-pick-edit', edit)}>
          <span class="reading">${edit.text}</span> <span class="badge">${icon('edit')}Your edit</span>
        </button>
        <button
          class="button quiet small icon-only"
          aria-label="Discard your edit"
          title="Discard your edit"
          @click=${() => this.send('aw-discard-edit', edit)}
        >
          ${icon('close')}
        </button>
      </li>
    `;
  }

  #alternative({ question, verdict }: Alternative): TemplateResult {
    return html`
      <li>
        <button class="alternative" @click=${() => this.send('aw-pick', question)}>
          <span class="reading">
            ${question.question}
            ${verdict?.passed === false ? html`<small>${verdictWords(verdict)}: “${verdict.found}”</small>` : nothing}
          </span>
          ${verdict?.passed ? html`<span class="passed">${icon('check')}${verdictWords(verdict)}</span>` : nothing}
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
    'aw-pick': CustomEvent<Question>;
    'aw-pick-edit': CustomEvent<Edit>;
    'aw-discard-edit': CustomEvent<Edit>;
  }
}
