/** Finds the places where a quiz could ask about a term that the teacher named. */

import { isAsserted } from '../english/asserted.ts';
import type { Sentence } from '../english/tagged.ts';
import { isSmallWord, stemKey } from '../english/words.ts';
import type { Answer, Picker } from '../question/picker/picker.ts';
import { covering, type Span, textAt } from '../text/span.ts';
import { promiseOf } from './reading.ts';

const SENTENCES_PER_TERM = 6;

export interface TeacherTerm {
  /** As it was typed. */
  readonly term: string;
  readonly key: string;
  readonly isFound: boolean;
  /** The term itself and its definitions. */
  readonly answers: readonly Answer[];
}

function placesOf(key: string, { words, text, source }: Sentence): Span[] {
  return words.flatMap((first, from) => {
    const spans = isSmallWord(first.lower) ? [] : words.slice(from, from + 12).map((last) => covering(first, last));
    const found = spans.find((span) => stemKey(textAt(text, span)) === key);
    return found ? [source(found)] : [];
  });
}

/** Each once, in whatever number and case the text has it. */
export function findTeacherTerms(picker: Picker, terms: readonly string[]): TeacherTerm[] {
  const { tagged, mentions } = picker;
  const named = terms.map((term) => term.trim()).filter(Boolean);
  // In "adenosine triphosphate (ATP)" the words in brackets are another name, which need not follow it in the text.
  const byKey = new Map(named.map((term) => [stemKey(term.replace(/(?<=\S) ?\(.*\)/, '')), term]));
  return Array.from(byKey, ([key, term]) => {
    const sentences = tagged.spans.filter((sentence) => mentions.has(sentence, key));
    const answers = sentences
      .map((sentence) => ({ sentence, promise: promiseOf(tagged, sentence) }))
      .sort((a, b) => b.promise - a.promise)
      .slice(0, SENTENCES_PER_TERM)
      .flatMap(({ sentence }) => picker.answersIn(sentence, placesOf(key, tagged.tagSentence(sentence).sentence)))
      .filter((answer) => answer.key === key && isAsserted(answer.phrase));
    return { term, key, isFound: sentences.length > 0, answers: answers.map((answer) => ({ ...answer, term: 1 })) };
  });
}
