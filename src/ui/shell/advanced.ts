import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { DEFAULT_SETTINGS, type Order, type Settings, WIDEST_BEAM } from '../../decode/settings.ts';
import type { BackendChoice, Generator, ModelStatus } from '../../worker/generator-client.ts';
import { ordersOf } from '../question/steer.ts';
import { LightElement } from '../shared/element.ts';
import { wholeNumberIn } from '../shared/number-field.ts';
import { BACKENDS } from './model-controller.ts';

const ORDER_NAMES: Record<Order, string> = {
  free: 'Free: until it stops',
  sequential: 'Sequential: left to right',
  random: 'Random',
  confident: 'Confident: surest first',
};
const MOST_SLOTS_PER_STEP = 8;
const LARGEST_SEED = 2 ** 31 - 1;

/** The decoder's own settings, for those who have read the thesis. */
@customElement('aw-advanced')
export class Advanced extends LightElement {
  @property({ attribute: false }) settings = DEFAULT_SETTINGS;
  @property({ attribute: false }) status: ModelStatus | undefined;
  @property({ attribute: false }) backend: BackendChoice = 'auto';
  @property({ attribute: false }) generator: Generator | undefined;

  protected override render(): TemplateResult {
    const { settings, status } = this;
    const orders = status ? ordersOf(status.abilities).map((order) => [order, ORDER_NAMES[order]] as const) : [];
    const automatic = status?.abilities.free === false ? [] : [['', 'Automatic'] as const];
    return html`
      <details @toggle=${() => import('../benchmark.ts')}>
        <summary>Advanced</summary>
        <div class="stack">
          <div class="fields">
            ${choice('Order', [...automatic, ...orders], settings.order ?? '', (order) => this.#steer({ order: order || undefined }))}
            ${this.#number('Beam width', 'beam', 1, WIDEST_BEAM)} ${this.#number('Seed', 'seed', 0, LARGEST_SEED)}
            ${settings.order === 'confident' ? this.#number('Slots in a step', 'slotsPerStep', 1, MOST_SLOTS_PER_STEP) : nothing}
            ${choice('Back end', Object.entries(BACKENDS), this.backend, (backend) => this.send('aw-backend', backend as BackendChoice))}
          </div>
          <label class="choice">
            <input
              type="checkbox"
              ?disabled=${!status?.abilities.sized}
              .checked=${live(settings.length === 'sample')}
              @change=${() => this.#steer({ length: settings.length === 'sample' ? 'auto' : 'sample' })}
            />
            Draw the length at random, from the thesis's Poisson prior
          </label>
          <p class="hint">
            ${status?.backendNote} To make questions sound like yours, <a href="./train.html">fine-tune the model</a>.
          </p>
          <aw-benchmark ?hidden=${!status} .generator=${this.generator}></aw-benchmark>
        </div>
      </details>
    `;
  }

  #number(label: string, name: 'beam' | 'seed' | 'slotsPerStep', least: number, most: number): TemplateResult {
    const change = ({ target }: Event) =>
      this.#steer({ [name]: wholeNumberIn(target as HTMLInputElement, this.settings[name]) });
    return html`
      <label class="field">
        <span>${label}</span>
        <input type="number" min=${least} max=${most} .value=${`${this.settings[name]}`} @change=${change} />
      </label>
    `;
  }

  #steer(change: Partial<Settings>): void {
    this.send('aw-steer', change);
  }
}

function choice<Value extends string>(
  label: string,
  options: readonly (readonly [Value, string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`
    <label class="field">
      <span>${label}</span>
      <select @change=${({ target }: Event) => choose((target as HTMLSelectElement).value as Value)}>
        ${options.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
      </select>
    </label>
  `;
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-advanced': Advanced;
  }
  interface HTMLElementEventMap {
    'aw-backend': CustomEvent<BackendChoice>;
  }
}
