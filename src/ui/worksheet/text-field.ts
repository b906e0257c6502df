import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

interface TextField {
  readonly label: string;
  readonly placeholder: string;
  readonly value: string;
  readonly look: 'title' | 'heading' | 'prompt' | 'aside' | 'line' | 'chip';
  readonly onInput: (value: string) => void;
}

// Every field is one paragraph in every export.
function refuseLineBreak(event: InputEvent): void {
  if (event.inputType === 'insertLineBreak' || event.inputType === 'insertParagraph') event.preventDefault();
}

/** Text that is edited where it stands. A hidden copy in `data-text` sizes the field, so that no script measures it. */
export function textField({ label, placeholder, value, look, onInput }: TextField): TemplateResult {
  return html`
    <span class="ws-text ws-text-${look}" data-text=${value || placeholder}>
      <textarea
        rows="1"
        cols="1"
        aria-label=${label}
        placeholder=${placeholder}
        .value=${live(value)}
        @beforeinput=${refuseLineBreak}
        @input=${(event: Event) => onInput((event.target as HTMLTextAreaElement).value)}
      ></textarea>
    </span>
  `;
}
