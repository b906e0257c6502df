/** An Apps Script that builds a Google Forms quiz. The code is fixed, and the teacher's text is only its data. */

import { ownAccepted } from '../../worksheet/derive.ts';
import type { Group, Listed } from '../../worksheet/outline.ts';
import { isSameAnswer } from '../../worksheet/typed-text.ts';
import { FORMATS } from './formats.ts';
import { ownChoices } from './games.ts';
import { readingNotes, readingsOf } from './readings.ts';
import { numbered, type Outline, sentenceOf, type Writer } from './writer.ts';

const SCRIPT = `function createQuiz() {
  const form = FormApp.create(QUIZ.title).setIsQuiz(true).setDescription(QUIZ.description);
  QUIZ.items.forEach((entry) => addItem_(form, entry));
  Logger.log('Your quiz is ready: ' + form.getEditUrl());
}

function addItem_(form, entry) {
  if (entry.type === 'heading') {
    form.addSectionHeaderItem().setTitle(entry.title).setHelpText(entry.text);
    return;
  }
  const adders = { choice: 'addMultipleChoiceItem', list: 'addListItem', text: 'addTextItem', paragraph: 'addParagraphTextItem' };
  const item = form[adders[entry.type]]().setTitle(entry.title).setPoints(entry.points);
  if (entry.choices) {
    item.setChoices(entry.choices.map((text, place) => item.createChoice(text, place === entry.right)));
  }
  if (!entry.feedback) return;
  const feedback = FormApp.createFeedback().setText(entry.feedback).build();
  if (entry.choices) item.setFeedbackForCorrect(feedback).setFeedbackForIncorrect(feedback);
  else item.setGeneralFeedback(feedback);
}
`;

export const writer: Writer = {
  notes(outline, { withPassage }) {
    const typed = outline.questions.filter((question) => 'answers' in question && question.bank.length < 2);
    const byHand = `A script cannot give Forms the key to a typed answer. Mark ${numbered(typed)} yourself, or add the key in Forms: the answer is in the feedback.`;
    return [...(typed.length > 0 ? [byHand] : []), ...(withPassage ? readingNotes(outline) : [])];
  },

  write(outline, { withPassage }) {
    const description = [outline.instructions, outline.credit && `Source: ${outline.credit}`]
      .filter(Boolean)
      .join('\n');
    const items = [...(withPassage ? passages(outline) : []), ...outline.groups.flatMap(group)];
    const steps = FORMATS.forms.hint.replace(/^/gm, '// ');
    return `${steps}\n\n${SCRIPT}\nconst QUIZ = ${JSON.stringify({ title: outline.title, description, items }, undefined, 2)};\n`;
  },
};

function passages(outline: Outline): object[] {
  return readingsOf(outline).map(({ title, blocks }) => ({
    type: 'heading',
    title: title || 'Read the text',
    text: blocks.map(({ text }) => text).join('\n\n'),
  }));
}

function group({ section, questions }: Group): object[] {
  const { title = '', instructions = '' } = section ?? {};
  const hasHeading = (title || instructions) && questions.length > 0;
  return [...(hasHeading ? [{ type: 'heading', title, text: instructions }] : []), ...questions.flatMap(items)];
}

/** Forms marks a drop-down list by itself, so a pair to match and a blank with a word bank are each one of those. */
function items(question: Listed): object[] {
  const title = `${question.number}. ${question.prompt}`;
  if (question.kind === 'matching') {
    const { pairs, order, item } = question;
    const choices = pairs.map(({ term }) => term);
    const lists = order.map((right) => ({
      type: 'list',
      title: pairs[right]?.definition,
      points: item.marks,
      choices,
      right,
    }));
    return [{ type: 'heading', title, text: '' }, ...lists];
  }
  const common = { title, points: question.marks, feedback: sentenceOf(question) };
  if (question.kind === 'choice' || question.kind === 'truefalse')
    return [{ type: 'choice', ...common, ...ownChoices(question) }];
  const right = question.bank.findIndex((word) => isSameAnswer(word, question.answer));
  if (question.bank.length > 1 && right >= 0) return [{ type: 'list', ...common, choices: question.bank, right }];
  const answers = [question.answer, ...(question.kind === 'open' ? [] : ownAccepted(question.item))].filter(Boolean);
  const feedback = [answers.length > 0 && `Answer: ${answers.join('; ')}`, common.feedback].filter(Boolean).join('\n');
  return [{ type: question.kind === 'open' ? 'paragraph' : 'text', ...common, feedback }];
}
