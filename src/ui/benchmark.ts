import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { BenchmarkReport } from '../benchmark/benchmark.ts';
import type { GpuWork } from '../benchmark/gpu.ts';
import type { Generator } from '../worker/generator-client.ts';
import { LightElement } from './shared/element.ts';
import { Latest } from './shared/latest.ts';
import { messageOf, notice } from './shared/notice.ts';

const RUNS = 3;

type Line = readonly [name: string, value: string];

function linesOf({ backend, products, window, times }: BenchmarkReport, gpu: GpuWork | undefined): Line[] {
  const ms = (time: number): string => `${Math.round(time)} ms`;
  const against = (time: number): string =>
    `${ms(time)}, ${(times.thesis / time).toFixed(1)} times as fast as the loop`;
  const lines: Line[] = [
    ["The thesis's loop", ms(times.thesis)],
    ['First question', against(times.first)],
    ['Slider move', against(times.slider)],
    ['Checked question', ms(times.checked)],
    ['Back end', `${backend === 'webgpu' ? 'WebGPU' : 'WebAssembly'}, ${products} products`],
    ['Window', `${window.tokens} tokens`],
  ];
  if (!gpu) return lines;
  return [...lines, ['A step', `${gpu.dispatches} dispatches, ${gpu.readBacks} read-back, ${gpu.readBackBytes} bytes`]];
}

/** Times the shipped model on this device, so that anyone can report figures. */
@customElement('aw-benchmark')
export class Benchmark extends LightElement {
  @property({ attribute: false }) generator: Generator | undefined;
  /** The runs that are done, while it runs. */
  @state() private done: number | undefined;
  @state() private lines: readonly Line[] = [];
  @state() private error: unknown;
  @state() private copied = false;
  readonly #running = new Latest((error) => {
    this.error = error;
    this.done = undefined;
  });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop();
  }

  protected override render(): TemplateResult {
    const running = this.done !== undefined;
    return html`
      <div class="stack">
        <div class="row">
          <button class="button small" @click=${running ? this.#stop : this.#start}>
            ${running ? 'Stop measuring' : 'Measure speed'}
          </button>
          ${running ? html`<progress aria-label="Measuring" max=${RUNS + 1} .value=${this.done ?? 0}></progress>` : nothing}
          ${
            this.lines.length > 0
              ? html`<button class="button small quiet" @click=${this.#copy}>${this.copied ? 'Copied' : 'Copy the figures'}</button>`
              : html`<span class="hint">It takes about half a minute. Nothing is sent anywhere.</span>`
          }
        </div>
        ${this.error ? notice('bad', messageOf(this.error)) : nothing} ${this.lines.length > 0 ? this.#table() : nothing}
      </div>
    `;
  }

  #table(): TemplateResult {
    return html`
      <table aria-label="Speed on this device">
        ${this.lines.map(([name, value]) => html`<tr><th scope="row">${name}</th><td>${value}</td></tr>`)}
      </table>
    `;
  }

  #start(): void {
    const { generator } = this;
    if (!generator) return;
    this.done = 0;
    this.lines = [];
    this.error = undefined;
    this.copied = false;
    void this.#running.run(async (signal) => {
      const request = { folder: new URL('models/askwright/', document.baseURI).href, runs: RUNS, wholePassage: false };
      const onEvent = (run: number): void => {
        this.done = run + 1;
      };
      const report = await generator.benchmark(request, { signal, onEvent });
      const gpu = report.backend === 'webgpu' ? await generator.countStep(undefined, { signal }) : undefined;
      this.lines = linesOf(report, gpu);
      this.done = undefined;
    });
  }

  #stop(): void {
    this.#running.abort();
    this.done = undefined;
  }

  async #copy(): Promise<void> {
    try {
      const { vendor = 'none', architecture = '' } = (await navigator.gpu?.requestAdapter())?.info ?? {};
      const device = `${navigator.userAgent}; ${navigator.hardwareConcurrency} cores; GPU: ${vendor} ${architecture}`;
      await navigator.clipboard.writeText([...this.lines.map((line) => line.join(': ')), device].join('\n'));
      this.copied = true;
    } catch {
      this.error = new Error('The browser would not copy the figures. Select the table and copy it.');
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-benchmark': Benchmark;
  }
}
