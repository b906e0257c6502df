// The editable part of one question, for each of its kinds.
import { html, nothing, type TemplateResult } from 'lit';
import { placeOfAnswer } from '../../worksheet/answer-place.ts';
import { TYPED_GAP } from '../../worksheet/cloze.ts';
import { clozeFor, statementOf } from '../../worksheet/derive.ts';
import { setQuestion, setStatement } from '../../worksheet/edits.ts';
import { MATCHING_PROMPT } from '../../worksheet/question.ts';
import { isFilled } from '../../worksheet/typed-text.ts';
import { GAP } from '../../worksheet/worksheet.ts';
import { answerField, choices, type Editing, pairFields, typedAnswer, verdict } from './answer-fields.ts';
import { note } from './note.ts';
import { textField } from './text-field.ts';

function questionField({ item, edit }: Editing): TemplateResult {
  const placeholder = item.kind === 'matching' ? MATCHING_PROMPT : 'Type the question';
  const onInput = (question: string) => edit(setQuestion(item, question), 'question');
  return textField({ label: 'Question', placeholder, value: item.question, look: 'prompt', onInput });
}

/** Puts the gap where the teacher typed underscores, or else in the answer's place, or else at the end. */
function withGap(cloze: string, answer: string): string {
  if (cloze.includes('_')) return cloze.replace(/_+/, GAP);
  return isFilled(answer) && cloze.includes(answer) ? cloze.replace(answer, GAP) : `${cloze.trimEnd()} ${GAP}`;
}

function clozeNote({ item, passage, edit }: Editing, cloze: string): TemplateResult | typeof nothing {
  if (isFilled(cloze) && !TYPED_GAP.test(cloze)) {
    return note('This sentence has no gap.', {
      label: 'Put one in',
      run: () => edit({ cloze: withGap(cloze, item.answer) }),
    });
  }
  if (!passage) return nothing;
  const isInText = placeOfAnswer(item, passage) !== undefined;
  const fromText = { label: 'Use the text’s sentence', run: () => edit({ cloze: undefined }) };
  if (!isFilled(cloze))
    return note(isInText ? 'Type a sentence.' : 'This answer is not in the text. Type a sentence for it.', fromText);
  return isInText || item.cloze !== undefined
    ? nothing
    : note('The text has other words in this gap. Check that the answer fits.');
}

function clozeField(editing: Editing): TemplateResult {
  const value = clozeFor(editing.item, editing.passage);
  const onInput = (cloze: string) => editing.edit({ cloze }, 'cloze');
  const placeholder = `Type a sentence, with ${GAP} for the gap`;
  return html`${textField({ label: 'Sentence with a gap', placeholder, value, look: 'prompt', onInput })}${clozeNote(editing, value)}`;
}

function statementField({ item, passage, edit }: Editing): TemplateResult {
  const value = statementOf(item, passage).text;
  const onInput = (text: string) => edit(setStatement(item, passage, text), 'statement');
  return textField({ label: 'Statement', placeholder: 'Type a statement', value, look: 'prompt', onInput });
}

export function itemFields(editing: Editing): TemplateResult {
  switch (editing.item.kind) {
    case 'short':
      return html`${questionField(editing)}${typedAnswer(editing)}`;
    case 'choice':
      return html`${questionField(editing)}${choices(editing)}`;
    case 'blank':
      return html`${clozeField(editing)}${typedAnswer(editing)}`;
    case 'truefalse':
      return html`${statementField(editing)}${verdict(editing)}`;
    case 'matching':
      return html`${questionField(editing)}${pairFields(editing)}`;
    case 'open':
      return html`${questionField(editing)}<div class="ws-answer ws-right">${answerField(editing, 'Model answer')}</div>`;
  }
}
