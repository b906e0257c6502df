import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { LightElement } from '../shared/element.ts';

/** A question's words, without the punctuation around them. */
export function wordsOf(question: string): string[] {
  return question
    .split(/\s+/)
    .map((word) => word.replace(/^[("“‘[]+|[)"”\],;:?!]+$/g, ''))
    .map((word, index, all) => (index === all.length - 1 ? word.replace(/\.$/, '') : word))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** Neighbours are kept as one phrase, so that nothing is written between them. */
export function phrasesOf(words: readonly string[], chosen: ReadonlySet<number>): string[] {
  const phrases: string[][] = [];
  words.forEach((word, index) => {
    if (!chosen.has(index)) return;
    if (chosen.has(index - 1)) phrases.at(-1)?.push(word);
    else phrases.push([word]);
  });
  return phrases.map((phrase) => phrase.join(' '));
}

/** The question's words as buttons. From the first click on they stay put, while the question is rewritten around them. */
@customElement('aw-kept-words')
export class KeptWords extends LightElement {
  @property({ attribute: false }) question = '';
  @property({ attribute: false }) keep: readonly string[] = [];
  #words: string[] = [];
  readonly #chosen = new Set<number>();

  protected override willUpdate(): void {
    if (this.keep.length > 0) return;
    this.#words = wordsOf(this.question);
    this.#chosen.clear();
  }

  protected override render(): TemplateResult {
    const kept = this.#chosen.size;
    return html`
      <details>
        <summary>Keep some words ${kept > 0 ? html`<span class="badge good">${kept} kept</span>` : nothing}</summary>
        <p class="hint">Click the words that you like. The rest is written around them.</p>
        <div class="row word-chips" role="group" aria-label="Words to keep">
          ${this.#words.map(
            (word, index) =>
              html`<button class="chip" aria-pressed=${this.#chosen.has(index)} @click=${() => this.#toggle(index)}>${word}</button>`,
          )}
          ${kept > 0 ? html`<button class="button quiet small" @click=${this.#clear}>Keep none</button>` : nothing}
        </div>
      </details>
    `;
  }

  #toggle(index: number): void {
    if (!this.#chosen.delete(index)) this.#chosen.add(index);
    this.send('aw-steer', { keep: phrasesOf(this.#words, this.#chosen) });
  }

  #clear(): void {
    this.querySelector('summary')?.focus();
    this.send('aw-steer', { keep: [] });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-kept-words': KeptWords;
  }
}
