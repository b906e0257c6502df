import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { withTrainer } from '../../worker/trainer-client.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { notice } from '../shared/notice.ts';
import { submitted } from '../worksheet/dialog.ts';
import { downloadFile } from '../worksheet/download.ts';
import sampleUrl from './exam-style.csv?url&no-inline';
import type { ExamplesController } from './examples-controller.ts';
import { examplesView } from './examples-view.ts';
import { fileButton } from './file-button.ts';

/** Enough to change the style, and few enough to train on without a graphics card. */
const SAMPLE_SIZE = 50;

async function fetchSample(): Promise<Blob> {
  const response = await fetch(sampleUrl);
  if (!response.ok) throw new Error(`The site answered ${response.status}.`);
  return response.blob();
}

@customElement('aw-examples')
export class ExamplesPanel extends LightElement {
  /** It changes in place, so this panel is drawn whenever the page is. */
  @property({ attribute: false, hasChanged: () => true }) examples!: ExamplesController;
  @state() private pasting = false;
  #hadFocus = false;

  #addWorksheets(): void {
    void this.examples.add('your worksheets', async () => {
      const set = await withTrainer((trainer) => trainer.readWorksheets(undefined));
      if (set.examples.length + set.leftOut.length > 0) return set;
      throw new Error('They have no question that you wrote, edited or approved yet.');
    });
  }

  #addFile(file: File): void {
    void this.examples.add(`“${file.name}”`, () => withTrainer((trainer) => trainer.readExamples(file)));
  }

  #addSample(): void {
    void this.examples.add('the sample set', async () => {
      const set = await withTrainer(async (trainer) => trainer.readExamples(await fetchSample()));
      return { ...set, examples: set.examples.slice(0, SAMPLE_SIZE) };
    });
  }

  async #addPasted(event: SubmitEvent): Promise<void> {
    const form = event.target as HTMLFormElement;
    const cells = submitted(event)('cells');
    let name = 'the pasted cells';
    for (let n = 2; this.examples.sources.some((source) => source.name === name); n++) name = `the pasted cells (${n})`;
    if (!(await this.examples.add(name, () => withTrainer((trainer) => trainer.readExamples(cells))))) return;
    form.reset();
    this.pasting = false;
    this.querySelector<HTMLElement>('[aria-expanded]')?.focus();
  }

  /** Chromium sends a download link past the service worker, so a link to the file would fail offline. */
  #downloadSample(): void {
    void this.examples.attempt('Could not download the CSV.', async () => {
      downloadFile(await fetchSample(), 'askwright-examples.csv');
    });
  }

  protected override willUpdate(): void {
    this.#hadFocus = this.contains(document.activeElement);
  }

  /** A Remove button may have gone with its row. */
  protected override updated(): void {
    if (this.#hadFocus && document.activeElement === document.body) {
      this.querySelector('h2')?.focus({ preventScroll: true });
    }
  }

  async #togglePasting(): Promise<void> {
    this.pasting = !this.pasting;
    await this.updateComplete;
    this.querySelector('textarea')?.focus();
  }

  protected override render(): TemplateResult {
    const { sources, reading, busy, problem, checkProblem } = this.examples;
    const status = reading.size > 0 ? `Reading ${[...reading].join(' and ')}…` : sources.length > 0 && 'Checking…';
    return html`
      <div>
        <h2 class="step" tabindex="-1"><span aria-hidden="true">1</span>Choose your examples</h2>
        <p class="hint">
          Each is a passage, an answer in it, and your question. Thirty to five hundred work best.
          <button class="link" @click=${this.#downloadSample}>Download a CSV to copy</button>.
        </p>
      </div>
      <div class="sources">
        <button class="button" @click=${this.#addWorksheets}>${icon('edit')} Use my worksheets</button>
        ${fileButton(html`${icon('file')} Open CSV or JSON`, { accept: '.csv,.tsv,.txt,.json,.jsonl' }, ([file]) =>
          this.#addFile(file),
        )}
        <button class="button" aria-expanded=${this.pasting} @click=${this.#togglePasting}>${icon('copy')} Paste cells</button>
        <button class="button" @click=${this.#addSample}>${icon('spark')} Try the sample set</button>
      </div>
      <form class="stack" ?hidden=${!this.pasting} @submit=${this.#addPasted}>
        <label class="field">
          <span>Cells copied from a spreadsheet</span>
          <textarea name="cells" rows="5" required spellcheck="false" placeholder="Three columns: passage, answer, question"></textarea>
        </label>
        <div class="row"><button class="button primary">Read these cells</button></div>
      </form>
      ${busy && status ? html`<p class="hint" role="status"><span class="spinner"></span> ${status}</p>` : nothing}
      ${problem ? notice('bad', problem) : nothing}
      ${
        checkProblem
          ? notice(
              'bad',
              html`${checkProblem} <button class="link" @click=${() => this.examples.refresh()}>Try again</button>`,
            )
          : nothing
      }
      ${sources.length > 0 ? examplesView(this.examples) : nothing}
    `;
  }
}
