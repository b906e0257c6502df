import { html, type TemplateResult } from 'lit';

/** A button that is off keeps the focus, so that pressing "Move up" once too often does not lose one's place. */
export function actionButton(label: string, run: () => void, enabled = true): TemplateResult {
  return html`<button class="button quiet small" data-action=${label} aria-disabled=${!enabled} @click=${() => enabled && run()}>${label}</button>`;
}
