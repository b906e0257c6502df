import { keyWords } from '../english/words.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { overlaps, type Span } from '../text/span.ts';
import { hasOriginalAnswer, placeOfAnswer } from './answer-place.ts';
import type { Question } from './question.ts';

/** The sentences of the passage that show the answer to be right, in order: none, one or two. */
export function evidenceOf({ item, passage, prompt, kind }: Question): Span[] {
  const place = kind === 'matching' ? undefined : placeOfAnswer(item, passage);
  if (!place || !passage) return [];
  const { text } = passage;
  const sentence = ParsedText.around(text, place).sentenceAround(place);
  // A retyped answer may turn up by chance in a sentence about something else.
  const asked = new Set(keyWords(prompt));
  const around = keyWords(`${text.slice(sentence.start, place.start)} ${text.slice(place.end, sentence.end)}`);
  if (!hasOriginalAnswer(item, passage) && !around.some((word) => asked.has(word))) return [];
  const second = kind === 'blank' || kind === 'truefalse' ? undefined : item.source?.second;
  return second && !overlaps(second, sentence) ? [sentence, second].sort((a, b) => a.start - b.start) : [sentence];
}
