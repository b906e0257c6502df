import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { LONGEST, type Settings, SHORTEST } from '../../decode/settings.ts';
import { LightElement } from '../shared/element.ts';
import './length-slider.css';

/** A length is unlikely below this share of the likeliest one's probability. */
const UNLIKELY = 0.1;
/** Less the question mark, about one token in ten is the second half of a word. */
const WORDS_PER_TOKEN = 0.9;

/** A range input over a histogram of how likely the model finds each length. */
@customElement('aw-length-slider')
export class LengthSlider extends LightElement {
  @property({ attribute: false }) value = SHORTEST;
  @property({ attribute: false }) auto = true;
  @property({ attribute: false }) longest = LONGEST;
  @property({ attribute: false }) disabled = false;
  /** Probabilities, by the number of tokens. */
  @property({ attribute: false }) lengths: readonly number[] = [];

  protected override render(): TemplateResult {
    const offered = Array.from({ length: this.longest - SHORTEST + 1 }, (_, index) => SHORTEST + index);
    const peak = Math.max(...offered.map((length) => this.lengths[length] ?? 0));
    const share = (length: number) => (peak > 0 ? (this.lengths[length] ?? 0) / peak : 0);
    const unlikely = (length: number) => peak > 0 && share(length) < UNLIKELY;
    const reading = `${this.value} tokens · about ${Math.round((this.value - 1) * WORDS_PER_TOKEN)} words`;
    const warning = unlikely(this.value);
    const bars = offered.map((length) => {
      const kind = `${length === this.value ? 'current' : ''} ${unlikely(length) ? 'unlikely' : ''}`;
      return html`<i class=${kind} style=${styleMap({ '--share': share(length).toFixed(3) })}></i>`;
    });
    return html`
      <div class="length-head">
        <label class="label" for="length">Length</label>
        <span class="hint" title="A token is a word, a part of a long word, or a punctuation mark.">${reading}</span>
        <button
          class="chip"
          aria-pressed=${this.auto}
          title="Let the model choose the length"
          ?disabled=${this.disabled}
          @click=${() => this.send('aw-steer', { length: this.auto ? this.value : 'auto' })}
        >
          Auto
        </button>
      </div>
      <div class="length-track ${warning ? 'unlikely' : ''}">
        <div class="histogram" aria-hidden="true">${bars}</div>
        ${warning ? html`<span class="badge warn">An unlikely length</span>` : nothing}
        <input
          id="length"
          type="range"
          min=${SHORTEST}
          max=${this.longest}
          aria-valuetext=${warning ? `${reading}, an unlikely length` : reading}
          ?disabled=${this.disabled}
          .value=${live(`${this.value}`)}
          @input=${({ target }: InputEvent) => this.send('aw-steer', { length: (target as HTMLInputElement).valueAsNumber })}
        />
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-length-slider': LengthSlider;
  }
  interface HTMLElementEventMap {
    'aw-steer': CustomEvent<Partial<Settings>>;
  }
}
