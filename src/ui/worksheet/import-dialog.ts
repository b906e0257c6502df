import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Progress, Reading } from '../../worker/files.ts';
import { connectFiles, type Files } from '../../worker/files-client.ts';
import { pause } from '../shared/latest.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { DialogElement, submitted } from './dialog.ts';

type Step =
  | { readonly name: 'reading'; readonly progress?: Progress }
  | { readonly name: 'password'; readonly reading: Reading }
  | { readonly name: 'pages'; readonly reading: Reading; readonly count: number; readonly problem?: string }
  | { readonly name: 'failed'; readonly problem: string }
  | { readonly name: 'opened'; readonly notes: readonly string[] };

/** Takes a file through its password, its pages and its reading. Nothing on the page changes until all of it succeeds. */
@customElement('aw-import-dialog')
export class ImportDialog extends DialogElement {
  @state() private step: Step = { name: 'reading' };
  #name = '';
  #files!: Files;

  read([file, ...others]: readonly File[]): void {
    if (!file) return;
    this.open();
    this.#files = connectFiles(this.signal);
    this.#name = others.length > 0 ? `${others.length + 1} files` : file.name;
    if (others.length > 0) this.step = { name: 'failed', problem: 'Open one file at a time.' };
    else void this.#begin({ file });
  }

  protected get heading(): string {
    return `Open ${this.#name}`;
  }

  async #begin(reading: Reading): Promise<void> {
    const { signal } = this;
    this.step = { name: 'reading' };
    try {
      const count = await this.#files.countPages(reading, { signal });
      if (count !== undefined && count > 1) this.step = { name: 'pages', reading, count };
      else await this.#read(reading);
    } catch (error) {
      if (signal.aborted) return;
      const locked = error instanceof Error && error.name === 'PasswordError';
      this.step = locked ? { name: 'password', reading } : { name: 'failed', problem: messageOf(error) };
    }
  }

  async #read(reading: Reading): Promise<void> {
    this.step = { name: 'reading' };
    const onEvent = (progress: Progress): void => {
      this.step = { name: 'reading', progress };
    };
    const { signal } = this;
    const { title, text, structure, notes } = await this.#files.read(reading, { signal, onEvent });
    this.send('aw-open', { title, text, structure });
    // Laying out the text and closing a modal dialog each restyle the page. In one task they would stall it.
    await pause(1, signal);
    if (notes.length > 0) this.step = { name: 'opened', notes };
    else this.close();
  }

  /** After a failure the teacher stays on this step: other pages, or fewer, may well open. */
  async #readPages(event: SubmitEvent, { reading, count }: Step & { name: 'pages' }): Promise<void> {
    const { signal } = this;
    const field = submitted(event);
    const ends = [Number(field('first')), Number(field('last'))];
    const chosen = { ...reading, pages: { first: Math.min(...ends), last: Math.max(...ends) } };
    try {
      await this.#read(chosen);
    } catch (error) {
      if (!signal.aborted) this.step = { name: 'pages', reading: chosen, count, problem: messageOf(error) };
    }
  }

  protected renderBody(): TemplateResult {
    const { step } = this;
    switch (step.name) {
      case 'reading':
        return this.#renderProgress(step.progress);
      case 'password':
        return this.#renderPassword(step.reading);
      case 'pages':
        return this.#renderPages(step);
      case 'failed':
        return this.#renderEnd(
          html`${notice('bad', step.problem)}<p class="hint">Your passage and worksheet are as they were.</p>`,
        );
      case 'opened':
        return this.#renderEnd(html`<p>The file is open.</p>${step.notes.map((note) => notice('info', note))}`);
    }
  }

  #renderProgress(progress?: Progress): TemplateResult {
    return html`
      <div class="stack">
        <p class="row">
          <span class="spinner"></span>${progress ? `Reading page ${progress.done} of ${progress.total}…` : 'Reading…'}
        </p>
        <progress aria-label="Reading the file" max=${progress?.total ?? 1} value=${progress?.done ?? nothing}></progress>
        <div class="ws-dialog-actions"><button class="button" autofocus @click=${this.close}>Cancel</button></div>
      </div>
    `;
  }

  #renderPassword(reading: Reading): TemplateResult {
    const unlock = (event: SubmitEvent) => this.#begin({ ...reading, password: submitted(event)('password') });
    return html`
      <form class="stack" @submit=${unlock}>
        <p>This PDF is locked. Its password is used once and not kept.</p>
        <label class="field">
          <span>Password</span><input name="password" type="password" autocomplete="off" required autofocus />
        </label>
        ${reading.password === undefined ? nothing : notice('bad', 'That password is not right.')}
        ${this.#renderActions()}
      </form>
    `;
  }

  #renderPages(step: Step & { name: 'pages' }): TemplateResult {
    const { count, problem, reading } = step;
    const { first, last } = reading.pages ?? { first: 1, last: count };
    const isSlides = /\.p[op][ts][xm]$/i.test(reading.file.name);
    const [kind, unit] = isSlides ? ['presentation', 'slide'] : ['PDF', 'page'];
    return html`
      <form class="stack" @submit=${(event: SubmitEvent) => this.#readPages(event, step)}>
        <p>This ${kind} has ${count} ${unit}s. Open them all, or just the part that you are teaching.</p>
        <div class="fields ws-pages">
          <label class="field">
            <span>From ${unit}</span><input name="first" type="number" min="1" max=${count} value=${first} required autofocus />
          </label>
          <label class="field">
            <span>To ${unit}</span><input name="last" type="number" min="1" max=${count} value=${last} required />
          </label>
        </div>
        <p class="hint">Count from the file’s first ${unit}, whatever number is printed on it.</p>
        ${problem ? notice('bad', problem) : nothing} ${this.#renderActions()}
      </form>
    `;
  }

  #renderActions(): TemplateResult {
    return html`
      <div class="ws-dialog-actions">
        <button type="button" class="button" @click=${this.close}>Cancel</button>
        <button class="button primary">Open</button>
      </div>
    `;
  }

  #renderEnd(contents: TemplateResult): TemplateResult {
    return html`
      <div class="stack">
        ${contents}
        <div class="ws-dialog-actions"><button class="button" autofocus @click=${this.close}>OK</button></div>
      </div>
    `;
  }
}
