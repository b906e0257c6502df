import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Wording } from '../../store/draft.ts';
import { type Span, textAt } from '../../text/span.ts';
import type { PassageController } from '../passage/passage-controller.ts';
import { LightElement } from '../shared/element.ts';
import { discardButton } from './wording-views.ts';
import './alternatives.css';

export interface OtherWording {
  readonly wording: Wording;
  /** Absent where the answer has been deleted from the passage. */
  readonly answer: Span | undefined;
  readonly answerText: string;
}

export function otherWordingsOf({ wordings, text }: PassageController): OtherWording[] {
  return wordings.elsewhere.map((wording) => {
    const answer = wordings.answerOf(wording);
    return { wording, answer, answerText: answer ? textAt(text, answer) : wording.answerText };
  });
}

/** The teacher's questions about the passage's other answers, so that none is ever out of reach. */
@customElement('aw-other-wordings')
export class OtherWordings extends LightElement {
  @property({ attribute: false }) entries: readonly OtherWording[] = [];
  /** There is a highlight, which can take over a question whose answer is gone. */
  @property({ attribute: false }) hasAnswer = false;

  protected override render(): TemplateResult {
    const { entries } = this;
    const hasOrphan = entries.some(({ answer }) => !answer);
    return html`
      <details .open=${hasOrphan}>
        <summary>Your other questions in this passage <span class="badge">${entries.length}</span></summary>
        <ul class="question-list">
          ${entries.map((entry) => html`<li>${entry.answer ? this.#link(entry, entry.answer) : this.#orphan(entry)}</li>`)}
        </ul>
      </details>
    `;
  }

  #link({ wording, answerText }: OtherWording, answer: Span): TemplateResult {
    return html`
      <button class="alternative" @click=${() => this.send('aw-select', answer)}>
        <span class="reading">${wording.text} <small class="hint">Answer: ${answerText}</small></span>
      </button>
    `;
  }

  #orphan({ wording, answerText }: OtherWording): TemplateResult {
    const adopt = html`<button class="link" @click=${() => this.send('aw-show-wording', wording)}>Use it for the highlight</button>`;
    return html`
      <p class="alternative">
        <span class="reading">
          ${wording.text}
          <small class="hint">Its answer, “${answerText}”, was deleted. ${this.hasAnswer ? adopt : nothing}</small>
        </span>
      </p>
      ${discardButton(wording, () => this.send('aw-discard-wording', wording))}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-other-wordings': OtherWordings;
  }
}
