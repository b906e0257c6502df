// The editable part of one question, for each of its kinds.
import { html, nothing, type TemplateResult } from 'lit';
import type { Fields } from '../../worksheet/changes.ts';
import { retypedAnswer } from '../../worksheet/retyped-answer.ts';
import { GAP, type Item, WRONG_CHOICES } from '../../worksheet/worksheet.ts';
import { icon } from '../shared/icons.ts';
import { textField } from './text-field.ts';
import { counted } from './words.ts';

/** Edits in a row that name the same `field` are one step to undo. */
export type Edit = (fields: Fields, field?: string) => void;

const isFilled = (text: string): boolean => text.trim() !== '';

function withEntry(list: readonly string[], place: number, text: string): string[] {
  return Array.from({ length: Math.max(list.length, place + 1) }, (_, n) => (n === place ? text : (list[n] ?? '')));
}

function note(contents: string | TemplateResult): TemplateResult {
  return html`<p class="ws-note">${icon('info')}<span>${contents}</span></p>`;
}

function questionField(item: Item, edit: Edit): TemplateResult {
  const status = item.status === 'written' ? 'written' : 'edited';
  const onInput = (question: string) => edit({ question, status }, 'question');
  return textField({
    label: 'Question',
    placeholder: 'Type the question',
    value: item.question,
    look: 'prompt',
    onInput,
  });
}

/** Puts the gap where the teacher typed underscores, or else in the answer's place, or else at the end. */
function withGap({ cloze, answer }: Item): string {
  if (cloze.includes('_')) return cloze.replace(/_+/, GAP);
  return isFilled(answer) && cloze.includes(answer) ? cloze.replace(answer, GAP) : `${cloze.trimEnd()} ${GAP}`;
}

function clozeField(item: Item, edit: Edit): TemplateResult {
  const value = item.cloze;
  const onInput = (cloze: string) => edit({ cloze }, 'cloze');
  const mend = html`This sentence has no gap. <button class="link" @click=${() => edit({ cloze: withGap(item) })}>Put one in</button>`;
  return html`
    ${textField({ label: 'Sentence with a gap', placeholder: `Type a sentence with ${GAP} in it`, value, look: 'prompt', onInput })}
    ${isFilled(value) && !value.includes(GAP) ? note(mend) : nothing}
  `;
}

function answerField(item: Item, edit: Edit): TemplateResult {
  const onInput = (answer: string) => edit(retypedAnswer(item, answer), 'answer');
  return textField({ label: 'Answer', placeholder: 'Type the answer', value: item.answer, look: 'line', onInput });
}

/** One more field than there are entries: typing in it adds an entry, and the next field appears. */
function acceptedFields({ accepted }: Item, edit: Edit): TemplateResult {
  const dropEmpty = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const stillInside = (currentTarget as Node).contains(relatedTarget as Node | null);
    if (!stillInside && !accepted.every(isFilled)) edit({ accepted: accepted.filter(isFilled) }, 'accepted');
  };
  const fields = [...accepted, ''].map((value, place) =>
    textField({
      label: place < accepted.length ? `Accepted answer ${place + 1}` : 'Add an accepted answer',
      placeholder: '+ Add',
      value,
      look: 'chip',
      onInput: (text) => edit({ accepted: withEntry(accepted, place, text) }, 'accepted'),
    }),
  );
  return html`<div class="ws-accepted" @focusout=${dropEmpty}><span class="hint">Also accept</span>${fields}</div>`;
}

function typedAnswer(item: Item, edit: Edit): TemplateResult {
  return html`
    <div class="ws-answer ws-right"><span class="ws-letter">${icon('check')}</span>${answerField(item, edit)}</div>
    ${acceptedFields(item, edit)}
  `;
}

function choicesNote({ wrong, answer }: Item): TemplateResult | typeof nothing {
  const filled = wrong.filter(isFilled);
  const missing = WRONG_CHOICES - filled.length;
  if (missing > 0)
    return note(
      `Needs ${counted(missing, filled.length > 0 ? 'more wrong choice' : 'wrong choice')}. Type ${missing === 1 ? 'it' : 'them'} above.`,
    );
  const distinct = new Set([answer, ...filled].map((choice) => choice.trim().toLowerCase()));
  return distinct.size <= filled.length ? note('Two of the choices are the same.') : nothing;
}

function choices(item: Item, edit: Edit): TemplateResult {
  const wrong = Array.from({ length: Math.max(WRONG_CHOICES, item.wrong.length) }, (_, place) =>
    textField({
      label: `Wrong choice ${place + 1}`,
      placeholder: 'Type a wrong choice',
      value: item.wrong[place] ?? '',
      look: 'line',
      onInput: (text) => edit({ wrong: withEntry(item.wrong, place, text) }, `wrong ${place}`),
    }),
  );
  const right = Math.min(item.place, wrong.length);
  const rows = wrong.toSpliced(right, 0, answerField(item, edit)).map(
    (field, place) => html`
      <div class="ws-answer ${place === right ? 'ws-right' : ''}">
        <span class="ws-letter">${String.fromCharCode(65 + place)}</span>${field}
      </div>
    `,
  );
  return html`<div class="ws-choices">${rows}</div>${choicesNote(item)}`;
}

export function itemFields(item: Item, edit: Edit): TemplateResult {
  return html`
    ${item.kind === 'blank' ? clozeField(item, edit) : questionField(item, edit)}
    ${item.kind === 'choice' ? choices(item, edit) : typedAnswer(item, edit)}
  `;
}
