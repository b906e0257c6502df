import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.ts';

const ICONS = { info: 'info', good: 'check', warn: 'warning', bad: 'warning' } as const;

export type Tone = keyof typeof ICONS;

export interface NoticeAction {
  readonly label: string;
  readonly run: () => void;
}

export function notice(tone: Tone, message: string | TemplateResult, action?: NoticeAction): TemplateResult {
  return html`
    <div class="notice ${tone}" role=${tone === 'bad' ? 'alert' : 'status'}>
      ${icon(ICONS[tone])}
      <div>${message}</div>
      ${action ? html`<button class="button small" @click=${() => action.run()}>${action.label}</button>` : nothing}
    </div>
  `;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
