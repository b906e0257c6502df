import { placeOfAnswer } from '../../worksheet/answer-place.ts';
import type { Listed } from '../../worksheet/outline.ts';
import { answerOf } from '../../worksheet/question.ts';
import { sentenceOf, type Writer } from './writer.ts';

const VERSION = 2;

export const writer: Writer = {
  takesAll: true,
  write({ title, instructions, credit, glossary, groups }) {
    const sections = groups.flatMap(({ section }) => section ?? []);
    const questions = groups.flatMap(({ section, questions }) =>
      questions.map((each) => ({ ...question(each), section: section && sections.indexOf(section) })),
    );
    const file = {
      ...{ version: VERSION, title, instructions, credit, glossary },
      sections: sections.map(({ title, instructions, wordBank }) => ({ title, instructions, wordBank })),
      questions,
    };
    return `${JSON.stringify(file, undefined, 2)}\n`;
  },
};

function question(asked: Listed): object {
  const { kind, prompt, marks, item, passage } = asked;
  return {
    ...{ kind, question: prompt, answer: answerOf(asked) },
    ...(asked.kind === 'choice' && { choices: asked.choices }),
    ...('answers' in asked && { accepted: asked.answers.slice(asked.answer ? 1 : 0) }),
    ...(asked.kind === 'matching' ? { pairs: asked.pairs } : placeOfAnswer(item, passage)),
    ...(asked.kind === 'open' && { lines: asked.lines }),
    marks,
    sentence: sentenceOf(asked) || undefined,
  };
}
