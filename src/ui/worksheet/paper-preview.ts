import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { MARGINS, PAPERS } from '../../formats/write/print.ts';
import { counted } from '../../text/counts.ts';
import { LightElement } from '../shared/element.ts';
import { actionButton } from './action-button.ts';
import './paper-preview.css';

const PIXELS_PER_MM = 96 / 25.4;
/** Between the pages and around them, in millimetres. */
const GAP = 8;

type Size = (typeof PAPERS)[keyof typeof PAPERS];

/** Browsers break columns by the rules that they break pages by. So each page is a column, with paper drawn behind it. */
function pagesSideBySide({ width, height }: Size): string {
  const { block, inline } = MARGINS;
  const pitch = width + GAP;
  return `@media screen {
    html { overflow: auto hidden; background: #8d9094; }
    body { display: flex; width: max-content; max-width: none; margin: ${GAP / 2}mm 0 0 ${GAP}mm; padding: 0;
      background: linear-gradient(90deg, #fff ${width}mm, transparent 0) 0 / ${pitch}mm; }
    body > section, body > section + section { flex: none; width: ${width - 2 * inline}mm; height: ${height - 2 * block}mm;
      columns: ${width - 2 * inline - 1}mm; column-gap: ${2 * inline + GAP}mm; column-fill: auto;
      margin: ${block}mm calc(${inline + GAP}mm + (var(--pages, 1) - 1) * ${pitch}mm) ${block}mm ${inline}mm; }
    /* Firefox drops hairlines when it shrinks a page. */
    .line, .student span { box-shadow: 0 2px #999; }
    .bank, .verdict span { outline: 2px solid #999; }
  }`;
}

/** A printable document as whole pages. */
@customElement('aw-paper-preview')
export class PaperPreview extends LightElement {
  @property({ attribute: false }) source: string | undefined;
  @property({ attribute: false }) paper: keyof typeof PAPERS = 'A4';
  @state() private pageCount = 0;
  @query('iframe') private frame!: HTMLIFrameElement | null;
  @query('.ws-pages-view') private view!: HTMLElement;
  readonly #resizes = new ResizeObserver(() => this.#fit());

  print(): void {
    this.frame?.contentWindow?.print();
  }

  protected override firstUpdated(): void {
    this.#resizes.observe(this.view);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
  }

  get #pitch(): number {
    return (PAPERS[this.paper].width + GAP) * PIXELS_PER_MM;
  }

  #fit(): void {
    const { width, height } = PAPERS[this.paper];
    const tallest = this.view.clientHeight / (height + 1.5 * GAP);
    const across = Math.max(1, Math.round(this.view.clientWidth / tallest / (width + GAP)));
    const scale = Math.min(tallest, this.view.clientWidth / (across * (width + GAP) + GAP));
    this.view.style.setProperty('--scale', String(scale / PIXELS_PER_MM));
  }

  #paginate(): void {
    const page = this.frame?.contentDocument;
    if (!page) return;
    page.head.appendChild(page.createElement('style')).textContent = pagesSideBySide(PAPERS[this.paper]);
    const sections = [...page.querySelectorAll('section')];
    const counts = sections.map(({ scrollWidth }) => Math.ceil(scrollWidth / this.#pitch));
    for (const [n, section] of sections.entries()) section.style.setProperty('--pages', String(counts[n]));
    this.pageCount = counts.reduce((sum, count) => sum + count, 0);
    this.#fit();
  }

  #turn(by: number): void {
    const view = this.frame?.contentWindow;
    view?.scrollTo((Math.round(view.scrollX / this.#pitch) + by) * this.#pitch, 0);
  }

  protected override render(): TemplateResult {
    const frame = html`<iframe title="Print preview" sandbox="allow-same-origin allow-modals" srcdoc=${this.source ?? ''} @load=${this.#paginate}></iframe>`;
    return html`
      <div class="ws-pages-view">${this.source ? frame : nothing}</div>
      <div class="row spread">
        ${actionButton('Previous page', () => this.#turn(-1), this.pageCount > 1)}
        <span class="hint">${this.pageCount > 0 ? counted(this.pageCount, 'page') : nothing}</span>
        ${actionButton('Next page', () => this.#turn(1), this.pageCount > 1)}
      </div>
    `;
  }
}
