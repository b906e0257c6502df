import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { type Settings, SHORTEST } from '../../decode/settings.ts';
import { isSound, type Question } from '../../question/question.ts';
import { soundnessByLength } from '../../question/slider.ts';
import { LightElement } from '../shared/element.ts';
import './length-slider.css';

export interface LengthView {
  readonly thumb: number;
  readonly longest: number;
  /** The model chooses the length. */
  readonly auto: boolean;
  readonly exact: boolean;
  /** Which of the two the model can write: a chosen length, and one that is only near it. */
  readonly canSize: boolean;
  readonly canApproximate: boolean;
  /** The true length of the question in view. One that the teacher typed has no count of tokens. */
  readonly words: number;
  readonly tokens: number | undefined;
  readonly pool: readonly Question[];
  readonly noneNear: boolean;
}

const NONE_NEAR = 'No sound question near this length';

/** A range input under bars that show at which lengths the model has a sound question. */
@customElement('aw-length-slider')
export class LengthSlider extends LightElement {
  @property({ attribute: false }) view!: LengthView;

  protected override render(): TemplateResult {
    const { thumb, longest, auto, exact, canSize, canApproximate, words, tokens, noneNear } = this.view;
    const counts = [`${words} ${words === 1 ? 'word' : 'words'}`, ...(tokens ? [`${tokens} tokens`] : [])];
    const reading = words > 0 ? counts.join(' · ') : '';
    const spoken = [`${thumb} tokens`, reading && `The question has ${counts.join(', ')}`, noneNear && NONE_NEAR];
    return html`
      <div class="length-head">
        <label class="label" for="length">Length</label>
        <span class="hint length-reading" title="A token is a word, a part of a long word, or a punctuation mark.">${reading}</span>
        <button
          class="chip"
          aria-pressed=${auto}
          title="Let the model choose the length"
          ?disabled=${!canSize}
          @click=${() => this.send('aw-steer', { length: auto ? thumb : 'auto' })}
        >
          Auto
        </button>
      </div>
      <div class="length-track ${noneNear ? 'none-near' : ''}">
        <div class="histogram" aria-hidden="true">${this.#bars()}</div>
        <input
          id="length"
          type="range"
          min=${SHORTEST}
          max=${longest}
          aria-valuetext=${spoken.filter(Boolean).join('. ')}
          ?disabled=${!canSize}
          .value=${live(`${thumb}`)}
          @input=${({ target }: InputEvent) => this.send('aw-steer', { length: (target as HTMLInputElement).valueAsNumber })}
        />
      </div>
      <div class="row spread length-foot">
        <label class="choice label">
          <input
            type="checkbox"
            role="switch"
            ?disabled=${!canSize || !canApproximate}
            .checked=${live(exact)}
            @change=${() => this.send('aw-exact-length', !exact)}
          />
          Exactly this length
        </label>
        ${noneNear ? html`<span class="badge warn">${NONE_NEAR}</span>` : nothing}
      </div>
    `;
  }

  #bars(): TemplateResult[] {
    const { pool, longest, tokens } = this.view;
    const sound = new Set(pool.filter(isSound).map((question) => question.tokens));
    const bars = soundnessByLength(pool, longest).map((soundness, length) => {
      const kind = `${sound.has(length) ? 'sound' : ''} ${length === tokens ? 'shown' : ''}`;
      return html`<i class=${kind} style=${styleMap({ '--share': soundness.toFixed(3) })}></i>`;
    });
    return bars.slice(SHORTEST);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-length-slider': LengthSlider;
  }
  interface HTMLElementEventMap {
    'aw-steer': CustomEvent<Partial<Settings>>;
    'aw-exact-length': CustomEvent<boolean>;
  }
}
