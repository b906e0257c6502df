import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Editor } from '../../worksheet/editor.ts';
import { defaultInstructions, type Listed } from '../../worksheet/outline.ts';

/** The fields for what the worksheet says of itself as a whole. */
export function detailsFields(editor: Editor, questions: readonly Listed[]): TemplateResult {
  const { instructions = defaultInstructions(questions), credit = '', glossary = false } = editor.sheet;
  const type = (field: 'instructions' | 'credit') => (event: Event) =>
    editor.setDetails({ [field]: (event.target as HTMLInputElement).value });
  const glossarySwitch = html`
    <label class="choice">
      <input type="checkbox" .checked=${live(glossary)} @change=${() => editor.setDetails({ glossary: !glossary })} />
      Print a glossary page of the terms to match
    </label>
  `;
  return html`
    <div class="ws-details">
      <label class="field">
        <span>Instructions</span><input .value=${live(instructions)} placeholder="None" @input=${type('instructions')} />
      </label>
      <label class="field">
        <span>Source</span><input .value=${live(credit)} placeholder="Author, title, page" @input=${type('credit')} />
      </label>
      ${questions.some(({ kind }) => kind === 'matching') ? glossarySwitch : nothing}
    </div>
  `;
}
