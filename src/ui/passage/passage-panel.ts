import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Draft } from '../../store/draft.ts';
import type { Span } from '../../text/span.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { notice } from '../shared/notice.ts';
import { wholeNumberIn } from '../shared/number-field.ts';
import './editor.ts';
import type { Editor } from './editor.ts';
import type { Mark } from './marks.ts';
import { SAMPLE } from './sample.ts';
import './passage-panel.css';

export interface PassageView {
  readonly title: string;
  /** The part in view, and where it starts in the passage. */
  readonly text: string;
  readonly offset: number;
  readonly partNumber: number;
  readonly partCount: number;
  readonly marks: readonly Mark[];
  readonly isSample: boolean;
  readonly pickingSecond: boolean;
  readonly problem: string | undefined;
  readonly replaced: Draft | undefined;
}

/** The passage set as a document, with its title and tools. */
@customElement('aw-passage-panel')
export class PassagePanel extends LightElement {
  @property({ attribute: false }) view!: PassageView;
  @query('aw-editor') private editor!: Editor;

  async revealAnswer(): Promise<void> {
    await this.updateComplete;
    await this.editor.updateComplete;
    this.editor.revealAnswer();
  }

  protected override render(): TemplateResult {
    const { title, text, offset, marks, isSample, pickingSecond, partCount } = this.view;
    return html`
      <div class="row spread passage-tools">
        <h2 class="eyebrow">${isSample ? 'Sample passage' : 'Passage'}</h2>
        <div class="row">${this.#tools()}<aw-open-file></aw-open-file></div>
      </div>
      <input
        class="passage-title"
        aria-label="Title"
        placeholder="Untitled"
        .value=${live(title)}
        @input=${(event: InputEvent) => this.send('aw-rename', (event.target as HTMLInputElement).value)}
      />
      <aw-editor
        .text=${live(text)}
        .offset=${offset}
        .marks=${marks}
        .picking=${pickingSecond}
        .pasteReplaces=${isSample}
      ></aw-editor>
      <div class="passage-foot">
        ${this.#notice()}
        <div class="row spread">
          <p class=${partCount > 1 ? 'visually-hidden' : 'hint'} id="passage-help">
            Highlight the answer${isSample ? ', or paste your own text' : ''}.
            <span class="visually-hidden">Hold Shift and use the arrow keys.</span>
          </p>
          ${this.#pager()} ${this.#suggestions()}
        </div>
      </div>
    `;
  }

  #tools(): TemplateResult {
    const { text, replaced } = this.view;
    const tool = (label: string, draft: Draft) =>
      html`<button class="button quiet small" @click=${() => this.#open(draft)}>${label}</button>`;
    return html`
      ${replaced ? tool('Previous passage', replaced) : nothing}
      ${text ? tool('Clear', { title: '', text: '' }) : nothing}
      ${text || replaced ? nothing : tool('Show the sample', SAMPLE)}
    `;
  }

  #open(draft: Draft): void {
    this.send('aw-replace', draft);
    this.editor.focus();
  }

  #notice(): TemplateResult | typeof nothing {
    const { problem, pickingSecond } = this.view;
    const cancel = pickingSecond ? { label: 'Cancel', run: () => this.send('aw-pick-second', false) } : undefined;
    if (problem) return notice('warn', problem, cancel);
    return cancel ? notice('info', 'Click the second sentence, or move to it and press Enter.', cancel) : nothing;
  }

  #pager(): TemplateResult | typeof nothing {
    const { partNumber, partCount } = this.view;
    if (partCount === 1) return nothing;
    const turn = (to: number) => this.send('aw-turn', to);
    const jump = ({ target }: Event) => turn(wholeNumberIn(target as HTMLInputElement, partNumber + 1) - 1);
    return html`
      <div class="stepper">
        ${arrow('left', 'Previous part', () => turn(partNumber - 1), partNumber === 0)}
        <label>
          Part <input type="number" min="1" max=${partCount} .value=${`${partNumber + 1}`} @change=${jump} /> of
          ${partCount}
        </label>
        ${arrow('right', 'Next part', () => turn(partNumber + 1), partNumber === partCount - 1)}
      </div>
    `;
  }

  /** Steps through the underlined answers, for those who do not use a mouse. */
  #suggestions(): TemplateResult {
    const { marks } = this.view;
    const suggested = marks.filter(({ kind }) => kind === 'suggestion');
    const from = marks.find(({ kind }) => kind === 'answer')?.start ?? -1;
    const previous = suggested.findLast(({ start }) => start < from) ?? suggested.at(-1);
    const next = suggested.find(({ start }) => start > from) ?? suggested[0];
    return html`
      <div class="stepper ${next ? '' : 'unused'}">
        ${arrow('left', 'Previous suggested answer', () => this.#take(previous))}
        <span class="suggestion">Suggested answers</span>
        ${arrow('right', 'Next suggested answer', () => this.#take(next))}
      </div>
    `;
  }

  #take(suggestion: Span | undefined): void {
    if (suggestion) this.send('aw-select', suggestion);
  }
}

function arrow(direction: 'left' | 'right', label: string, run: () => void, disabled = false): TemplateResult {
  return html`
    <button class="button quiet small icon-only" aria-label=${label} title=${label} aria-disabled=${disabled} @click=${run}>
      ${icon(direction)}
    </button>
  `;
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-passage-panel': PassagePanel;
  }
  interface HTMLElementEventMap {
    'aw-rename': CustomEvent<string>;
    'aw-replace': CustomEvent<Draft>;
    'aw-turn': CustomEvent<number>;
  }
}
