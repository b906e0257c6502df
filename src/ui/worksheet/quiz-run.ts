import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { QuizCollector } from '../../quiz/collector.ts';
import type { QuizEvent } from '../../quiz/request.ts';
import { addVocabulary, isVocabulary } from '../../quiz/vocabulary/sheet.ts';
import { counted } from '../../text/counts.ts';
import type { Generator } from '../../worker/generator-client.ts';
import type { Editor } from '../../worksheet/editor.ts';
import type { Source } from '../../worksheet/passages.ts';
import { LightElement } from '../shared/element.ts';
import { messageOf, notice, type Tone } from '../shared/notice.ts';
import type { QuizChoices } from './quiz-dialog.ts';
import { freshSeed, rememberScope } from './replace.ts';

async function write(
  generator: Generator,
  collector: QuizCollector,
  signal: AbortSignal,
  onProgress: (made: number) => void,
): Promise<{ made: number; notes: readonly string[] }> {
  const notes: string[] = [];
  const onEvent = (event: QuizEvent): void => {
    if (event.type === 'done') notes.push(...event.notes);
    if (event.type !== 'item') return;
    collector.add(event);
    onProgress(collector.count);
  };
  await generator.makeQuiz({ text: collector.passage.text, options: collector.options }, { signal, onEvent });
  return { made: collector.count, notes: [...notes, ...collector.notes] };
}

/** A quiz while it is being written, and then how it went. Sends `change` when it starts and ends. */
@customElement('aw-quiz-run')
export class QuizRun extends LightElement {
  /** The worksheet on show. A run and its outcome belong to the one that it started on. */
  @property({ attribute: false }) shown: Editor | undefined;
  @state() private run: { made: number; count: number; stop: AbortController; noun: string } | undefined;
  @state() private outcome: { tone: Tone; lines: readonly string[]; editor: Editor } | undefined;

  get isRunning(): boolean {
    return this.run !== undefined;
  }

  cancel(): void {
    this.run?.stop.abort();
  }

  async start(generator: Generator, editor: Editor, passage: Source, { kind, ...choices }: QuizChoices): Promise<void> {
    const { count } = choices;
    const stop = new AbortController();
    const { signal } = stop;
    const noun = isVocabulary(kind) ? 'term' : 'question';
    let made = 0;
    const onProgress = (sofar: number): void => {
      made = sofar;
      this.run = { made, count, stop, noun };
    };
    this.outcome = undefined;
    onProgress(0);
    this.send('change');
    try {
      const seed = freshSeed();
      rememberScope(editor, passage.text, choices);
      const result = isVocabulary(kind)
        ? await addVocabulary(editor, passage, { ...choices, kind }, (request) =>
            generator.findTerms(request, { signal }),
          )
        : await write(generator, new QuizCollector(editor, passage, { ...choices, kind, seed }), signal, onProgress);
      const added =
        result.made > 0
          ? `Added ${counted(result.made, noun)}. Read them before you hand them out.`
          : `No ${noun} was added.`;
      this.outcome = { tone: result.made === count ? 'good' : 'info', lines: [added, ...result.notes], editor };
    } catch (error) {
      const stopped = `Stopped after ${counted(made, noun)}.`;
      const lines = signal.aborted ? [stopped] : [messageOf(error), ...(made > 0 ? [stopped] : [])];
      this.outcome = { tone: signal.aborted ? 'info' : 'bad', lines, editor };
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
          <span role="status">${run.noun === 'term' ? 'Finding the terms…' : `Writing question ${Math.min(run.made + 1, run.count)} of ${run.count}…`}</span>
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
