import { html, nothing, type TemplateResult } from 'lit';
import logo from '../../../web/icons/icon.svg?no-inline';

const PAGES = [
  { name: 'write', href: './', label: 'Write' },
  { name: 'train', href: './train.html', label: 'Fine-tune' },
] as const;

/** The top of both pages. `status` stands at its far end. */
export function siteHeader(current: (typeof PAGES)[number]['name'], status?: TemplateResult): TemplateResult {
  return html`
    <header class="site-header">
      <a class="brand" href="./"><img src=${logo} alt="" width="28" height="28" />Askwright</a>
      <nav aria-label="Pages">
        ${PAGES.map(
          ({ name, href, label }) =>
            html`<a href=${href} aria-current=${name === current ? 'page' : nothing}>${label}</a>`,
        )}
      </nav>
      <div class="site-status">${status}</div>
    </header>
  `;
}
