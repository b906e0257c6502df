import { FUNCTION_WORDS, wordsOf } from '../../text/english.ts';
import type { Judge } from '../judge.ts';

/** For each word that comes twice: "the eruption of the Roman eruption" passes its check, and reads badly. */
const REPEAT_COST = 0.5;

/** The engine's judge: the writer's own likelihood, less a cost for repeated words. */
export const likelihoodJudge: Judge = async (questions) =>
  questions.map(({ question, score }) => {
    const terms = wordsOf(question).filter((word) => word.length > 3 && !FUNCTION_WORDS.has(word));
    return { score: score - REPEAT_COST * (terms.length - new Set(terms).size) };
  });
