import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { DialogElement } from './dialog.ts';

interface Request {
  readonly heading: string;
  readonly message: string;
  /** The words on the button that agrees. */
  readonly action: string;
}

@customElement('aw-confirm')
class ConfirmDialog extends DialogElement {
  #request: Request = { heading: '', message: '', action: '' };
  #agreed = false;

  ask(request: Request): Promise<boolean> {
    this.#request = request;
    this.open();
    return new Promise((resolve) => this.signal.addEventListener('abort', () => resolve(this.#agreed)));
  }

  protected get heading(): string {
    return this.#request.heading;
  }

  #agree(): void {
    this.#agreed = true;
    this.close();
  }

  protected renderBody(): TemplateResult {
    return html`
      <div class="stack">
        <p>${this.#request.message}</p>
        <div class="ws-dialog-actions">
          <button class="button" autofocus @click=${this.close}>Cancel</button>
          <button class="button danger" @click=${this.#agree}>${this.#request.action}</button>
        </div>
      </div>
    `;
  }
}

/** Asks before something that undo cannot take back. */
export function confirmed(request: Request): Promise<boolean> {
  const dialog = document.body.appendChild(new ConfirmDialog());
  return dialog.ask(request).finally(() => dialog.remove());
}
