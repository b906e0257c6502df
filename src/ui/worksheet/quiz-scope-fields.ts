// The quiz dialog's fields for what to ask about: sections, key terms and the teacher's own terms.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { KeyTerm, TextSection } from '../../quiz/request.ts';
import { counted } from '../../text/counts.ts';
import { icon } from '../shared/icons.ts';
import type { ScopeForm } from './quiz-scope.ts';
import './quiz-scope.css';

/** So many of the teacher's terms are repeated back, to show how the list was read. */
const TERMS_ECHOED = 6;

const isChecked = ({ target }: Event): boolean => (target as HTMLInputElement).checked;

function allOrNone(what: string, all: boolean, set: (on: boolean) => void): TemplateResult {
  const label = all ? 'Untick all' : 'Tick all';
  return html`<button type="button" class="button quiet small" aria-label="${label} ${what}" @click=${() => set(!all)}>${label}</button>`;
}

export function sectionFields({ sections, leftOut }: ScopeForm, changed: () => void): TemplateResult | typeof nothing {
  if (sections.length < 2) return nothing;
  const set = (some: readonly TextSection[], on: boolean): void => {
    for (const section of some) leftOut[on ? 'delete' : 'add'](section);
    changed();
  };
  const row = (section: TextSection) => html`
    <label class="choice">
      <input type="checkbox" .checked=${live(!leftOut.has(section))} @change=${(event: Event) => set([section], isChecked(event))} />
      <span>${section.title}</span>
    </label>
  `;
  const chosen = sections.length - leftOut.size;
  return html`
    <details class="ws-scope">
      <summary>Sections: ${leftOut.size > 0 ? `${chosen} of` : 'all'} ${sections.length}</summary>
      ${allOrNone('sections', leftOut.size === 0, (on) => set(sections, on))}
      <div class="ws-ticks" role="group" aria-label="Sections">${sections.map(row)}</div>
    </details>
  `;
}

/** `status` stands in the place of the count while the terms are being found, or if that failed. */
export function keyTermFields(form: ScopeForm, status: string | undefined, changed: () => void): TemplateResult {
  const { keyTerms = [] } = form;
  const [sure = [], others = []] = [true, false].map((ticked) => keyTerms.filter((term) => term.ticked === ticked));
  const set = (some: readonly KeyTerm[], on: boolean): void => {
    for (const term of some) form.tick(term, on);
    changed();
  };
  const row = (term: KeyTerm) => html`
    <label class="choice">
      <input type="checkbox" .checked=${live(form.isTicked(term))} @change=${(event: Event) => set([term], isChecked(event))} />
      <span><b>${term.term}</b> ${term.definition ? html`<span class="hint">${term.definition}</span>` : nothing}</span>
    </label>
  `;
  const chip = (term: KeyTerm) => html`
    <button type="button" class="chip" aria-pressed=${form.isTicked(term)} title=${term.definition ?? nothing} @click=${() => set([term], !form.isTicked(term))}>
      ${icon(form.isTicked(term) ? 'check' : 'plus')}${term.term}
    </button>
  `;
  const more = html`
    <div class="ws-more-terms" role="group" aria-labelledby="ws-more-terms">
      <span class="hint" id="ws-more-terms">${sure.length > 0 ? 'Also in the text' : 'In the text'}</span>
      ${repeat(others, ({ term }) => term, chip)}
    </div>
  `;
  const { length } = form.ticked;
  const summary = keyTerms.length > 0 ? `${length} ticked` : 'None found';
  return html`
    <div class="ws-scope" role="group" aria-labelledby="ws-key-terms">
      <p><span class="label" id="ws-key-terms">Key terms</span> <span class="hint" role="status">${status ?? summary}</span></p>
      ${sure.length > 1 ? allOrNone('terms', length > 0, (on) => set(on ? sure : keyTerms, on)) : nothing}
      <div class="ws-ticks ws-key-terms">
        ${repeat(sure, ({ term }) => term, row)} ${others.length > 0 ? more : nothing}
      </div>
    </div>
  `;
}

export function ownTermsField(form: ScopeForm, changed: () => void): TemplateResult {
  const { text, terms, problem } = form.typed;
  const onInput = ({ target }: Event): void => {
    form.type((target as HTMLTextAreaElement).value);
    changed();
  };
  const echoed = terms.slice(0, TERMS_ECHOED).map(({ term }) => `“${term}”`);
  const read = `${counted(terms.length, 'term')}: ${echoed.join(', ')}${terms.length > TERMS_ECHOED ? '…' : ''}`;
  const hint =
    terms.length > 0 ? read : 'One a line, or paste them from a list or a spreadsheet. They are asked about first.';
  const validate = ref((field) => (field as HTMLTextAreaElement | undefined)?.setCustomValidity(problem));
  return html`
    <div class="field">
      <label for="ws-own-terms">Your own terms</label>
      <textarea id="ws-own-terms" rows="2" aria-describedby="ws-own-terms-hint" aria-invalid=${problem !== ''} .value=${live(text)} @input=${onInput} ${validate}></textarea>
      <span class="hint" id="ws-own-terms-hint">${problem || hint}</span>
    </div>
  `;
}
