import { LitElement } from 'lit';

/** Renders without a shadow root, so that one style sheet, ARIA's ids and the print rules reach every component. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Sends a bubbling event. Its name and detail are declared in `HTMLElementEventMap`. */
  protected send<Name extends keyof HTMLElementEventMap>(name: Name, ...[detail]: DetailOf<Name>): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }
}

type DetailOf<Name extends keyof HTMLElementEventMap> =
  HTMLElementEventMap[Name] extends CustomEvent<infer Detail> ? [Detail] : [];
