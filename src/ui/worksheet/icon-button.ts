import { html, type TemplateResult } from 'lit';
import { type IconName, icon } from '../shared/icons.ts';

/** A button that is off keeps the focus, so that pressing "Move up" once too often does not lose one's place. */
export function iconButton(name: IconName, label: string, run: () => void, enabled = true): TemplateResult {
  return html`
    <button class="button quiet small icon-only" aria-label=${label} title=${label} aria-disabled=${!enabled} @click=${() => enabled && run()}>
      ${icon(name)}
    </button>
  `;
}
