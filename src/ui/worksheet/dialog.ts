import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import './dialog.css';

/** A modal dialog with a heading and a close button. Its contents exist only while it is open. */
export abstract class DialogElement extends LightElement {
  @state() private isOpen = false;
  #opening = new AbortController();

  protected abstract get heading(): string;
  protected abstract renderBody(): TemplateResult;

  /** Aborts when the dialog closes or is opened afresh. */
  protected get signal(): AbortSignal {
    return this.#opening.signal;
  }

  protected open(): void {
    this.#opening.abort();
    this.#opening = new AbortController();
    this.isOpen = true;
  }

  protected close(): void {
    this.#opening.abort();
    this.isOpen = false;
    this.querySelector('dialog')?.close();
  }

  protected override updated(): void {
    const dialog = this.querySelector('dialog');
    if (!this.isOpen || !dialog) return;
    if (!dialog.open) dialog.showModal();
    // A step that replaces the one before takes the focused control with it.
    else if (!document.activeElement?.closest('dialog')) dialog.querySelector<HTMLElement>('[autofocus]')?.focus();
  }

  // The event comes late, so it may belong to an earlier opening.
  readonly #closed = ({ target }: Event): void => {
    if (target instanceof HTMLDialogElement && !target.open) this.close();
  };

  protected override render(): TemplateResult {
    return html`
      <dialog class="ws-dialog" aria-label=${this.isOpen ? this.heading : nothing} @close=${this.#closed}>
        ${this.isOpen ? this.#renderContents() : nothing}
      </dialog>
    `;
  }

  #renderContents(): TemplateResult {
    return html`
      <div class="ws-dialog-head">
        <h2>${this.heading}</h2>
        <button class="button quiet icon-only" aria-label="Close" @click=${this.close}>${icon('close')}</button>
      </div>
      ${this.renderBody()}
    `;
  }
}

/** For `@submit`: keeps the page in place, and gives the form's fields by name. */
export function submitted(event: SubmitEvent): (name: string) => string {
  event.preventDefault();
  const data = new FormData(event.target as HTMLFormElement);
  return (name) => String(data.get(name) ?? '');
}
