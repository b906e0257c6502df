/** The terms that a teacher sees before a quiz is written. */

import type { Definition } from '../english/definitions/definition.ts';
import { withArticle } from '../english/naming.ts';
import { isSameThing } from '../english/same-thing.ts';
import { TaggedText } from '../english/tagged-text.ts';
import { stemKey } from '../english/words.ts';
import { type Answer, Picker } from '../question/picker/picker.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { overlaps } from '../text/span.ts';
import { readAnswers } from './reading.ts';
import type { KeyTerm, TextOptions } from './request.ts';

/** The least importance with which a term is listed, and ticked. */
export const LISTED = 0.15;
const TICKED = 0.35;
const MOST_TERMS = 60;
/** History, news and stories have few sure terms. Their likeliest names make up this many ticks. */
const NAMES = { upTo: 6, least: 0.04 };
/** A definition with a lower score is only a sentence that has the term. For a name, as in "a boy called Tom", it is none. */
const SURE_DEFINITION = 1.5;

/** The probability that a glossary would list it or a quiz would ask for it. The second finds a story's names. */
export function importanceOf({ term, quiz }: Answer): number {
  return 1 - (1 - term) * (1 - quiz);
}

/** What the text defines, likeliest key term first. No term or definition comes twice. */
export function rankedDefinitions(picker: Picker): Definition[] {
  const ranked = picker.definitions.all().map((definition) => {
    const { sentence, term, score } = definition;
    const answer = picker.answersIn(sentence).find(({ key }) => key === stemKey(term));
    return { definition, worth: score * (answer?.term ?? 0) };
  });
  const seen = new Set<string>();
  const isNew = (side: string): boolean => seen.size < seen.add(stemKey(side)).size;
  return ranked
    .sort((a, b) => b.worth - a.worth)
    .map(({ definition }) => definition)
    .filter(({ term, score }) => score >= SURE_DEFINITION || !/^\p{Lu}\p{Ll}/u.test(term))
    .filter(({ term, definition }) => isNew(term) && isNew(definition));
}

/** `answers` are one term's. Where no pattern finds its definition, the picker's likeliest will do. */
function meaningOf(answers: readonly Answer[]): Pick<KeyTerm, 'definition' | 'span'> | undefined {
  const [defined] = answers.flatMap(({ definition }) => definition ?? []).sort((a, b) => b.score - a.score);
  const [picked] = answers
    .filter(({ role, quiz }) => role === 'definition' && quiz >= LISTED)
    .sort((a, b) => b.quiz - a.quiz);
  const term = answers.find(({ role, phrase }) => role === 'noun' && phrase.sentence === picked?.phrase.sentence);
  if (picked && term && (defined?.score ?? 0) < SURE_DEFINITION) {
    return { definition: withArticle(picked.phrase.article, picked.phrase.core), span: term.span };
  }
  return defined && { definition: defined.definition, span: defined.span };
}

const isName = ({ phrase: { sort } }: Answer): boolean => sort === 'person' || sort === 'place' || sort === 'name';

/** "Tacitus" takes the place of "historian Tacitus", and keeps its scores. */
function withBareName(answer: Answer, nouns: readonly Answer[]): Answer {
  if (!isName(answer) || /^\p{Lu}/u.test(answer.phrase.core)) return answer;
  const start = answer.phrase.words.find(({ text }) => /^\p{Lu}/u.test(text));
  const bare = nouns.find(({ phrase, span }) => phrase.words[0] === start && span.end === answer.span.end);
  return bare && importanceOf(bare) >= importanceOf(answer) / 2
    ? { ...bare, quiz: answer.quiz, term: answer.term }
    : answer;
}

/** A text's key terms, in its order. */
export async function keyTerms(
  text: string,
  { structure, sections }: TextOptions = {},
  signal?: AbortSignal,
): Promise<KeyTerm[]> {
  const parsed = new ParsedText(text, undefined, structure);
  const answers = await readAnswers(new Picker(new TaggedText(parsed, sections)), 0, signal);
  const nouns = answers
    .filter(({ role, phrase }) => role === 'noun' && phrase.sort !== 'number')
    .map((answer, _, all) => withBareName(answer, all))
    .filter((each) => importanceOf(each) >= (isName(each) ? NAMES.least : LISTED))
    .sort((a, b) => importanceOf(b) - importanceOf(a));
  const best = new Map<Answer, boolean>();
  let ticks = 0;
  for (const noun of nouns) {
    const ticked = importanceOf(noun) >= TICKED || (isName(noun) && ticks < NAMES.upTo);
    const isNew = [...best.keys()].every(
      ({ phrase, span }) => !isSameThing(phrase.core, noun.phrase.core) && !overlaps(span, noun.span),
    );
    if (!isNew || (!ticked && importanceOf(noun) < LISTED)) continue;
    best.set(noun, ticked);
    ticks += Number(ticked);
    if (best.size === MOST_TERMS) break;
  }
  return [...best]
    .map(([answer, ticked]): KeyTerm => {
      const meaning = meaningOf(answers.filter(({ key }) => key === answer.key));
      return { term: answer.phrase.core, span: answer.span, ...meaning, score: importanceOf(answer), ticked };
    })
    .sort((a, b) => a.span.start - b.span.start);
}
