import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Slot } from '../../question/question.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import './replay.css';

const STEP_MILLISECONDS = 380;

/** Fills a question's slots again, in the order in which the model filled them. */
@customElement('aw-replay')
export class Replay extends LightElement {
  @property({ attribute: false }) slots: readonly Slot[] = [];
  /** How many of the steps are filled. */
  @state() private filled = 0;
  @query('details') private details!: HTMLDetailsElement | null;
  #timer: ReturnType<typeof setInterval> | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('slots')) this.#play();
  }

  protected override render(): TemplateResult {
    const steps = this.#steps;
    return html`
      <details @toggle=${this.#onToggle}>
        <summary>Show how it was written</summary>
        ${
          this.details?.open
            ? html`
              <ol class="slots" aria-label="The question's tokens">
                ${this.slots.map((slot) => this.#slot(slot, steps.indexOf(slot.step)))}
              </ol>
              <div class="row spread">
                <p class="hint">Above each word: its turn. Below: how sure the model was.</p>
                <button class="button quiet small" @click=${this.#play}>${icon('play')} Replay</button>
              </div>
            `
            : nothing
        }
      </details>
    `;
  }

  get #steps(): number[] {
    return [...new Set(this.slots.map(({ step }) => step))].sort((a, b) => a - b);
  }

  #slot({ text, probability, given }: Slot, turn: number): TemplateResult {
    const stage = turn >= this.filled ? 'open' : turn === this.filled - 1 ? 'latest' : 'filled';
    const percent = probability < 0.005 ? '<1%' : `${Math.round(probability * 100)}%`;
    return html`
      <li class=${stage} style=${styleMap({ '--probability': given ? 1 : probability })}>
        <small><span class="visually-hidden">Turn </span>${turn + 1}</small>
        <b>${text.trim()}</b>
        <small>${given ? 'yours' : percent}</small>
      </li>
    `;
  }

  #onToggle(): void {
    this.#play();
    this.requestUpdate();
  }

  #play(): void {
    clearInterval(this.#timer);
    const still = !this.details?.open || matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.filled = still ? Number.POSITIVE_INFINITY : 0;
    if (still) return;
    this.#timer = setInterval(() => {
      if (++this.filled > this.#steps.length) clearInterval(this.#timer);
    }, STEP_MILLISECONDS);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-replay': Replay;
  }
}
