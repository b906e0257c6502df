import { html, nothing, type TemplateResult } from 'lit';
import type { OpenWorksheet } from '../../store/open-worksheet.ts';
import { unsaved } from '../../store/unsaved.ts';
import { notice } from '../shared/notice.ts';
import '../storage/saved-mark.ts';

/** A write takes milliseconds, so "Saved" stays put while typing and `data-state` tells the two apart. */
export function savedMark({ state }: OpenWorksheet): TemplateResult {
  return html`<aw-saved-mark class="ws-saved" data-state=${state} ?hidden=${state === 'new'} .failed=${state === 'failed'}></aw-saved-mark>`;
}

/** Stays in view, wherever the teacher is on the page, until the work is saved. */
export function unsavedWarning(backUp: () => void): TemplateResult | typeof nothing {
  if (!unsaved.problem) return nothing;
  const message = html`
    <p><b>Your latest changes are not saved.</b> ${unsaved.problem} They are safe while this tab stays open.</p>
    <div class="row">
      <button class="button small" @click=${unsaved.retry}>Try again</button>
      <button class="button small" @click=${backUp}>Back up worksheets</button>
    </div>
  `;
  return html`<div class="ws-unsaved">${notice('bad', message)}</div>`;
}
