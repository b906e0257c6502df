/** More wrong choices for any item, whoever wrote it. */

import { TaggedText } from '../english/tagged-text.ts';
import { keyWords, shareIn } from '../english/words.ts';
import type { Engine } from '../question/engine.ts';
import { tidy } from '../text/clean.ts';
import { occurrences } from '../text/find.ts';
import { neighbourhood } from '../text/paragraphs.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { type Span, textAt } from '../text/span.ts';
import { type Knowledge, loadKnowledge } from './choices/knowledge.ts';
import { type Setting, settingOf } from './choices/setting.ts';
import { wrongChoices } from './choices/wrong-choices.ts';

/** Lower than for a quiz's own choices, since the teacher reads a spare one before taking it. */
const LEAST_SCORE = 0.2;
/** In characters: how far from a mention of the answer the question's words are looked for. */
const BESIDE = 150;

export interface SpareChoicesRequest {
  /** The question, or the sentence with its gap. */
  readonly question: string;
  readonly answer: string;
  /** The choices that were shown already, and the answer's accepted variants. None comes back, in any wording. */
  readonly exclude?: readonly string[] | undefined;
  /** The passage, if there is one. */
  readonly text?: string | undefined;
  /** Where the answer stands in `text`. Without it, or if the answer has changed since, the answer is looked for. */
  readonly span?: Span | undefined;
  /** The most that are wanted. The default is 6. */
  readonly count?: number | undefined;
}

/** Of the places where the text has the answer as whole words, the one among most of the question's words. */
export function locate({ question, answer, text = '', span }: SpareChoicesRequest): Span | undefined {
  if (span && tidy(textAt(text, span)) === tidy(answer)) return span;
  const isWhole = ({ start, end }: Span): boolean => !/[\p{L}\p{N}]/u.test(text.charAt(start - 1) + text.charAt(end));
  const share = ({ start, end }: Span): number =>
    shareIn(keyWords(question), keyWords(text.slice(Math.max(0, start - BESIDE), end + BESIDE)));
  const found = occurrences(text, answer).filter(isWhole);
  return found.map((place) => ({ place, share: share(place) })).sort((a, b) => b.share - a.share)[0]?.place;
}

/** An answer that the passage lacks is read as a paragraph of its own, after the passage's opening. */
export function settingFor(request: SpareChoicesRequest, knowledge: Knowledge): Setting | undefined {
  const { text = '', answer } = request;
  const span = locate(request);
  const opening = `${textAt(text, neighbourhood(text, { start: 0, end: 0 }))}\n\n`;
  const [whole, place] = span
    ? [text, span]
    : [opening + answer, { start: opening.length, end: opening.length + answer.length }];
  const setting = settingOf(new TaggedText(ParsedText.around(whole, place)), place, knowledge);
  return setting && { ...setting, written: tidy(answer) };
}

/** Best first. There are fewer than `count`, or none, where there are no more good ones. */
export async function spareChoices(
  engine: Engine,
  request: SpareChoicesRequest,
  signal?: AbortSignal,
): Promise<string[]> {
  const { question, exclude, count = 6 } = request;
  const knowledge = await loadKnowledge(engine.reader);
  signal?.throwIfAborted();
  const setting = settingFor(request, knowledge);
  const choices = setting ? wrongChoices(setting, question, { count, leastScore: LEAST_SCORE, exclude }) : [];
  return choices.map(({ text }) => text);
}
