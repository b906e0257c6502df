import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { OPENINGS } from '../../decode/settings.ts';
import { LightElement } from '../shared/element.ts';
import { firstWordOf, type Kept, startingWith } from './keep.ts';

/** The question's first word, and whether it should join facts from two sentences. */
@customElement('aw-steering')
export class Steering extends LightElement {
  @property({ attribute: false }) kept: Kept = { keep: [] };
  /** Undefined where the model cannot write such questions. */
  @property({ attribute: false }) twoSentences: boolean | undefined;
  /** The words of the second sentence. */
  @property({ attribute: false }) second: string | undefined;

  protected override render(): TemplateResult {
    return html`
      <div class="row openings" role="group" aria-labelledby="opening">
        <span class="label" id="opening">Start with</span>
        ${OPENINGS.map((opening) => {
          const chosen = opening === firstWordOf(this.kept);
          const toggle = () => this.send('aw-steer', startingWith(chosen ? undefined : opening, this.kept));
          return html`<button class="chip" aria-pressed=${chosen} @click=${toggle}>${opening}</button>`;
        })}
      </div>
      ${this.twoSentences === undefined ? nothing : this.#twoSentences()}
    `;
  }

  #twoSentences(): TemplateResult {
    return html`
      <div class="row spread">
        <label class="choice label">
          <input
            type="checkbox"
            role="switch"
            .checked=${live(this.twoSentences === true)}
            @change=${() => this.send('aw-two-sentences', !this.twoSentences)}
          />
          Join two facts
        </label>
        ${
          this.twoSentences
            ? html`<button class="link hint-link" @click=${() => this.send('aw-pick-second', true)}>Pick the second sentence</button>`
            : nothing
        }
      </div>
      ${this.second ? html`<p class="second-sentence"><span class="visually-hidden">Second sentence: </span>${this.second}</p>` : nothing}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-steering': Steering;
  }
  interface HTMLElementEventMap {
    'aw-two-sentences': CustomEvent<boolean>;
  }
}
