import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { DEFAULT_SETTINGS, type Settings } from '../../decode/settings.ts';
import type { Question } from '../../question/question.ts';
import type { Repertoire } from '../../worker/generator-host.ts';
import type { Edits } from '../passage/edits.ts';
import { Latest, pause } from '../shared/latest.ts';
import type { Inquiry } from './inquiry.ts';
import { steered } from './steer.ts';

/** In milliseconds: how long typing, or the slider, must rest before more work is done on it. */
const REST = 350;
const USUAL_LENGTH = 11;

/** While `writing`, any question in view is the last request's. While `checking`, it is the first, quick one. */
export type Phase = 'idle' | 'writing' | 'checking' | 'done';

/** Which question is shown, and the order of work behind it: a quick question, the checked ones, then other lengths. */
export class QuestionController implements ReactiveController {
  settings = DEFAULT_SETTINGS;
  phase: Phase = 'idle';
  inquiry: Inquiry | undefined;
  /** From "Another", newest first, and then the model's own list. */
  listed: readonly Question[] = [];
  error: unknown;
  another: 'ready' | 'writing' | 'exhausted' = 'ready';
  /** The teacher has shown an interest in it, so no better one takes its place. */
  #pinned: Question | undefined;
  #sampled: readonly Question[] = [];
  /** What "Another" must not repeat for this answer. */
  readonly #seen = new Set<string>();
  /** Where the thumb waits while there is no question. */
  #lastThumb = USUAL_LENGTH;
  #abilities: Repertoire | undefined;
  #verifying: string | undefined;
  #request: Promise<void> | undefined;
  readonly #writing = new Latest((error) => this.#fail(error));
  readonly #sampling = new Latest((error) => this.#report(error));
  readonly #checking = new Latest((error) => this.#report(error));
  readonly #host: ReactiveControllerHost;
  readonly #edits: Edits;

  constructor(host: ReactiveControllerHost, edits: Edits) {
    this.#host = host;
    this.#edits = edits;
    host.addController(this);
  }

  /** The model's question, which an edit may stand in front of. */
  get written(): Question | undefined {
    return this.#pinned ?? this.listed[0];
  }

  get text(): string {
    return this.#edits.shown?.text ?? this.written?.question ?? '';
  }

  get thumb(): number {
    return typeof this.settings.length === 'number' ? this.settings.length : (this.written?.tokens ?? this.#lastThumb);
  }

  /** `typing`: the same highlight in a passage that is being changed. Its question stays until the typing rests. */
  aim(inquiry: Inquiry | undefined, abilities: Repertoire | undefined, cause: 'highlight' | 'typing' | 'mode'): void {
    this.#lastThumb = this.thumb;
    this.inquiry?.close();
    this.inquiry = inquiry;
    this.#abilities = abilities;
    this.#seen.clear();
    this.#checking.abort();
    this.#verifying = undefined;
    if (cause !== 'typing' || !inquiry) {
      this.listed = [];
      this.#pinned = undefined;
    }
    // An opening or a kept word suits one answer only.
    const reset = cause === 'highlight' ? { opening: undefined, keep: [] } : {};
    this.settings = abilities ? steered(this.settings, reset, abilities) : { ...this.settings, ...reset };
    this.#ask(cause === 'typing' ? REST : 0, 0);
  }

  steer(change: Partial<Settings>): void {
    if (!this.#abilities) return;
    this.settings = steered(this.settings, change, this.#abilities);
    this.#edits.show();
    this.#ask(0, typeof change.length === 'number' ? REST : 0);
  }

  pick(question: Question): void {
    this.#pinned = question;
    this.#edits.show();
  }

  pin(): void {
    if (this.phase !== 'writing') this.#pinned = this.written;
  }

  writeAnother(): void {
    const { inquiry } = this;
    if (!inquiry || this.another === 'writing') return;
    this.another = 'writing';
    this.pin();
    this.#host.requestUpdate();
    void this.#sampling.run(async (signal) => {
      for (const { question } of this.listed) this.#seen.add(question);
      const before = this.#edits.shown;
      const question = await inquiry.another(this.settings, [...this.#seen, this.text], signal);
      this.another = question ? 'ready' : 'exhausted';
      this.#host.requestUpdate();
      if (!question) return;
      this.#seen.add(question.question);
      this.#sampled = [question, ...this.#sampled];
      this.#list(this.listed);
      const typedMeanwhile = this.#edits.shown !== before;
      if (!typedMeanwhile) this.pick(question);
    });
  }

  /** Resolves when the teacher is waiting for no question. */
  async whenCalm(): Promise<void> {
    while (this.phase === 'writing' || this.phase === 'checking') await this.#request;
  }

  /** Whatever is shown gets checked: an edit, one from "Another", or one that the checked list lacks. */
  hostUpdated(): void {
    const { inquiry, text } = this;
    if (!inquiry || this.phase !== 'done' || !this.#abilities?.answers) return;
    if (text === this.#verifying || !text.trim() || inquiry.checkOf(text)) return;
    this.#verifying = text;
    void this.#checking.run(async (signal) => {
      await pause(this.#edits.shown ? REST : 0, signal);
      await inquiry.check(text, signal);
      this.#host.requestUpdate();
    });
  }

  #ask(beforeWriting: number, beforeChecking: number): void {
    const { inquiry, settings } = this;
    this.#sampling.abort();
    this.#sampled = [];
    // The question in view stays there until the new one comes.
    if (this.#pinned) this.#list([this.#pinned, ...this.listed]);
    this.#pinned = this.error = undefined;
    this.another = 'ready';
    this.#enter(inquiry ? 'writing' : 'idle');
    this.#request = this.#writing.run(async (signal) => {
      if (!inquiry) return;
      if (beforeWriting > 0) await pause(beforeWriting, signal);
      // With no `await` on the way, a length that was written ahead is shown in the slider's own frame.
      this.#list(inquiry.known(settings) ?? (await inquiry.ask(settings, signal)));
      this.#enter('checking');
      if (beforeChecking > 0) this.#writeAhead();
      await pause(beforeChecking, signal);
      if (this.#abilities?.answers) this.#list(await inquiry.best(settings, signal));
      this.#enter('done');
      this.#writeAhead();
    });
  }

  #writeAhead(): void {
    if (this.#abilities?.sized) this.inquiry?.writeAhead(this.settings, this.thumb, this.#abilities.longest);
  }

  #list(questions: readonly Question[]): void {
    const all = [...this.#sampled, ...questions];
    this.listed = all.filter(({ question }, index) => all.findIndex((other) => other.question === question) === index);
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    this.#host.requestUpdate();
  }

  #fail(error: unknown): void {
    if (this.phase === 'writing') this.listed = [];
    this.phase = 'done';
    this.#report(error);
  }

  #report(error: unknown): void {
    this.error = error;
    this.another = 'ready';
    this.#host.requestUpdate();
  }
}
