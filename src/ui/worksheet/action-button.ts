import { html, nothing, type TemplateResult } from 'lit';
import { type IconName, icon } from '../shared/icons.ts';

/** A button that is off keeps the focus, so that pressing "Move up" once too often does not lose one's place. */
export function actionButton(label: string, run: () => void, enabled = true, picture?: IconName): TemplateResult {
  const name = picture ? label : nothing;
  return html`
    <button class="button quiet small" data-action=${label} aria-label=${name} title=${name} aria-disabled=${!enabled} @click=${() => enabled && run()}>${picture ? icon(picture) : label}</button>
  `;
}
