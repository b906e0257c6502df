import { html, type TemplateResult } from 'lit';
import { icon } from '../shared/icons.ts';

/** Something to put right in one question, with a link that does it where one can. */
export function note(
  text: string,
  action?: { readonly label: string; readonly run: (event: Event) => void },
): TemplateResult {
  const link = action && html`<button class="link" @click=${action.run}>${action.label}</button>`;
  return html`<p class="ws-note">${icon('info')}<span>${text} ${link}</span></p>`;
}
