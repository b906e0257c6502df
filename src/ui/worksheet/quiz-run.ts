import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { QuizEvent, QuizItem } from '../../quiz/request.ts';
import type { Generator } from '../../worker/generator-client.ts';
import type { Editor } from '../../worksheet/editor.ts';
import type { Source } from '../../worksheet/passages.ts';
import { newId, WRONG_CHOICES } from '../../worksheet/worksheet.ts';
import { LightElement } from '../shared/element.ts';
import { messageOf, notice, type Tone } from '../shared/notice.ts';
import { randomPlace } from './assistant.ts';
import type { QuizChoices } from './quiz-dialog.ts';
import { counted } from './words.ts';

/** Adds one quiz's questions in the passage's order, whatever order they are written in, as one step to undo. */
function collector(editor: Editor, passage: Source): (written: QuizItem) => void {
  const group = newId();
  const starts = new Map<string, number>();
  return ({ item, answer }) => {
    const before = editor.sheet.items.find(({ id }) => (starts.get(id) ?? -1) > answer.start)?.id;
    // Otherwise the right choice would always come early among those that the teacher types.
    const place = item.wrong.length < WRONG_CHOICES ? randomPlace() : item.place;
    const { id } = editor.add({ ...item, place, status: 'generated' }, { origin: { passage, answer }, before, group });
    starts.set(id, answer.start);
  };
}

/** A quiz while it is being written, and then how it went. Sends `change` when it starts and ends. */
@customElement('aw-quiz-run')
export class QuizRun extends LightElement {
  /** The worksheet on show. A run and its outcome belong to the one that it started on. */
  @property({ attribute: false }) shown: Editor | undefined;
  @state() private run: { made: number; count: number; stop: AbortController } | undefined;
  @state() private outcome: { tone: Tone; lines: readonly string[]; editor: Editor } | undefined;

  get isRunning(): boolean {
    return this.run !== undefined;
  }

  cancel(): void {
    this.run?.stop.abort();
  }

  async start(generator: Generator, editor: Editor, passage: Source, choices: QuizChoices): Promise<void> {
    const { count } = choices;
    const stop = new AbortController();
    const collect = collector(editor, passage);
    let made = 0;
    let notes: readonly string[] = [];
    const onEvent = (event: QuizEvent): void => {
      if (event.type === 'done') notes = event.notes;
      if (event.type !== 'item') return;
      collect(event);
      this.run = { made: ++made, count, stop };
    };
    const options = { ...choices, seed: Math.floor(Math.random() * 2 ** 31), existing: editor.sheet.items };
    this.outcome = undefined;
    this.run = { made, count, stop };
    this.send('change');
    try {
      await generator.makeQuiz({ text: passage.text, options }, { signal: stop.signal, onEvent });
      const added =
        made > 0 ? `Added ${counted(made, 'question')}. Read them before you hand them out.` : 'No question was added.';
      this.outcome = { tone: made === count ? 'good' : 'info', lines: [added, ...notes], editor };
    } catch (error) {
      const stopped = `Stopped after ${counted(made, 'question')}.`;
      const lines = stop.signal.aborted ? [stopped] : [messageOf(error), ...(made > 0 ? [stopped] : [])];
      this.outcome = { tone: stop.signal.aborted ? 'info' : 'bad', lines, editor };
    }
    this.run = undefined;
    this.send('change');
  }

  #dismiss(): void {
    this.outcome = undefined;
    this.send('change');
  }

  protected override render(): TemplateResult | typeof nothing {
    const { run, outcome } = this;
    if (run) {
      return html`
        <div class="ws-progress">
          <span class="spinner"></span>
          <span role="status">Writing question ${Math.min(run.made + 1, run.count)} of ${run.count}…</span>
          <button class="button small" @click=${this.cancel}>Cancel</button>
          <progress aria-label="Questions written" max=${run.count} value=${run.made}></progress>
        </div>
      `;
    }
    if (!outcome || outcome.editor !== this.shown) return nothing;
    return notice(outcome.tone, html`${outcome.lines.map((line) => html`<p>${line}</p>`)}`, {
      label: 'OK',
      run: () => this.#dismiss(),
    });
  }
}
