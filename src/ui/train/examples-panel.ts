import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Example, ExampleSet } from '../../formats/examples/example.ts';
import { type Trainer, withTrainer } from '../../worker/trainer-client.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { Latest } from '../shared/latest.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { submitted } from '../worksheet/dialog.ts';
import sampleUrl from './exam-style.csv?url&no-inline';
import { examplesView } from './examples-view.ts';
import { fileButton } from './file-button.ts';

/** Enough to hear a change of style, and few enough to take a couple of minutes on a processor. */
const SAMPLE_SIZE = 50;

@customElement('aw-examples')
export class ExamplesPanel extends LightElement {
  @state() private read: { readonly source: string; readonly set: ExampleSet } | undefined;
  @state() private reading: string | undefined;
  @state() private pasting = false;
  @state() private problem: string | undefined;

  // The examples that were read before stay, so a bad file loses nothing.
  readonly #latest = new Latest((error) => {
    this.problem = `Could not use ${this.reading}. ${messageOf(error)}`;
    this.reading = undefined;
  });

  #read(source: string, work: (trainer: Trainer) => Promise<ExampleSet>): void {
    this.reading = source;
    this.problem = undefined;
    void this.#latest.run(async (signal) => {
      const set = await withTrainer(work);
      signal.throwIfAborted();
      this.read = { source, set };
      this.reading = undefined;
      this.pasting = false;
      this.send('aw-examples', set.examples);
    });
  }

  #readWorksheets(): void {
    this.#read('your worksheets', async (trainer) => {
      const set = await trainer.readWorksheets(undefined);
      if (set.examples.length + set.leftOut.length > 0) return set;
      throw new Error('They have no question that you wrote, edited or approved yet.');
    });
  }

  #readSample(): void {
    this.#read('the sample set', async (trainer) => {
      const set = await trainer.readExamples(await (await fetch(sampleUrl)).blob());
      return { ...set, examples: set.examples.slice(0, SAMPLE_SIZE) };
    });
  }

  #readPasted(event: SubmitEvent): void {
    const cells = submitted(event)('cells');
    this.#read('the pasted cells', (trainer) => trainer.readExamples(cells));
  }

  async #togglePasting(): Promise<void> {
    this.pasting = !this.pasting;
    await this.updateComplete;
    this.querySelector('textarea')?.focus();
  }

  protected override render(): TemplateResult {
    return html`
      <div>
        <h2 class="step" tabindex="-1"><span aria-hidden="true">1</span>Choose your examples</h2>
        <p class="hint">
          Each is a passage, an answer in it, and your question. Thirty to five hundred work best.
          <a href=${sampleUrl} download="askwright-examples.csv">Download a CSV to copy</a>.
        </p>
      </div>
      <div class="sources">
        <button class="button" @click=${this.#readWorksheets}>${icon('edit')} Use my worksheets</button>
        ${fileButton(html`${icon('file')} Open CSV or JSON`, { accept: '.csv,.tsv,.txt,.json,.jsonl' }, ([file]) =>
          this.#read(`“${file.name}”`, (trainer) => trainer.readExamples(file)),
        )}
        <button class="button" aria-expanded=${this.pasting} @click=${this.#togglePasting}>${icon('copy')} Paste cells</button>
        <button class="button" @click=${this.#readSample}>${icon('spark')} Try the sample set</button>
      </div>
      <form class="stack" ?hidden=${!this.pasting} @submit=${this.#readPasted}>
        <label class="field">
          <span>Cells copied from a spreadsheet</span>
          <textarea name="cells" rows="5" required spellcheck="false" placeholder="Three columns: passage, answer, question"></textarea>
        </label>
        <div class="row"><button class="button primary">Read these cells</button></div>
      </form>
      ${this.reading ? html`<p class="hint" role="status"><span class="spinner"></span> Reading ${this.reading}…</p>` : nothing}
      ${this.problem ? notice('bad', this.problem) : nothing}
      ${this.read ? examplesView(this.read.set, this.read.source) : nothing}
    `;
  }
}

declare global {
  interface HTMLElementEventMap {
    'aw-examples': CustomEvent<readonly Example[]>;
  }
}
