import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Section } from '../../worksheet/worksheet.ts';
import { byValue, EntryElement } from './entry-element.ts';
import { textField } from './text-field.ts';

/** A section's heading, its instructions and its word bank. */
@customElement('aw-worksheet-section')
export class WorksheetSection extends EntryElement {
  @property(byValue) section!: Section;
  @property(byValue) bank: readonly string[] = [];

  protected override render(): TemplateResult {
    const { id, title, instructions, wordBank } = this.section;
    const type = (field: 'title' | 'instructions') => (text: string) => this.editor.edit(id, { [field]: text }, field);
    const words =
      this.bank.length > 0
        ? this.bank.map((word) => html`<span>${word}</span>`)
        : 'The answers to this section’s blanks will stand here.';
    return html`
      <div class="ws-item ws-section" role="group" aria-label="Section ${title}">
        <span class="ws-number" draggable="true" title="Drag to move" aria-hidden="true">§</span>
        <div class="ws-fields">
          ${textField({ label: 'Section heading', placeholder: 'Section heading', value: title, look: 'heading', onInput: type('title') })}
          ${textField({ label: 'Section instructions', placeholder: 'Instructions, if it needs any', value: instructions, look: 'aside', onInput: type('instructions') })}
          ${wordBank ? html`<p class="ws-bank">${words}</p>` : nothing}
        </div>
        <div class="ws-tools">
          <label class="choice">
            <input type="checkbox" .checked=${live(wordBank)} @change=${() => this.editor.edit(id, { wordBank: !wordBank })} /> Word bank
          </label>
          ${this.renderPlacing(id, 'Section heading')}
        </div>
      </div>
    `;
  }
}
