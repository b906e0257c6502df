import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Draft } from '../../store/draft.ts';
import { type Span, textAt } from '../../text/span.ts';
import type { StructuredText } from '../../text/structure.ts';
import { LightElement } from '../shared/element.ts';
import { icon } from '../shared/icons.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { wholeNumberIn } from '../shared/number-field.ts';
import { Clipboard } from './clipboard.ts';
import type { Mark } from './decorations.ts';
import './editor.ts';
import type { Editor } from './editor.ts';
import type { Source } from './passage-controller.ts';
import { SAMPLE } from './sample.ts';
import './passage-panel.css';

export interface PassageView extends StructuredText {
  readonly title: string;
  readonly titleInText: boolean;
  /** The part in view. */
  readonly part: Span;
  readonly partNumber: number;
  readonly partCount: number;
  readonly caret: number;
  readonly marks: readonly Mark[];
  readonly isSample: boolean;
  readonly pickingSecond: boolean;
  readonly problem: string | undefined;
  readonly previous: Draft | undefined;
}

/** The passage set as a document, with its title and tools. */
@customElement('aw-passage-panel')
export class PassagePanel extends LightElement {
  @property({ attribute: false }) view!: PassageView;
  /** What the last paste could not read, or why it failed. */
  @state() private pasteNotes: readonly string[] = [];
  @query('aw-editor') private editor!: Editor;
  readonly #clipboard = new Clipboard();

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('paste', this.#onStrayPaste);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('paste', this.#onStrayPaste);
  }

  async revealAnswer(): Promise<void> {
    await this.updateComplete;
    await this.editor.updateComplete;
    this.editor.revealAnswer();
  }

  protected override render(): TemplateResult {
    const { title, titleInText, text, structure, part, caret, marks, isSample, pickingSecond } = this.view;
    const isOwn = text !== '' && !isSample;
    return html`
      <div class="row spread passage-tools">
        <h2 class="eyebrow">${isSample ? 'Sample passage' : 'Passage'}</h2>
        <div class="row">${this.#tools()}<aw-open-file></aw-open-file></div>
      </div>
      <input
        class="passage-title"
        aria-label="Title"
        placeholder="Untitled"
        ?hidden=${titleInText && part.start === 0}
        .value=${live(title)}
        @input=${(event: InputEvent) => this.send('aw-rename', (event.target as HTMLInputElement).value)}
      />
      <aw-editor
        .text=${live(textAt(text, part))}
        .offset=${part.start}
        .structure=${structure}
        .marks=${marks}
        .caret=${caret}
        .picking=${pickingSecond}
        @aw-copy=${({ detail }: CustomEvent<Span>) => this.#clipboard.copy(this.view, detail)}
        @aw-paste=${({ detail }: CustomEvent<DataTransfer>) => this.#paste(detail, isSample)}
      ></aw-editor>
      <div class="passage-foot">
        ${this.#notice()}
        <div class="row spread">
          <p class=${isOwn ? 'visually-hidden' : 'hint'} id="passage-help">
            Highlight the answer${isSample ? ', or paste your own text' : ''}.
            <span class="visually-hidden">Hold Shift and use the arrow keys.</span>
          </p>
          ${isOwn ? html`<aw-saved-mark></aw-saved-mark>` : nothing} ${this.#pager()} ${this.#suggestions()}
        </div>
      </div>
    `;
  }

  /** A paste with no field to go to is a new passage. */
  readonly #onStrayPaste = (event: ClipboardEvent): void => {
    const hasPlace = document.activeElement?.matches(':read-write') || document.querySelector('dialog[open]');
    if (hasPlace || event.defaultPrevented || !event.clipboardData) return;
    event.preventDefault();
    this.editor.focus();
    void this.#paste(event.clipboardData, true);
  };

  async #paste(data: DataTransfer, replacesAll: boolean): Promise<void> {
    try {
      const reading = this.#clipboard.read(data);
      const { text, structure, notes } = reading instanceof Promise ? await reading : reading;
      this.pasteNotes = notes;
      if (!text) return;
      if (replacesAll) this.send('aw-paste-passage', { text, structure });
      else this.send('aw-edit-passage', { ...this.editor.selection, text, structure });
    } catch (error) {
      this.pasteNotes = [`That could not be pasted. ${messageOf(error)}`];
    }
  }

  #tools(): TemplateResult {
    const { text, previous } = this.view;
    const tool = (label: string, source: Source) =>
      html`<button class="button quiet small" @click=${() => this.#open(source)}>${label}</button>`;
    return html`
      ${previous ? tool('Previous passage', previous) : nothing}
      ${text ? tool('Clear', { title: '', text: '' }) : nothing}
      ${text || previous ? nothing : tool('Show the sample', SAMPLE)}
      <button class="button quiet small" @click=${() => this.send('aw-list-passages', undefined)}>My passages</button>
    `;
  }

  #open(source: Source): void {
    this.pasteNotes = [];
    this.send('aw-replace', source);
    this.editor.focus();
  }

  #notice(): TemplateResult | typeof nothing {
    const { problem, pickingSecond } = this.view;
    const cancel = pickingSecond ? { label: 'Cancel', run: () => this.send('aw-pick-second', false) } : undefined;
    if (problem) return notice('warn', problem, cancel);
    if (cancel) return notice('info', 'Click the second sentence, or move to it and press Enter.', cancel);
    const dismiss = (): void => {
      this.pasteNotes = [];
      this.editor.focus();
    };
    return this.pasteNotes.length > 0
      ? notice('warn', this.pasteNotes.join(' '), { label: 'OK', run: dismiss })
      : nothing;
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
    'aw-replace': CustomEvent<Source>;
    'aw-paste-passage': CustomEvent<StructuredText>;
    'aw-list-passages': CustomEvent<undefined>;
    'aw-turn': CustomEvent<number>;
  }
}
