/** What the page says about the model: in the header, above the question, and in the question's place. */

import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../shared/icons.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { BACKENDS, type ModelController } from './model-controller.ts';

export function backendStatus({ status }: ModelController): TemplateResult {
  const backend = status
    ? html` · <span class="backend" title=${status.backendNote}>${BACKENDS[status.backend]}</span>`
    : nothing;
  return html`<span>${icon('lock')} Runs on this device${backend}</span>`;
}

export function modelNotices(model: ModelController): TemplateResult {
  const { own, status, backend } = model;
  const fellBack = status && (status.deviceLost || (backend === 'webgpu' && status.backend !== 'webgpu'));
  const back = { label: 'Use the shipped model', run: () => model.useShipped() };
  return html`
    ${own ? notice('good', html`Writing with your model <strong>${own.name}</strong>.`, back) : nothing}
    ${fellBack ? notice('info', status.backendNote) : nothing}
  `;
}

/** Stands in the question's place until there is a model and an answer. */
export function waitingPanel(model: ModelController, languageNote: string | undefined): TemplateResult {
  return html`
    <section class="panel waiting" aria-label="Question">
      <h2 class="eyebrow">Question</h2>
      <div>${model.error ? failure(model) : model.status ? invitation(languageNote) : loading(model)}</div>
    </section>
  `;
}

function failure(model: ModelController): TemplateResult {
  return html`
    <p class="waiting-title">The model could not be started</p>
    ${notice('bad', messageOf(model.error))}
    ${retryButton(model)}
  `;
}

function retryButton(model: ModelController): TemplateResult {
  return html`<button class="button primary" @click=${() => model.load()}>${icon('refresh')} Try again</button>`;
}

function invitation(languageNote: string | undefined): TemplateResult {
  if (languageNote) return notice('info', languageNote);
  return html`
    <p class="waiting-title">Highlight <mark>an answer</mark> in the passage</p>
    <p class="hint">Select a name, a date or a short phrase, or click one that is underlined. Its question appears here.</p>
  `;
}

function loading(model: ModelController): TemplateResult {
  const { progress, isStalled } = model;
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(0);
  const downloading = progress !== undefined && progress.loaded < progress.total;
  return html`
    <p class="waiting-title" role="status">${downloading ? 'Downloading the model' : 'Starting the model'}</p>
    <progress aria-label="Model download" max=${progress?.total ?? 1} value=${progress?.loaded ?? 0}></progress>
    <p class="hint">
      ${downloading ? `${megabytes(progress.loaded)} of ${megabytes(progress.total)} MB. ` : nothing}It is downloaded
      once and runs in this browser, so your text never leaves the device.
    </p>
    ${isStalled ? html`${notice('warn', 'Nothing has arrived for a while. Check the connection.')} ${retryButton(model)}` : nothing}
  `;
}
