import { runInNewContext } from 'node:vm';

/** The methods that Apps Script's reference gives each class. Any other is missing here, as it would be there. */
const QUESTION = ['setTitle', 'setHelpText', 'setPoints'];
const WITH_CHOICES = [...QUESTION, 'setChoices', 'setFeedbackForCorrect', 'setFeedbackForIncorrect'];
const ITEMS = {
  addSectionHeaderItem: ['setTitle', 'setHelpText'],
  addMultipleChoiceItem: WITH_CHOICES,
  addListItem: WITH_CHOICES,
  addTextItem: [...QUESTION, 'setGeneralFeedback'],
  addParagraphTextItem: [...QUESTION, 'setGeneralFeedback'],
};

const CHECKS = {
  setPoints: Number.isInteger,
  setChoices: (choices) => choices.length > 0 && new Set(choices.map(({ text }) => text)).size === choices.length,
  setIsQuiz: (value) => typeof value === 'boolean',
};

/** An object whose setters chain, and keep `setTitle(x)` as `record.Title`. */
function recorder(record, setters) {
  const object = {};
  for (const name of setters) {
    const isValid = CHECKS[name] ?? ((value) => (name.includes('Feedback') ? value.Text : typeof value === 'string'));
    object[name] = (value) => {
      if (!isValid(value)) throw new Error(`Invalid argument to ${name}`);
      record[name.slice(3)] = value;
      return object;
    };
  }
  return object;
}

/** Runs a script's first function, as the editor's Run button does, against a stand-in for `FormApp`. */
export function runFormScript(script: string) {
  const made = { items: [], logged: [] };
  const form = { getEditUrl: () => 'https://forms.example/edit' };
  const settings = recorder(made, ['setIsQuiz', 'setDescription']);
  for (const name of Object.keys(settings)) form[name] = (value) => settings[name](value) && form;
  for (const [type, setters] of Object.entries(ITEMS)) {
    form[type] = () => {
      const record = { type };
      made.items.push(record);
      const item = recorder(record, setters);
      return setters === WITH_CHOICES
        ? Object.assign(item, { createChoice: (text, isRight) => ({ text, isRight }) })
        : item;
    };
  }
  const FormApp = {
    create: (title) => Object.assign(made, { title }) && form,
    createFeedback() {
      const record = {};
      return Object.assign(recorder(record, ['setText']), { build: () => record });
    },
  };
  const [, first] = /^function (\w+)/m.exec(script);
  runInNewContext(`${script}\n${first}();`, { FormApp, Logger: { log: (line) => made.logged.push(line) } });
  return structuredClone(made);
}
