/** The list of models: which one writes, and what can be done with each. */

import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { PACK_EXTENSION } from '../../model/pack-file.ts';
import type { SavedModel } from '../../store/models.ts';
import { icon } from '../shared/icons.ts';
import { notice } from '../shared/notice.ts';
import { confirmed } from '../worksheet/confirm.ts';
import { fileButton } from './file-button.ts';
import type { ModelsController } from './models-controller.ts';
import { megabytes } from './units.ts';
import './models-panel.css';

export function modelsPanel(models: ModelsController): TemplateResult {
  const { saved, message } = models;
  return html`
    <section class="panel stack models" aria-label="Your models">
      <div>
        <h2>Your models</h2>
        <p class="hint">The one in use writes your questions. The shipped model always checks them and suggests answers.</p>
      </div>
      <ul>
        <li class=${models.activeId ? nothing : 'active'}>
          <div class="row spread"><strong>The shipped model</strong>${useButton(models, undefined, 'the shipped model')}</div>
          <p class="hint">It comes with Askwright.</p>
        </li>
        ${repeat(
          saved,
          ({ id }) => id,
          (model) => ownModel(model, models),
        )}
      </ul>
      ${message ? notice(message.tone, message.text) : nothing}
      ${fileButton(html`${icon('upload')} Import a model`, { accept: PACK_EXTENSION }, ([file]) => void models.import(file))}
    </section>
  `;
}

function useButton(models: ModelsController, id: string | undefined, name: string): TemplateResult {
  const active = models.activeId === id;
  return html`
    <button class="chip" aria-pressed=${active} aria-label="${active ? 'In use:' : 'Use'} ${name}" @click=${() => models.use(id)}>
      ${active ? html`${icon('check')} In use` : 'Use'}
    </button>
  `;
}

function ownModel(model: SavedModel, models: ModelsController): TemplateResult {
  const { id, name, description, savedAt, bytes } = model;
  const rename = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    input.value = input.value.trim() || name;
    void models.rename(id, input.value);
  };
  const remove = async (): Promise<void> => {
    const message = 'This cannot be undone. Export it first if you may want it again.';
    if (await confirmed({ heading: `Delete “${name}”?`, message, action: 'Delete' })) await models.delete(id);
  };
  const date = new Date(savedAt).toLocaleDateString(undefined, { dateStyle: 'medium' });
  return html`
    <li class=${models.activeId === id ? 'active' : nothing}>
      <div class="row spread">
        <input aria-label="Name of ${name}" title="Rename" maxlength="80" .value=${name} @change=${rename} />
        ${useButton(models, id, name)}
      </div>
      <p class="hint">${description} ${date} · ${megabytes(bytes)}</p>
      <div class="row model-actions">
        <button class="button quiet small" aria-label="Export ${name}" @click=${() => models.export(model)}>${icon('download')} Export</button>
        <button class="button quiet small" aria-label="Delete ${name}" @click=${remove}>${icon('trash')} Delete</button>
      </div>
    </li>
  `;
}
