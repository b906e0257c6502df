// The fields for a question's answer: one to type, choices, true or false, or pairs to match.

import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../../text/counts.ts';
import {
  choiceFields,
  derivedVariants,
  hasDoubtfulAccepted,
  statementOf,
  surelyWrong,
} from '../../worksheet/derive.ts';
import * as edits from '../../worksheet/edits.ts';
import { letter } from '../../worksheet/letters.ts';
import { isStarted, MOST_PAIRS, questionOf } from '../../worksheet/question.ts';
import { isFilled } from '../../worksheet/typed-text.ts';
import { type Item, type Passage, WRONG_CHOICES } from '../../worksheet/worksheet.ts';
import { icon } from '../shared/icons.ts';
import { note } from './note.ts';
import type { SpareChoices } from './spare-choices.ts';
import { textField } from './text-field.ts';
import './answer-fields.css';

export interface Editing {
  readonly item: Item;
  readonly passage: Passage | undefined;
  readonly spares: SpareChoices;
  /** Edits in a row that name the same `field` are one step to undo. */
  edit(fields: edits.ItemFields, field?: string): void;
}

/** For `@focusout`: runs when the focus has left the whole group. */
export const onLeaving = (run: () => void) => (event: FocusEvent) => {
  if (!(event.currentTarget as Node).contains(event.relatedTarget as Node | null)) run();
};

export function answerField({ item, edit }: Editing, label = 'Answer'): TemplateResult {
  const onInput = (answer: string) => edit(edits.setAnswer(item, answer), 'answer');
  return textField({
    label,
    placeholder: `Type the ${label.toLowerCase()}`,
    value: item.answer,
    look: 'line',
    onInput,
  });
}

/** The teacher's own have one more field than there are entries: typing in it adds an entry, and the next appears. */
function acceptedFields({ item, edit }: Editing): TemplateResult {
  const { accepted } = item;
  const dropEmpty = () => accepted.every(isFilled) || edit({ accepted: accepted.filter(isFilled) }, 'accepted');
  const derived = derivedVariants(item).map(
    (variant) => html`
      <button class="ws-variant" aria-label="Stop accepting ${variant}" title="Stop accepting this" @click=${() => edit(edits.refuseVariant(item, variant))}>
        ${variant}${icon('close')}
      </button>
    `,
  );
  const own = [...accepted, ''].map((value, place) =>
    textField({
      label: place < accepted.length ? `Accepted answer ${place + 1}` : 'Add an accepted answer',
      placeholder: '+ Add',
      value,
      look: 'chip',
      onInput: (text) => edit(edits.setAccepted(item, place, text), 'accepted'),
    }),
  );
  return html`<div class="ws-accepted" @focusout=${onLeaving(dropEmpty)}><span class="hint">Also accept</span>${derived}${own}</div>`;
}

export function typedAnswer(editing: Editing): TemplateResult {
  const { item, edit } = editing;
  const doubt = item.acceptedFor
    ? `The answer used to be “${item.acceptedFor}”. Check what else is accepted.`
    : 'What else is accepted may be meant for an earlier answer. Check it.';
  const confirm = { label: 'It is still right', run: () => edit(edits.confirmAccepted(item)) };
  return html`
    <div class="ws-typed">
      <div class="ws-answer ws-right"><span class="ws-letter">${icon('check')}</span>${answerField(editing)}</div>
      ${acceptedFields(editing)}
    </div>
    ${hasDoubtfulAccepted(item) ? note(doubt, confirm) : nothing}
  `;
}

function swapButton(spares: SpareChoices, wrong: number, name = ''): TemplateResult {
  const isBusy = spares.isFinding && (spares.place ?? wrong) === wrong;
  return html`
    <button class="ws-swap" aria-label=${name ? `Swap ${name} for a spare choice` : 'Put in a spare choice'} title="Swap for a spare choice" aria-busy=${isBusy} @click=${() => spares.swap(wrong)}>
      ${isBusy ? html`<span class="spinner"></span>` : icon('refresh')}
    </button>
  `;
}

export function choices(editing: Editing): TemplateResult {
  const { item, edit, spares } = editing;
  const { texts, right } = choiceFields(item);
  // An empty choice is not printed, so it takes no letter.
  const isLettered = (text: string, place: number): boolean => place === right || isFilled(text);
  const names = texts.map((value, place) =>
    isLettered(value, place) ? letter(texts.slice(0, place).filter(isLettered).length) : '',
  );
  const rows = texts.map((value, place) => {
    const name = names[place];
    const wrong = place < right ? place : place - 1;
    const onInput = (text: string) => edit(edits.setWrong(item, wrong, text), `wrong ${wrong}`);
    const field = {
      label: `Wrong choice ${wrong + 1}`,
      placeholder: 'Wrong choice',
      value,
      look: 'line',
      onInput,
    } as const;
    return html`
      <div class="ws-answer ${place === right ? 'ws-right' : ''}">
        <button
          class="ws-letter"
          aria-label=${name ? `Make ${name} the right answer` : 'Empty choice'}
          title=${place === right ? 'The right answer' : 'Make this the right answer'}
          aria-pressed=${place === right}
          ?disabled=${!name}
          @click=${() => edit(edits.markRight(item, place))}
        >${name}</button>
        ${place === right ? answerField(editing) : html`${textField(field)}${swapButton(spares, wrong, name)}`}
      </div>
    `;
  });
  // The link goes once the choices are there, and would take the focus with it.
  const fill = ({ target }: Event): void => {
    (target as Element).closest('.ws-fields')?.querySelector<HTMLElement>('.ws-swap')?.focus();
    void spares.fill();
  };
  const longest = Math.max(...texts.map(({ length }) => length));
  const missing = WRONG_CHOICES + 1 - texts.filter(isLettered).length;
  const needs = `Needs ${counted(missing, missing < WRONG_CHOICES ? 'more wrong choice' : 'wrong choice')}.`;
  return html`
    <div class="ws-choices" data-length=${longest <= 14 ? 'short' : longest <= 48 ? 'medium' : 'long'}>${rows}</div>
    ${spares.render(names.toSpliced(right, 1)[spares.place ?? -1] ?? '')}
    ${missing > 0 ? note(needs, { label: 'Suggest some', run: fill }) : nothing}
  `;
}

export function verdict({ item, passage, edit }: Editing): TemplateResult {
  const { isTrue } = statementOf(item, passage);
  const option = (value: boolean, name: string) => html`
    <button class="ws-answer ${value === isTrue ? 'ws-right' : ''}" aria-pressed=${value === isTrue} @click=${() => edit(edits.markStatement(item, passage, value))}>
      <span class="ws-letter">${value === isTrue ? icon('check') : nothing}</span>${name}
    </button>
  `;
  const words = isTrue ? surelyWrong(item)[0] : item.answer;
  const swap = html`
    <button class="link" @click=${() => edit(edits.reverseStatement(item, passage))}>Make it ${isTrue ? 'false' : 'true'}, with “${words}”</button>
  `;
  return html`<div class="ws-verdict">${option(true, 'True')}${option(false, 'False')}${words && item.statement === undefined ? swap : nothing}</div>`;
}

/** Each term stands beside its own definition, with the letter that the definition has on paper. */
export function pairFields({ item, passage, edit }: Editing): TemplateResult {
  const question = questionOf(item, passage);
  const order = question.kind === 'matching' ? question.order : [];
  const dropEmpty = () => item.pairs.every(isStarted) || edit({ pairs: item.pairs.filter(isStarted) }, 'pairs');
  const shown = item.pairs.length < MOST_PAIRS ? [...item.pairs, { term: '', definition: '' }] : item.pairs;
  const rows = shown.map((pair, place) => {
    const field = (side: 'term' | 'definition', label: string, placeholder: string) =>
      textField({
        label: `${label} ${place + 1}`,
        placeholder,
        value: pair[side],
        look: 'line',
        onInput: (text) => edit(edits.setPair(item, place, { [side]: text }), 'pairs'),
      });
    const name = isStarted(pair) ? letter(order.indexOf(shown.slice(0, place).filter(isStarted).length)) : '';
    return html`
      <div class="ws-pair">
        ${field('term', 'Term', 'Add a term')}<span class="ws-letter">${name}</span>${field('definition', 'Definition', 'Its definition')}
      </div>
    `;
  });
  return html`<div class="ws-pairs" @focusout=${onLeaving(dropEmpty)}>${rows}</div>`;
}
