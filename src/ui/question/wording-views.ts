import { html, type TemplateResult } from 'lit';
import type { Wording } from '../../store/draft.ts';
import { icon } from '../shared/icons.ts';

const NAMES = { teacher: 'edit', model: 'choice' } as const;

export function wordingBadge({ by }: Wording): TemplateResult {
  return html`<span class="badge">${by === 'teacher' ? icon('edit') : ''}Your ${NAMES[by]}</span>`;
}

export function discardButton({ by }: Wording, discard: () => void): TemplateResult {
  const label = `Discard your ${NAMES[by]}`;
  return html`
    <button class="button quiet small icon-only" aria-label=${label} title=${label} @click=${discard}>${icon('close')}</button>
  `;
}
