import { DEFAULT_QUIZ, makeQuiz } from '../../src/quiz/index.ts';
import { shippedEngine } from '../engine.ts';

export const FOUR_FACTS =
  'Marie Curie discovered radium in Paris. The Danube flows into the Black Sea. ' +
  'Beethoven wrote nine symphonies. The Berlin Wall fell in 1989.';

/** Runs a quiz to its end. */
export async function quizOf(text, options, engine?) {
  const events = [];
  for await (const event of makeQuiz(engine ?? (await shippedEngine()), text, { ...DEFAULT_QUIZ, ...options })) {
    events.push(event);
  }
  const made = events.filter(({ type }) => type === 'item');
  return { events, made, items: made.map(({ item }) => item), notes: events.at(-1).notes };
}
