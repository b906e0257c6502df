import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Example } from '../../formats/examples/example.ts';
import type { Run } from '../../store/checkpoints.ts';
import '../offline.ts';
import { LightElement } from '../shared/element.ts';
import { siteHeader } from '../shared/header.ts';
import { icon } from '../shared/icons.ts';
import { ExamplesController } from './examples-controller.ts';
import './examples-panel.ts';
import { ModelsController } from './models-controller.ts';
import { modelsPanel } from './models-panel.ts';
import { RunController } from './run-controller.ts';
import { runPanel } from './run-panel.ts';
import './setup-panel.ts';
import './page.css';

/** The fine-tuning page. The forms stay in place behind a run, so that a second try starts from the first's choices. */
@customElement('aw-train')
export class TrainPage extends LightElement {
  readonly #runs = new RunController(this);
  readonly #models = new ModelsController(this);
  readonly #examples = new ExamplesController(this);
  #shown: 'forms' | 'run' | undefined;

  constructor() {
    super();
    this.addEventListener('aw-start-choice', ({ detail }) => this.#examples.checkAgainst(detail));
    this.addEventListener('aw-begin', ({ detail }) => void this.#runs.begin({ ...detail, examples: this.#taken }));
  }

  get run(): Run | undefined {
    return this.#runs.run;
  }

  get #taken(): readonly Example[] {
    return this.#examples.selection?.taken ?? [];
  }

  get #loading(): boolean {
    return this.#runs.phase === 'loading' || this.#models.loading;
  }

  protected override render(): TemplateResult {
    const { run, phase, error } = this.#runs;
    return html`
      ${siteHeader('train', html`<aw-offline></aw-offline><span>${icon('lock')} Runs on this device</span>`)}
      <main class="page tuning">
        <div class="tuning-intro">
          <h1>Teach it to write like you</h1>
          <p>Show the model questions of your own, and it learns their wording. Your examples stay on this device.</p>
        </div>
        <div class="stack" ?hidden=${run !== undefined || this.#loading}>
          <aw-examples class="panel stack" role="region" aria-label="Examples" .examples=${this.#examples}></aw-examples>
          <aw-setup
            class="panel"
            role="region"
            aria-label="Training"
            .examples=${this.#taken.length}
            .checking=${this.#examples.busy}
            .models=${this.#models.saved}
            .busy=${phase === 'preparing'}
            .error=${run ? undefined : error}
          ></aw-setup>
        </div>
        ${run && !this.#loading ? runPanel(run, this.#runs, this.#models) : nothing}
        ${this.#loading ? nothing : modelsPanel(this.#models)}
      </main>
    `;
  }

  /** The button that swapped the forms and the run has gone with them, so the focus moves to the new heading. */
  protected override updated(): void {
    if (this.#loading) return;
    const shown = this.#runs.run ? 'run' : 'forms';
    if (this.#shown && this.#shown !== shown) {
      this.querySelector<HTMLElement>(shown === 'run' ? '.run h2' : 'aw-examples h2')?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    this.#shown = shown;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-train': TrainPage;
  }
}
