import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../shared/element.ts';
import { chosenIn, type Kept, keepableWords, keeping } from './keep.ts';

/**
 * The question's words as buttons. After a click they stay put while the question is rewritten around them, until the
 * teacher types or chooses another question.
 */
@customElement('aw-kept-words')
export class KeptWords extends LightElement {
  @property({ attribute: false }) question = '';
  /** The teacher typed or chose the question. */
  @property({ attribute: false }) isOwn = false;
  @property({ attribute: false }) kept: Kept = { keep: [] };
  #words: string[] = [];
  #chosen = new Set<number>();
  /** What the last click asked for. */
  #asked: Kept | undefined;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { opening, keep } = this.kept;
    const isAsked = opening === this.#asked?.opening && keep.join() === this.#asked?.keep.join();
    const hasNewWords = this.isOwn && (changed.has('question') || changed.has('isOwn'));
    if (isAsked && this.#chosen.size > 0 && !hasNewWords) return;
    this.#asked = undefined;
    this.#words = keepableWords(this.question);
    this.#chosen = chosenIn(this.#words, this.kept);
  }

  protected override render(): TemplateResult {
    const { opening = '', keep } = this.kept;
    const count = keepableWords([opening, ...keep].join(' ')).length;
    return html`
      <details>
        <summary>Keep some words ${count > 0 ? html`<span class="badge good">${count} kept</span>` : nothing}</summary>
        <p class="hint">Click the words that you like. The rest is written around them.</p>
        <div class="row word-chips" role="group" aria-label="Words to keep">
          ${this.#words.map(
            (word, index) =>
              html`<button class="chip" aria-pressed=${this.#chosen.has(index)} @click=${() => this.#toggle(index)}>${word}</button>`,
          )}
          ${count > 0 ? html`<button class="button quiet small" @click=${this.#clear}>Keep none</button>` : nothing}
        </div>
      </details>
    `;
  }

  #toggle(index: number): void {
    if (!this.#chosen.delete(index)) this.#chosen.add(index);
    this.#asked = keeping(this.#words, this.#chosen);
    this.send('aw-steer', this.#asked);
  }

  #clear(): void {
    this.querySelector('summary')?.focus();
    this.send('aw-steer', { opening: undefined, keep: [] });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-kept-words': KeptWords;
  }
}
