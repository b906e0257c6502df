import { Engine } from '../../src/question/engine.ts';
import { DEFAULT_QUIZ, makeQuiz } from '../../src/quiz/index.ts';
import { textAt } from '../../src/text/span.ts';
import { scripted, shippedEngine } from '../engine.ts';

export const FOUR_FACTS =
  'Marie Curie discovered radium in Paris. The Danube flows into the Black Sea. ' +
  'Beethoven wrote nine symphonies. The Berlin Wall fell in 1989.';

const QUESTIONS = {
  'Marie Curie': ['Who discovered radium in Paris?'],
  radium: ['What did she discover?', 'What did Marie Curie discover in Paris?'],
  Paris: ['Where did Marie Curie discover radium?'],
  'The Danube': ['What flows into the Black Sea?'],
  'the Black Sea': ['What does the Danube flow into?'],
  Beethoven: ['Who wrote nine symphonies?'],
  'nine symphonies': ['What did Beethoven write?'],
  'The Berlin Wall': ['What fell in 1989?'],
  1989: ['When did the Berlin Wall fall?', 'In what year did the Berlin Wall fall?'],
};

/** The real engine, except that its candidates for each answer come from a script, and its judge passes them all. */
export async function scriptedEngine(script = QUESTIONS) {
  const { writer } = await shippedEngine();
  const rate = async (questions) => questions.map(() => ({ usable: 1 }));
  const real = new Engine({ ...writer, read: async (...window) => ({ ...(await writer.read(...window)), rate }) });
  const engine = new Engine(real.writer);
  engine.open = async (source, ...rest) => {
    const asker = await real.open(source, ...rest);
    const questions = (script[textAt(source.text, asker.answer)] ?? []).map((question) => scripted(engine, question));
    Object.assign(asker.proposer, {
      search: async () => questions,
      acrossLengths: () => [questions],
      samples: () => [],
    });
    return asker;
  };
  return engine;
}

/** Runs a quiz to its end, on scripted candidates unless it is given an engine. */
export async function quizOf(text, options, engine?) {
  const events = [];
  for await (const event of makeQuiz(engine ?? (await scriptedEngine()), text, { ...DEFAULT_QUIZ, ...options })) {
    events.push(event);
  }
  const made = events.filter(({ type }) => type === 'item');
  return { events, made, items: made.map(({ item }) => item), notes: events.at(-1).notes };
}
