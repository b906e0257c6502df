/** An answer among the sentences around it: all that wrong choices are proposed from and judged against. */

import { isName, type Phrase, phraseOf } from '../../english/phrases.ts';
import type { Sentence, Word } from '../../english/tagged.ts';
import type { TaggedSentence, TaggedText } from '../../english/tagged-text.ts';
import { isSmallWord, keyWords } from '../../english/words.ts';
import { tidy } from '../../text/clean.ts';
import { AUXILIARIES } from '../../text/english.ts';
import { overlaps, type Span, textAt } from '../../text/span.ts';
import { type Form, formOf, mainVerbs } from './forms.ts';
import type { Knowledge } from './knowledge.ts';
import { type NameSort, sortByMentions } from './names.ts';
import { keyOf } from './term-bank.ts';

const OPENER = /^(?:because|since|when|if|whether|how|that|so|up|down|according|due)$/;
export const OWNER = /\b(?:her|his|its|their|our|your|my)$/;
const LINKS = /^(?:is|are|was|were|be|felt|feels?|got|became|looked|very|so|really)$/;
const NARRATES = /[“"]|\b(?:[Ss]?[Hh]e|I)\b/;
/** A text is a story where this share of its sentences narrate. */
export const STORY = 0.35;
/** "The Food and Drug Act" is no list. */
const ONE_NAME = /^(?:Act|Treaty|Agreement|Company|Party|Administration|Commission|War)$/;
const ROUGH = /^(?:over|under|about|around)$/;

export interface NearSentence extends TaggedSentence {
  readonly stems: ReadonlySet<string>;
  /** Its stems in order, with a space at each end. */
  readonly key: string;
}

export interface Setting extends Knowledge {
  readonly tagged: TaggedText;
  /** The answer as the pupil sees it. */
  readonly written: string;
  /** What opens it and every choice: "in", "because", "to her". */
  readonly lead: string;
  /** The rest of it. */
  readonly answer: Phrase;
  readonly key: string;
  readonly form: Form;
  readonly own: NearSentence;
  /** In order, with `own` among them. */
  readonly near: readonly NearSentence[];
  readonly names: readonly Phrase[];
  /** The direction of all of `near` in the word embeddings. */
  readonly topic: Float32Array;
  /** The share of `near` that has speech, or a "he", "she" or "I". */
  readonly story: number;
  sortOf(phrase: Phrase): NameSort | undefined;
  /** Whether a sentence of `near` has the phrase with this key. */
  isInText(key: string): boolean;
}

const described = new WeakMap<Sentence, NearSentence>();

function nearSentence(tagged: TaggedSentence): NearSentence {
  let known = described.get(tagged.sentence);
  if (!known) {
    const stems = keyWords(tagged.sentence.text);
    known = { ...tagged, stems: new Set(stems), key: ` ${stems.join(' ')} ` };
    described.set(tagged.sentence, known);
  }
  return known;
}

function leadLength(words: readonly Word[]): number {
  const leads = ({ part, lower }: Word, at: number): boolean => {
    const next = words[at + 1];
    if (!next || (ROUGH.test(lower) && next.part === 'number')) return false;
    if (OWNER.test(lower)) return words.length - at <= 4 && formOf(words.slice(at)) === 'noun';
    return part === 'preposition' || OPENER.test(lower) || (lower === 'order' && next.lower === 'to');
  };
  return words.findIndex((word, at) => !leads(word, at));
}

/** The range of a sentence's words that a span touches, less an abbreviation in brackets at its end. */
function wordRange(sentence: Sentence, span: Span): [number, number] {
  const covered = sentence.words.map((word) => overlaps(sentence.source(word), span));
  const [from, to] = [covered.indexOf(true), covered.lastIndexOf(true) + 1];
  const bracket = sentence.words.findIndex(({ mark }, at) => at >= from && at === to - 2 && mark === '(');
  return [from, bracket < 0 ? to : bracket + 1];
}

function formOfAnswer(lead: string, { sort, before }: Phrase, words: readonly Word[]): Form {
  if (/^(?:because|since|when|if|whether|(?:so )?that)\b(?! of)/.test(lead) && words.length > 1) return 'clause';
  if (sort === 'number') return 'number';
  const form = formOf(words);
  if (form === 'clause' && /\b(?:of|due to)$/.test(lead)) return 'noun';
  if (form === 'list' && sort === 'name' && ONE_NAME.test(words.at(-1)?.text ?? '')) return 'noun';
  const [first, second] = words;
  // The tagger finds verbs in "is | the right to common land use" and "is | damage to the core".
  const isComplement = lead === '' && before?.mark === '' && /^(?:is|are|was|were)$/.test(before.lower);
  const hasAuxiliary = mainVerbs(words).some((at) => AUXILIARIES.has(words[at]?.lower ?? ''));
  if (isComplement && !hasAuxiliary && /^(?:clause|plain|present)$/.test(form)) return 'noun';
  // And it misses the one in "to | wrest more land".
  const hasObject = first?.mark === '' && /^(?:an?|the|more|his|her|its|their|them)$/.test(second?.lower ?? '');
  if (/(?:^|order )to$/.test(lead) && hasObject && !isSmallWord(first.lower)) return 'plain';
  // "Contaminated water causes cholera".
  const hasSubject = before !== undefined && !/^(?:verb|preposition|determiner)$/.test(before.part);
  if (form === 'past' && !hasSubject && words.length === 2 && second?.part === 'noun') return 'noun';
  // "He was annoyed".
  return form === 'past' && words.length === 1 && LINKS.test(before?.lower ?? '') ? 'quality' : form;
}

/** Nothing for a span that holds no word. */
export function settingOf(tagged: TaggedText, span: Span, knowledge: Knowledge): Setting | undefined {
  const ownSpan = tagged.parsed.sentenceAround(span);
  const own = nearSentence(tagged.tagSentence(ownSpan));
  const { words } = own.sentence;
  const [from, to] = wordRange(own.sentence, span);
  if (from < 0) return undefined;
  const start = from + leadLength(words.slice(from, to));
  const answer = phraseOf(own.sentence, start, to);
  if (!answer) return undefined;
  const lead = words
    .slice(from, start)
    .map(({ lower }) => lower)
    .join(' ');
  const near = tagged.near(ownSpan).map(nearSentence);
  const names = near.flatMap(({ nouns }) => nouns.filter(isName));
  const sorts = new Map<string, NameSort | undefined>();
  const sortOf = (phrase: Phrase): NameSort | undefined => {
    if (!isName(phrase)) return undefined;
    if (!sorts.has(phrase.core)) sorts.set(phrase.core, sortByMentions(phrase, names, knowledge.bank));
    return sorts.get(phrase.core);
  };
  const stems = new Set(near.flatMap((sentence) => [...sentence.stems]));
  const isInText = (key: string): boolean =>
    stems.has(key.split(' ', 1)[0] ?? '') && near.some((sentence) => sentence.key.includes(` ${key} `));
  const form = formOfAnswer(lead, answer, words.slice(start, to));
  const topic = knowledge.meanings.mean(near.map(({ sentence }) => sentence.text));
  const written = tidy(textAt(tagged.text, span));
  return {
    ...knowledge,
    tagged,
    written,
    lead,
    answer,
    key: keyOf(answer.core),
    form,
    own,
    near,
    names,
    topic,
    story: near.filter(({ sentence }) => NARRATES.test(sentence.text)).length / near.length,
    sortOf,
    isInText,
  };
}
