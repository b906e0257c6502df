import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { QuizCollector, type QuizRequest } from '../../quiz/collector.ts';
import type { QuizEvent } from '../../quiz/request.ts';
import { addVocabulary, isVocabulary, type VocabularyRequest } from '../../quiz/vocabulary.ts';
import type { Generator } from '../../worker/generator-client.ts';
import type { Editor } from '../../worksheet/editor.ts';
import type { Source } from '../../worksheet/passages.ts';
import { LightElement } from '../shared/element.ts';
import { messageOf, notice, type Tone } from '../shared/notice.ts';
import type { QuizChoices } from './quiz-dialog.ts';
import { counted } from './words.ts';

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

  async start(generator: Generator, editor: Editor, passage: Source, { kind, ...choices }: QuizChoices): Promise<void> {
    if (isVocabulary(kind)) this.#addTerms(editor, passage, { kind, count: choices.count });
    else await this.#write(generator, editor, passage, { ...choices, kind, seed: Math.floor(Math.random() * 2 ** 31) });
    this.send('change');
  }

  #report(editor: Editor, noun: string, made: number, count: number, notes: readonly string[]): void {
    const added =
      made > 0 ? `Added ${counted(made, noun)}. Read them before you hand them out.` : `No ${noun} was added.`;
    this.outcome = { tone: made === count ? 'good' : 'info', lines: [added, ...notes], editor };
  }

  #addTerms(editor: Editor, passage: Source, request: VocabularyRequest): void {
    const { made, notes } = addVocabulary(editor, passage, request);
    this.#report(editor, 'term', made, request.count, notes);
  }

  async #write(generator: Generator, editor: Editor, passage: Source, request: QuizRequest): Promise<void> {
    const { count } = request;
    const stop = new AbortController();
    const collector = new QuizCollector(editor, passage, request);
    let notes: readonly string[] = [];
    const onEvent = (event: QuizEvent): void => {
      if (event.type === 'done') notes = event.notes;
      if (event.type !== 'item') return;
      collector.add(event);
      this.run = { made: collector.count, count, stop };
    };
    this.outcome = undefined;
    this.run = { made: 0, count, stop };
    this.send('change');
    try {
      await generator.makeQuiz({ text: passage.text, options: collector.options }, { signal: stop.signal, onEvent });
      this.#report(editor, 'question', collector.count, count, [...notes, ...collector.notes]);
    } catch (error) {
      const stopped = `Stopped after ${counted(collector.count, 'question')}.`;
      const lines = stop.signal.aborted ? [stopped] : [messageOf(error), ...(collector.count > 0 ? [stopped] : [])];
      this.outcome = { tone: stop.signal.aborted ? 'info' : 'bad', lines, editor };
    }
    this.run = undefined;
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
