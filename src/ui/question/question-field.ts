import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { LightElement } from '../shared/element.ts';
import './question-field.css';

/** The question, large and editable. A long one is set smaller, so that the slider stays still under the hand. */
@customElement('aw-question-field')
export class QuestionField extends LightElement {
  @property({ attribute: false }) text = '';
  /** A newer question is being written. */
  @property({ type: Boolean, reflect: true }) busy = false;
  @query('textarea') private field!: HTMLTextAreaElement;

  override focus(): void {
    this.field.focus();
  }

  async copy(): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(this.text);
      return true;
    } catch {
      // A school's plain HTTP server gets no clipboard API.
      this.field.select();
      return document.execCommand('copy');
    }
  }

  protected override render(): TemplateResult {
    const size = this.text.length > 125 ? 'long' : this.text.length > 62 ? 'medium' : 'short';
    return html`
      <div class=${size} data-text=${this.text}>
        <textarea
          aria-label="Question"
          aria-busy=${this.busy}
          rows="1"
          placeholder=${this.busy ? 'Writing a question…' : 'Write your own question'}
          .value=${live(this.text)}
          @focus=${() => this.send('aw-pin', undefined)}
          @input=${() => this.send('aw-edit', this.field.value.replaceAll('\n', ' '))}
          @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && event.preventDefault()}
        ></textarea>
      </div>
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-question-field': QuestionField;
  }
  interface HTMLElementEventMap {
    /** The teacher is working with the question in view. */
    'aw-pin': CustomEvent<undefined>;
    'aw-edit': CustomEvent<string>;
  }
}
