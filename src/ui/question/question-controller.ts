import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { DEFAULT_SETTINGS, type Settings } from '../../decode/settings.ts';
import { differsFromAll, isLikelyUsable, type Question } from '../../question/question.ts';
import { hasSoundNear, rankedNear } from '../../question/slider.ts';
import type { Controls } from '../../store/draft.ts';
import { textAt } from '../../text/span.ts';
import type { Repertoire } from '../../worker/generator-host.ts';
import type { Wordings } from '../passage/wordings.ts';
import { Latest, pause } from '../shared/latest.ts';
import type { Inquiry } from './inquiry.ts';
import { steered } from './steer.ts';

/** In milliseconds: how long typing, or the slider, must rest before more work is done on it. */
const REST = 350;
const USUAL_LENGTH = 11;
const ALTERNATIVES = 3;

/** While `writing`, any question in view is the last request's. While `checking`, a better one may still come. */
export type Phase = 'idle' | 'writing' | 'checking' | 'done';

/** What is saved with the passage. */
interface Work {
  controls: Controls;
  readonly wordings: Wordings;
}

/** Which question is shown, and the order of work behind it: a quick question, the judged ones, then other lengths. */
export class QuestionController implements ReactiveController {
  phase: Phase = 'idle';
  inquiry: Inquiry | undefined;
  /** The model's questions, best first. */
  listed: readonly Question[] = [];
  error: unknown;
  another: 'ready' | 'writing' | 'exhausted' = 'ready';
  /** The teacher has shown an interest in it, so no better one takes its place. */
  #pinned: Question | undefined;
  /** The decoder's own settings, which are not saved. */
  #advanced = DEFAULT_SETTINGS;
  /** Every question that has been in view, by its answer's words. "Another" repeats none of them. */
  readonly #seen = new Map<string, Map<string, Question>>();
  /** Where the thumb waits while there is no question. */
  #lastThumb = USUAL_LENGTH;
  #abilities: Repertoire | undefined;
  #verifying: string | undefined;
  #request: Promise<void> | undefined;
  readonly #writing = new Latest((error) => this.#fail(error));
  readonly #sampling = new Latest((error) => this.#report(error));
  readonly #checking = new Latest((error) => this.#report(error));
  readonly #host: ReactiveControllerHost;
  readonly #work: Work;

  constructor(host: ReactiveControllerHost, work: Work) {
    this.#host = host;
    this.#work = work;
    host.addController(this);
  }

  get settings(): Settings {
    const { length, opening, keep } = this.#work.controls;
    const settings = { ...this.#advanced, length, opening, keep };
    return this.#abilities ? steered(settings, {}, this.#abilities) : settings;
  }

  /** An order that fills a given number of slots always writes exactly that length. */
  get isExact(): boolean {
    const { order } = this.settings;
    return this.#work.controls.exact || (order !== undefined && order !== 'free');
  }

  /** The model's question, which a wording may stand in front of. */
  get written(): Question | undefined {
    return this.#pinned ?? this.listed[0];
  }

  get text(): string {
    return this.#work.wordings.shown?.text ?? this.written?.question ?? '';
  }

  /** How the model wrote the question in view, if it did so since the page was loaded. */
  get slots(): Question['slots'] | undefined {
    const { shown } = this.#work.wordings;
    return (shown ? this.#seenHere.get(shown.text) : this.written)?.slots;
  }

  /** The length of the question in view, unless the teacher typed it. */
  get tokens(): number | undefined {
    return (this.#work.wordings.shown ?? this.written)?.tokens;
  }

  get alternatives(): Question[] {
    const listedApart = [this.text, ...this.#work.wordings.here.map(({ text }) => text)];
    return this.listed.filter(({ question }) => !listedApart.includes(question)).slice(0, ALTERNATIVES);
  }

  get thumb(): number {
    const { length } = this.settings;
    return typeof length === 'number' ? length : (this.tokens ?? this.written?.tokens ?? this.#lastThumb);
  }

  get pool(): readonly Question[] {
    return this.inquiry?.poolFor(this.settings).questions ?? [];
  }

  /** The search near the thumb is over, and the judge has passed nothing there. */
  get noneNear(): boolean {
    const { pool } = this;
    const length = this.#nearLength;
    const isJudged = pool.some(({ usable }) => usable !== undefined);
    return length !== undefined && this.phase === 'done' && isJudged && !hasSoundNear(pool, length);
  }

  /** `typing`: the same highlight in a passage that is being changed. Its question stays until the typing rests. */
  aim(inquiry: Inquiry | undefined, abilities: Repertoire | undefined, typing: boolean): void {
    this.#lastThumb = this.thumb;
    this.inquiry?.stop();
    this.inquiry = inquiry;
    this.#abilities = abilities;
    if (!typing || !inquiry) {
      this.listed = [];
      this.#pinned = undefined;
    }
    this.#ask(typing ? REST : 0, 0);
  }

  steer(change: Partial<Settings>): void {
    if (!this.#abilities) return;
    this.#advanced = steered(this.settings, change, this.#abilities);
    const { length, opening, keep } = this.#advanced;
    this.#work.controls = { ...this.#work.controls, length, opening, keep };
    this.#work.wordings.setAside();
    this.#ask(0, typeof change.length === 'number' ? REST : 0);
  }

  useExactLength(exact: boolean): void {
    this.#work.controls = { ...this.#work.controls, exact };
    this.steer(exact ? { length: this.thumb } : { order: undefined });
  }

  pin(): void {
    if (this.phase !== 'writing') this.#pinned = this.written;
  }

  writeAnother(): void {
    const { inquiry } = this;
    if (!inquiry || this.another === 'writing') return;
    const { wordings } = this.#work;
    this.another = 'writing';
    this.pin();
    this.#host.requestUpdate();
    void this.#sampling.run(async (signal) => {
      const before = wordings.shown;
      const seen = [...new Set([...this.#seenHere.keys(), ...wordings.here.map(({ text }) => text)])];
      const question = this.#unseenNearThumb(seen) ?? (await inquiry.another(this.settings, seen, signal));
      this.another = question ? 'ready' : 'exhausted';
      this.#host.requestUpdate();
      if (!question) return;
      this.#seenHere.set(question.question, question);
      const typedMeanwhile = wordings.shown !== before;
      if (typedMeanwhile) this.listed = this.listed.toSpliced(1, 0, question);
      else wordings.choose(question);
    });
  }

  /** Resolves when the teacher is waiting for no question. */
  async whenCalm(): Promise<void> {
    while (this.phase === 'writing' || this.phase === 'checking') await this.#request;
  }

  /** Whatever is in view counts as seen, and gets checked: the question first, and then its alternatives. */
  hostUpdated(): void {
    const { inquiry, text, written, alternatives } = this;
    for (const question of written ? [written, ...alternatives] : []) this.#seenHere.set(question.question, question);
    if (!inquiry || this.phase !== 'done' || !this.#abilities?.answers) return;
    const inView = [text, ...alternatives.map(({ question }) => question)];
    const next = inView.find((question) => question.trim() && !inquiry.checkOf(question));
    if (next === undefined || next === this.#verifying) return;
    this.#verifying = next;
    void this.#checking.run(async (signal) => {
      await pause(next === text && this.#work.wordings.shown?.by === 'teacher' ? REST : 0, signal);
      await inquiry.check(next, signal);
      this.#host.requestUpdate();
    });
  }

  /** The length that the question should be near, where it need not be met exactly. */
  get #nearLength(): number | undefined {
    const { length } = this.settings;
    return typeof length === 'number' && !this.isExact ? length : undefined;
  }

  get #seenHere(): Map<string, Question> {
    const target = this.inquiry?.target;
    const answer = target ? textAt(target.text, target.highlight) : '';
    const seen = this.#seen.get(answer) ?? new Map();
    this.#seen.set(answer, seen);
    return seen;
  }

  #unseenNearThumb(seen: readonly string[]): Question | undefined {
    const length = this.#nearLength;
    const ranked = length === undefined ? [] : rankedNear(this.pool, length);
    return ranked.find((one) => isLikelyUsable(one) && differsFromAll(one.question, seen));
  }

  #ask(beforeWriting: number, beforeChecking: number): void {
    const { inquiry } = this;
    const near = this.#nearLength;
    inquiry?.stop({ pool: inquiry.poolFor(this.settings), writingAhead: this.isExact });
    this.#sampling.abort();
    this.#checking.abort();
    // The question in view stays there until the new one comes.
    if (this.#pinned) this.listed = [this.#pinned, ...this.listed.filter((other) => other !== this.#pinned)];
    this.#pinned = this.#verifying = this.error = undefined;
    this.another = 'ready';
    this.#enter(inquiry ? 'writing' : 'idle');
    this.#request = this.#writing.run(async (signal) => {
      if (!inquiry) return;
      // With no `await` on the way, a question that is already written is shown in the slider's own frame.
      if (beforeWriting > 0) await pause(beforeWriting, signal);
      if (near === undefined) await this.#search(inquiry, beforeChecking, signal);
      else await this.#pickNear(inquiry, near, beforeChecking, signal);
    });
  }

  async #search(inquiry: Inquiry, beforeChecking: number, signal: AbortSignal): Promise<void> {
    const { settings } = this;
    const list = (questions: readonly Question[]) => this.#show(questions, 'checking');
    list(inquiry.known(settings) ?? (await inquiry.ask(settings, signal)));
    if (beforeChecking > 0) this.#writeAhead();
    await pause(beforeChecking, signal);
    if (this.#abilities?.answers) list(await inquiry.best(settings, signal, list));
    this.#enter('done');
    this.#writeAhead();
    // Only the bars wait for this. If it fails, the first drag asks again and says why.
    if (this.#abilities?.sized)
      await inquiry.fillPool(settings, signal, () => this.#host.requestUpdate()).catch(() => undefined);
  }

  async #pickNear(inquiry: Inquiry, length: number, beforeChecking: number, signal: AbortSignal): Promise<void> {
    const pool = inquiry.poolFor(this.settings);
    const pick = () => pool.questions.length > 0 && this.#show(rankedNear(pool.questions, length), 'checking');
    pick();
    await inquiry.fillPool(this.settings, signal, pick);
    await pause(beforeChecking, signal);
    if (!hasSoundNear(pool.questions, length)) await pool.extend(length, signal);
    this.#show(rankedNear(pool.questions, length), 'done');
  }

  #writeAhead(): void {
    if (this.isExact && this.#abilities?.sized)
      this.inquiry?.writeAhead(this.settings, this.thumb, this.#abilities.longest);
  }

  #show(questions: readonly Question[], phase: Phase): void {
    this.listed = questions;
    this.#enter(phase);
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
