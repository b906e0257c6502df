import type { Phrase } from '../../english/phrases.ts';
import { type Sentence, tag } from '../../english/tagged.ts';
import { keyWords, mentions } from '../../english/words.ts';
import type { Judge } from '../judge.ts';
import type { Question } from '../question.ts';
import { drift } from './drift.ts';
import { faultOf } from './faults.ts';

/** A question that joins two sentences cannot avoid a seam between them. */
const SECOND_SENTENCE_SEAM = 1.2;

/** The judge of quizzes and Rewrite. It needs the tagger, and its scores compare across answers. */
export function driftJudge(answer: Phrase, second: Sentence | undefined): Judge {
  const source = `${answer.sentence.text} ${second?.text ?? ''}`;
  const scoreOf = ({ question, slots }: Question): number => {
    const tagged = tag(question);
    if (faultOf(tagged, answer, source)) return -Infinity;
    const fluency = slots.reduce((sum, { probability }) => sum + Math.log(probability), 0) / slots.length;
    const detail = Math.min(keyWords(question).length, 6);
    const chatty = /\b(?:we|you|our|your)\b/i.test(question) ? 0.25 : 0;
    // "What type of gases…" for "low-pressure gases" is half answered.
    const hints = answer.sort !== 'number' && mentions(question, answer.head.lower) ? 0.35 : 0;
    const strays = Math.max(0, drift(tagged, answer, second) - (second ? SECOND_SENTENCE_SEAM : 0));
    return 0.7 * fluency + 0.1 * detail - strays - chatty - hints;
  };
  return async (questions) => questions.map((question) => ({ score: scoreOf(question) }));
}
