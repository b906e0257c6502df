import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { OfflineManager, OfflineState } from '../offline/offline-manager.ts';
import { SERVICE_WORKER } from '../offline/release.ts';
import { LightElement } from './shared/element.ts';
import { icon } from './shared/icons.ts';
import './offline.css';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Keeps the app for use offline, says when that is done, and offers an update. Nothing reloads but its button. */
@customElement('aw-offline')
export class OfflineStatus extends LightElement {
  /** True while the page is downloading the model itself. The copy waits, so that nothing is fetched twice. */
  @property({ attribute: false }) wait = false;
  @state() private offline: OfflineState | undefined;

  private manager: OfflineManager | undefined;
  private waiting: (() => void)[] = [];
  private checking = false;
  private checkOwed = false;

  protected override firstUpdated(): void {
    if (!import.meta.env.PROD) return;
    if (!isSecureContext) this.offline = { is: 'failed', reason: 'The site’s address must start with https.' };
    else this.start().catch(() => (this.offline = { is: 'failed', reason: 'The browser would not keep a copy.' }));
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('wait') && !this.wait) for (const resume of this.waiting.splice(0)) resume();
  }

  private async start(): Promise<void> {
    const isFresh = !navigator.serviceWorker.controller;
    const base = new URL('./', document.baseURI).href;
    // With no network, asking again for a worker that is already here may fail.
    await navigator.serviceWorker.register(base + SERVICE_WORKER).catch((error: unknown) => {
      if (isFresh) throw error;
    });
    await navigator.serviceWorker.ready;
    const { OfflineManager } = await import('../offline/offline-manager.ts');
    this.manager = await OfflineManager.start({
      base,
      isFresh,
      quiet: () => new Promise((resume) => (this.wait ? this.waiting.push(resume) : resume())),
      onState: (offline) => this.show(offline),
    });
    addEventListener('online', this.check);
    document.addEventListener('visibilitychange', this.check);
    setInterval(this.check, CHECK_EVERY_MS);
    await this.check();
  }

  private readonly check = async (): Promise<void> => {
    if (document.hidden && this.offline) return;
    // A check goes on after it has reported a failure, and "Try again" may be pressed meanwhile.
    this.checkOwed = true;
    if (this.checking) return;
    this.checking = true;
    while (this.checkOwed) {
      this.checkOwed = false;
      await this.manager?.check();
    }
    this.checking = false;
  };

  private show(offline: OfflineState): void {
    // Each check passes through "ready", which must not take back an update that is on offer.
    if (this.offline?.is !== 'outdated' || offline.is === 'outdated') this.offline = offline;
  }

  protected override render(): TemplateResult {
    const { offline } = this;
    // The share changes too often to be read aloud.
    const share = offline?.is === 'saving' ? html`<span>${Math.floor(100 * offline.share)}%</span>` : nothing;
    return html`<span role="status">${offline && this.message(offline)}</span>${share}`;
  }

  private message(offline: OfflineState): TemplateResult {
    switch (offline.is) {
      case 'saving':
        return html`Saving for offline use…`;
      case 'ready':
        return html`${icon('check')}Ready to work offline`;
      case 'outdated': {
        const update = () => offline.update().then(() => location.reload());
        return html`A new version is ready. <button class="button small" @click=${update}>Update and reload</button>`;
      }
      case 'failed':
        return html`Not ready to work offline. ${offline.reason}
        ${this.manager ? html`<button class="link" @click=${this.check}>Try again</button>` : nothing}`;
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'aw-offline': OfflineStatus;
  }
}
