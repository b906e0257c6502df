import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LightElement } from '../shared/element.ts';
import type { NoticeAction } from '../shared/notice.ts';

const SHOWN_MS = 6000;

export interface Remark {
  readonly text: string;
  readonly action?: NoticeAction | undefined;
}

declare global {
  interface HTMLElementEventMap {
    'aw-remark': CustomEvent<Remark>;
  }
}

/** Says what just happened, at the foot of the window and to screen readers: the worksheet is often out of sight. */
@customElement('aw-toast')
export class Toast extends LightElement {
  @state() private remark: Remark | undefined;
  #timer?: ReturnType<typeof setTimeout>;

  show(remark: Remark | undefined): void {
    clearTimeout(this.#timer);
    this.remark = remark;
    if (remark) this.#timer = setTimeout(() => this.show(undefined), SHOWN_MS);
  }

  #run(action: NoticeAction): void {
    this.show(undefined);
    action.run();
  }

  protected override render(): TemplateResult {
    const { text, action } = this.remark ?? {};
    const button = action
      ? html`<button class="link" @click=${() => this.#run(action)}>${action.label}</button>`
      : nothing;
    return html`<div role="status">${text ? html`<div class="ws-toast"><span>${text}</span>${button}</div>` : nothing}</div>`;
  }
}
