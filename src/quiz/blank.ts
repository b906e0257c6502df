/** A sentence with a gap, and whether it makes a fair question. */

import { hasBarePronoun } from '../english/grammar.ts';
import { listsIn } from '../english/lists.ts';
import { tag } from '../english/tagged.ts';
import type { TaggedText } from '../english/tagged-text.ts';
import { keyWords, mentions } from '../english/words.ts';
import type { Answer } from '../question/picker/picker.ts';
import { tidy } from '../text/clean.ts';
import type { ParsedText } from '../text/parsed-text.ts';
import { overlaps, type Span, textAt } from '../text/span.ts';
import { clozeOf } from '../worksheet/cloze.ts';
import { importanceOf, LISTED } from './key-terms.ts';

/** In words. */
const LONGEST_CLOZE = 40;
const FEWEST_CLUES = 2;
const YEAR = /(?<![\p{Sc}\d,.])\d{4}\b|\b(?:BCE?|CE|AD|century)\b/u;
/** Any other example would fill the gap as well. */
const GIVES_EXAMPLE = /\b(?:such as|like|including|includes?|for (?:example|instance),?|e\.g\.,?) $/i;

/** A list item's subject comes first, unless it would show the answer. */
export function blankIn(parsed: ParsedText, sentence: Span, answer: Span): string {
  const cloze = clozeOf(parsed.text, sentence, answer);
  const span = parsed.subjectOf(answer);
  const subject = span && tidy(textAt(parsed.text, span));
  return subject && !mentions(subject, textAt(parsed.text, answer)) ? `${subject}: ${cloze}` : cloze;
}

/** Whether it is a key term or a date, in a sentence that stands alone and leaves room for no other. */
export function suitsBlank(answer: Answer, tagged: TaggedText): boolean {
  const { phrase, role, span } = answer;
  const isAmount = phrase.sort === 'number' && !YEAR.test(phrase.core);
  if (role !== 'noun' || isAmount || importanceOf(answer) < LISTED) return false;
  const { sentence } = phrase;
  const isListed = listsIn(tagged.tagSentence(sentence.span).nouns)
    .flat()
    .some((each) => overlaps(each, phrase));
  if (isListed || GIVES_EXAMPLE.test(sentence.text.slice(0, phrase.start))) return false;
  const cloze = blankIn(tagged.parsed, sentence.span, span);
  const fits = sentence.words.length <= LONGEST_CLOZE && keyWords(cloze).length >= FEWEST_CLUES;
  return fits && !mentions(cloze, phrase.core) && !hasBarePronoun(tag(cloze));
}
