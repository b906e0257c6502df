import { choiceFields, clozeFor, derivedVariants, statementOf } from '../../src/worksheet/derive.ts';
import { outlineOf, questionsIn } from '../../src/worksheet/outline.ts';
import { MATCHING_PROMPT } from '../../src/worksheet/question.ts';
import { comparable } from '../../src/worksheet/typed-text.ts';

const filled = (texts) => texts.filter((text) => text.trim());

/** What the editor's fields hold, through the functions that fill them. A browser test reads the real fields. */
export function onScreen(worksheet) {
  return questionsIn(outlineOf(worksheet)).map(({ item, passage, number }) => {
    const { id, kind, question, answer } = item;
    const shown = { id, kind, number, prompt: question, right: [answer] };
    if (kind === 'open') return shown;
    if (kind === 'choice') return { ...shown, choices: filled(choiceFields(item).texts) };
    if (kind === 'matching') {
      return {
        ...shown,
        right: [],
        prompt: question.trim() || MATCHING_PROMPT,
        pairs: item.pairs.filter(({ term }) => term),
      };
    }
    if (kind === 'truefalse') {
      const { text, isTrue } = statementOf(item, passage);
      return { ...shown, prompt: text, choices: ['True', 'False'], right: [isTrue ? 'True' : 'False'] };
    }
    const right = [answer, ...filled(item.accepted), ...derivedVariants(item)];
    return {
      ...shown,
      prompt: kind === 'blank' ? clozeFor(item, passage) : question,
      right: right.filter((text, n) => right.map(comparable).indexOf(comparable(text)) === n),
    };
  });
}
