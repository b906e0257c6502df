import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { SavedModel } from '../../store/models.ts';
import type { BertFiles } from '../../train/bert-files.ts';
import {
  defaultSettings,
  FEWEST_EXAMPLES,
  type NumericSetting,
  type Orders,
  RANGES,
  type TrainingSettings,
} from '../../train/settings.ts';
import type { RunRequest } from '../../worker/trainer-run.ts';
import type { Start, StartChoice } from '../../worker/trainer-start.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { submitted } from '../worksheet/dialog.ts';
import './bert-picker.ts';

export type Setup = Pick<RunRequest, 'name' | 'start' | 'settings'>;

/** The first option of each is its default. */
const CHOICES = {
  orders: {
    label: 'Train it for',
    options: { both: 'Any length (recommended)', free: 'A length that it picks', sized: 'A length that I set' },
  },
  depth: {
    label: 'Layers to train',
    options: { all: 'All layers (best result)', top: 'Only the top layers (faster)' },
  },
  device: { label: 'Train on', options: { auto: 'Automatic', webgpu: 'Graphics card', wasm: 'Processor' } },
} as const;

/** What a plain BERT is made into. Each of the thesis's models has one order. */
const DESIGNS = [
  { label: 'Askwright’s (recommended)', layout: 'cached', orders: undefined },
  { label: 'The thesis’s HLSQG', layout: 'thesis', orders: 'free' },
  { label: 'The thesis’s u-PMLM', layout: 'thesis', orders: 'sized' },
] as const;

@customElement('aw-setup')
export class SetupPanel extends LightElement {
  @property({ attribute: false }) examples = 0;
  /** The examples are still being read or checked. */
  @property({ attribute: false }) checking = false;
  @property({ attribute: false }) models: readonly SavedModel[] = [];
  @property({ attribute: false }) busy = false;
  @property({ attribute: false }) error: unknown;
  /** `shipped`, `bert`, or a saved model's id. */
  @state() private from = 'shipped';
  @state() private bert: BertFiles | undefined;
  @state() private design: (typeof DESIGNS)[number] = DESIGNS[0];

  protected override willUpdate(): void {
    if (!['shipped', 'bert', ...this.models.map(({ id }) => id)].includes(this.from)) this.from = 'shipped';
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.get('from') || changed.get('design')) this.send('aw-start-choice', this.#choice);
  }

  get #start(): Start | undefined {
    const choice = this.#choice;
    return choice.kind === 'bert' ? this.bert && { ...choice, files: this.bert } : choice;
  }

  /** Why training cannot start yet. */
  get #obstacle(): string {
    if (this.checking) return 'Checking your examples…';
    if (this.examples < FEWEST_EXAMPLES) return 'Choose your examples first.';
    return this.#start ? '' : 'Fetch a BERT first.';
  }

  get #choice(): StartChoice {
    if (this.from === 'bert') return { kind: 'bert', layout: this.design.layout };
    const own = this.models.find(({ id }) => id === this.from);
    return own ? { kind: 'own', id: own.id, name: own.name } : { kind: 'shipped' };
  }

  get #fixedOrders(): Orders | undefined {
    return this.from === 'bert' ? this.design.orders : undefined;
  }

  get #defaults(): TrainingSettings {
    return defaultSettings(this.examples || 200, this.from === 'bert');
  }

  get #freeName(): string {
    let name = 'My style';
    for (let n = 2; this.models.some((model) => model.name === name); n++) name = `My style ${n}`;
    return name;
  }

  #submit(event: SubmitEvent): void {
    const field = submitted(event);
    const start = this.#start;
    if (!start || this.busy) return;
    const typed = Object.keys(RANGES).flatMap((name) => (field(name) ? [[name, Number(field(name))]] : []));
    const chosen = Object.keys(CHOICES).map((name) => [name, field(name)]);
    const settings = { ...this.#defaults, ...Object.fromEntries([...typed, ...chosen]) };
    settings.orders = this.#fixedOrders ?? settings.orders;
    this.send('aw-begin', { name: field('name').trim() || this.#freeName, start, settings });
  }

  /** The browser cannot point at a wrong number in a closed panel. */
  readonly #reveal = {
    capture: true,
    handleEvent: ({ target }: Event) => (target as Element).closest('details')?.setAttribute('open', ''),
  };

  protected override render(): TemplateResult {
    return html`
      <form class="stack" @submit=${this.#submit} @invalid=${this.#reveal}>
        <div>
          <h2 class="step"><span aria-hidden="true">2</span>Train</h2>
          <p class="hint">It is slow without a graphics card, but you can pause, or stop early and keep the best. The model that you start from stays as it is.</p>
        </div>
        <div class="fields pairs">
          <label class="field">
            <span>Name of the new model</span>
            <input name="name" maxlength="80" autocomplete="off" placeholder=${this.#freeName} />
          </label>
          ${this.#startField()} ${this.from === 'bert' ? this.#designField() : nothing}
          ${this.#fixedOrders ? nothing : choiceField('orders')} ${choiceField('depth')}
        </div>
        <aw-bert-picker
          class="stack"
          ?hidden=${this.from !== 'bert'}
          @aw-bert=${({ detail }: CustomEvent<BertFiles>) => (this.bert = detail)}
        ></aw-bert-picker>
        <details>
          <summary>Advanced</summary>
          <div class="stack">
            <p class="hint">An empty box takes the number shown in it, which suits your examples.</p>
            <div class="fields">
              ${(Object.keys(RANGES) as NumericSetting[]).map((name) => numberField(name, this.#defaults[name]))}
              ${choiceField('device')}
            </div>
          </div>
        </details>
        ${this.error ? notice('bad', messageOf(this.error)) : nothing}
        <div class="row begin">
          <button class="button primary" ?disabled=${this.#obstacle !== ''} aria-disabled=${this.busy}>${icon('play')} Start training</button>
          <span class="hint" role="status">${this.busy ? html`<span class="spinner"></span> Getting ready…` : this.#obstacle}</span>
        </div>
      </form>
    `;
  }

  #designField(): TemplateResult {
    const choose = ({ target }: Event): void => {
      this.design = DESIGNS[(target as HTMLSelectElement).selectedIndex] ?? DESIGNS[0];
    };
    return html`
      <label class="field">
        <span>Design</span>
        <select @change=${choose}>
          ${DESIGNS.map((design) => html`<option .selected=${design === this.design}>${design.label}</option>`)}
        </select>
      </label>
    `;
  }

  #startField(): TemplateResult {
    const own = this.models.map(({ id, name }) => [id, name]);
    const options = [['shipped', 'The shipped model'], ...own, ['bert', 'A plain BERT…']];
    return html`
      <label class="field">
        <span>Start from</span>
        <select @change=${({ target }: Event) => (this.from = (target as HTMLSelectElement).value)}>
          ${options.map(([value, label]) => html`<option value=${value} .selected=${live(value === this.from)}>${label}</option>`)}
        </select>
      </label>
    `;
  }
}

function choiceField(name: keyof typeof CHOICES): TemplateResult {
  const { label, options } = CHOICES[name];
  return html`
    <label class="field">
      <span>${label}</span>
      <select name=${name}>${Object.entries(options).map(([value, text]) => html`<option value=${value}>${text}</option>`)}</select>
    </label>
  `;
}

function numberField(name: NumericSetting, usual: number): TemplateResult {
  const { label, min, max, whole } = RANGES[name];
  return html`
    <label class="field">
      <span>${label}</span>
      <input type="number" name=${name} min=${min} max=${max} step=${whole ? 1 : 'any'} placeholder=${usual} />
    </label>
  `;
}

declare global {
  interface HTMLElementEventMap {
    'aw-start-choice': CustomEvent<StartChoice>;
    'aw-begin': CustomEvent<Setup>;
  }
}
