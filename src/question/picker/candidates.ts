/** Lists every whole phrase of a sentence that could be an answer. It is generous: the picker learns which are good. */

import { isNominal, isPossessive, OPENS_CLAUSE } from '../../english/grammar.ts';
import { listsIn } from '../../english/lists.ts';
import { type Phrase, phraseOf } from '../../english/phrases.ts';
import type { Word } from '../../english/tagged.ts';
import { phraseAt, type TaggedSentence } from '../../english/tagged-text.ts';
import { isSmallWord, keyWords } from '../../english/words.ts';
import { AUXILIARIES } from '../../text/english.ts';
import type { Span } from '../../text/span.ts';

/** A `noun` is a term, a name or a number. A `reason` also covers a purpose and a manner. */
export type Role = 'noun' | 'list' | 'definition' | 'reason' | 'action';

export interface Candidate {
  readonly phrase: Phrase;
  readonly role: Role;
  /** The rule that found it. */
  readonly rule: string;
  /** What a definition defines. */
  readonly defines?: Phrase | undefined;
}

/** In words. */
const LONGEST_NOUN = 7;
const LONG_ANSWER = { shortest: 2, longest: 16 };
/** A long answer may stop at each of the first few places where a clause or phrase ends. */
const MOST_ENDS = 3;

const NAMING = /\b(?:called|known as|termed|named|referred to as|the term) ["“‘]?$/;
const DEFINING =
  /^["”’]?(?: \([^()]*\))?(?:,? (?:which )?(?:is|are|was|were|means|refers? to|describes|(?:is|are|can be) defined as|occurs|happens)|,|:| ?[—–(]| [-=]) ?$/;
const IS_CALLED = /^,? (?:(?:is|are|was|were) )?(?:\w+ly )?(?:called|known as|termed|referred to as) ["“‘]?$/;
/** "Conversely," and "In contrast," are no part of the subject that follows. */
const OPENING = /^(?:\p{L}+ly|Thus|So|Therefore|However|(?:In|For|By|On) [^,]{2,30}), /u;
const RELATIVE = /^(?:that|which|who|where)$/;
const NEXT_CLAUSE = /^(?:and|but|while|whereas|so|although)$/;
const BEFORE_END = /^(?:and|but|or|because|which|while|when|that|so|whereas|although|as|such|to|by|where|if)$/;

/** A range of a sentence's words. */
type Range = readonly [from: number, to: number];

function rangeOf({ sentence: { words }, before, after }: Phrase): Range {
  return [before ? words.indexOf(before) + 1 : 0, after ? words.indexOf(after) : words.length];
}

/** Noun phrases as the tagger cut them, and as it would have without its usual mistakes between nouns and verbs. */
function* nounRanges({ nouns, sentence: { words, text } }: TaggedSentence): Generator<[string, Range]> {
  for (const [i, noun] of nouns.entries()) {
    // "Cranial fossa" in "the posterior cranial fossa".
    const last = nouns[i - 1];
    const isTail = last?.sort === 'term' && noun.sort === 'term' && !noun.article && noun.start === last.end + 1;
    if (!isTail) yield ['chunk', rangeOf(noun)];
  }
  for (const [i, noun] of nouns.entries()) {
    const [from, to] = rangeOf(noun);
    const { before, after, head } = noun;
    const next = nouns[i + 1];
    if (next && /^ (?:of )?$/.test(text.slice(noun.end, next.start))) yield ['joined', [from, rangeOf(next)[1]]];
    if (before && isPossessive(before)) {
      const owner = words.findLastIndex((word, at) => at < from - 1 && (word.mark !== '' || word.part !== 'name'));
      yield ['owned', [/^(?:an?|the)$/.test(words[owner]?.lower ?? '') ? owner : owner + 1, to]];
    }
    if (noun.sort !== 'term') continue;
    if (noun.words.length > 1 && /[^s]s$/.test(head.lower) && !head.mark) yield ['shorter', [from, to - 1]];
    const mayBeNoun = after?.part === 'verb' && !isSmallWord(after.lower) && !after.tags.has('PastTense');
    if (mayBeNoun && !head.mark) yield ['longer', [from, to + 1]];
  }
  const verb = words.findIndex(({ lower }) => AUXILIARIES.has(lower));
  const isPlain = (word: Word): boolean => !word.mark && word.part !== 'pronoun' && !OPENS_CLAUSE.test(word.lower);
  if (verb > 0 && words.slice(0, verb).every(isPlain) && words[0]?.part !== 'preposition') yield ['subject', [0, verb]];
  for (const [at, word] of words.entries()) {
    if (isSmallWord(word.lower)) continue;
    if (NAMING.test(text.slice(0, word.start))) {
      const last = words.findIndex((each, i) => i >= at && (each.mark || isSmallWord(words[i + 1]?.lower ?? 'and')));
      yield ['named', [at, last + 1]];
    }
    const standsAlone = word.mark || !isNominal(words[at + 1]);
    const isQuality = word.part === 'adjective' && standsAlone;
    if (isQuality || (word.tags.has('Gerund') && at === 0)) yield ['word', [at, at + 1]];
  }
}

/** Whether some words could be an answer although their sentence goes on. "A belief in a God who created" could not. */
function isComplete(words: readonly Word[]): boolean {
  const last = words.at(-1);
  const hasClause = words.slice(1).some(({ lower }) => RELATIVE.test(lower));
  return (isNominal(last) || last?.part === 'number') && (!hasClause || last?.mark === ',');
}

/** The places where an answer that starts at `from` could stop. */
function endsAfter(words: readonly Word[], from: number): number[] {
  const ends: number[] = [];
  for (const [length, word] of words.slice(from, from + LONG_ANSWER.longest).entries()) {
    const to = from + length + 1;
    const next = words[to]?.lower;
    const isListed = words.slice(from, to - 1).some(({ mark }) => mark === ',') && next === 'and';
    const stops = !next || /[.;:!?)—]/.test(word.mark) || (word.mark === ',' && NEXT_CLAUSE.test(next) && !isListed);
    const pauses = /^[,(]/.test(word.mark) || BEFORE_END.test(next ?? '');
    const ending =
      (stops && (word.part !== 'verb' || word.mark !== ',')) || (pauses && isComplete(words.slice(from, to)));
    if (ending && length + 1 >= LONG_ANSWER.shortest && !isSmallWord(word.lower)) ends.push(to);
    if (stops || /[(“”"]/.test(word.mark)) break;
  }
  return ends.length > MOST_ENDS ? [...ends.slice(0, MOST_ENDS - 1), ...ends.slice(-1)] : ends;
}

/** The words that open a reason, a purpose or a manner at this place, if any do. */
function reasonOpening(words: readonly Word[], at: number): string | undefined {
  const [word, next] = [words[at], words[at + 1]];
  if (!word || !next || word.mark) return undefined;
  const pair = `${word.lower} ${next.lower}`;
  if (/^(?:because|since|through) |^(?:so that|due to)$/.test(pair)) return word.lower;
  if (word.lower === 'by' && next.lower.endsWith('ing')) return 'by';
  const infinitive = word.lower === 'to' && next.part === 'verb' && !next.tags.has('Gerund');
  return infinitive ? 'to' : undefined;
}

function* longAnswers({ sentence }: TaggedSentence, nouns: readonly Phrase[]): Generator<Candidate> {
  const { words, text } = sentence;
  function* from(at: number, role: Role, rule: string, defines?: Phrase): Generator<Candidate> {
    for (const to of endsAfter(words, at)) {
      const phrase = phraseOf(sentence, at, to);
      if (phrase) yield { phrase, role, rule, defines };
    }
  }
  const longestFirst = nouns.filter(({ sort }) => sort !== 'number').sort((a, b) => a.start - b.start || b.end - a.end);
  for (const [at, word] of words.entries()) {
    const link = (noun: Phrase): string => text.slice(noun.end, word.start);
    const term = longestFirst.find((noun) => noun.end < word.start && DEFINING.test(link(noun)));
    const isListed = term && /^(?::| [-–—=]) $/.test(link(term)) && !term.before;
    // A comma also ends an opening such as "In the second box".
    const endsOpening =
      term &&
      link(term) === ', ' &&
      words[0]?.part === 'preposition' &&
      !words.slice(0, at - 1).some(({ mark }) => mark);
    const opensMeaning =
      /^(?:an?|the|any|when|how)$/.test(word.lower) || (isNominal(word) && term !== undefined && link(term) !== ', ');
    const reason = reasonOpening(words, at);
    if (term && !endsOpening && (isListed || opensMeaning))
      yield* from(
        at,
        'definition',
        link(term)
          .replace(/\(.*\)/, '')
          .trim(),
        term,
      );
    else if (reason) yield* from(at, 'reason', reason);
    else if (word.part === 'verb' && !isSmallWord(word.lower) && words[at - 1]?.lower !== 'to')
      yield* from(at, 'action', 'verb');
  }
  // "The movement of water is called osmosis."
  const verb = words.findIndex(({ lower }) => /^(?:is|are|was|were)$/.test(lower));
  const start = OPENING.test(text) ? words.findIndex(({ mark }) => mark === ',') + 1 : 0;
  const length = verb - start;
  const subject = length > 2 && length <= LONG_ANSWER.longest ? phraseOf(sentence, start, verb) : undefined;
  const named = subject && longestFirst.find(({ start }) => IS_CALLED.test(text.slice(subject.end, start)));
  if (subject && named) yield { phrase: subject, role: 'definition', rule: 'called', defines: named };
}

/** `marked` are spans of the original text that it sets apart as terms. No two candidates have the same words. */
export function candidatesIn(tagged: TaggedSentence, marked: readonly Span[]): Candidate[] {
  const { sentence } = tagged;
  const found: Candidate[] = [];
  const add = (candidate: Candidate): void => {
    const { core, words } = candidate.phrase;
    const isNew = found.every(({ phrase }) => phrase.words[0] !== words[0] || phrase.words.length !== words.length);
    if (isNew && core.length > 1 && keyWords(core).length > 0 && !/[()[\]“”"]/.test(core)) found.push(candidate);
  };
  for (const [rule, [from, to]] of nounRanges(tagged)) {
    const phrase = to - from <= LONGEST_NOUN ? phraseOf(sentence, from, to) : undefined;
    if (phrase) add({ phrase, role: 'noun', rule });
  }
  for (const phrase of marked.flatMap((span) => phraseAt(sentence, span) ?? []))
    add({ phrase, role: 'noun', rule: 'named' });
  for (const candidate of longAnswers(
    tagged,
    found.map(({ phrase }) => phrase),
  ))
    add(candidate);
  for (const [first, ...others] of listsIn(tagged.nouns)) {
    const last = others.at(-1);
    const phrase = first && last && phraseOf(sentence, rangeOf(first)[0], rangeOf(last)[1]);
    if (phrase && phrase.words.length <= LONG_ANSWER.longest) add({ phrase, role: 'list', rule: 'list' });
  }
  return found;
}
