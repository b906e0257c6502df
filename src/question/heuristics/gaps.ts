/** What a question can lack as a whole, however well its pieces are joined. */

import { isNominal, OPENS_CLAUSE } from '../../english/grammar.ts';
import type { Word } from '../../english/tagged.ts';
import { isSmallWord } from '../../english/words.ts';
import { AUXILIARIES } from '../../text/english.ts';
import { isMainVerb, NEGATES, type Source } from './seams.ts';

const NAMING = /^(?:called|known|termed|named|call|term)$/;
const BE = /^(?:is|are|was|were)$/;

export interface Alignment {
  readonly asked: readonly Word[];
  /** How many words open the question and only say what is wanted. */
  readonly opening: number;
  /** For each of the question's words, the sentence's word that it copies. */
  readonly copies: readonly (number | undefined)[];
  readonly source: Source;
}

/** The words next to the answer that say what it is or does. A question without them is about something else. */
function anchors({ words, from, to }: Source): number[] {
  const carries = (word: Word): boolean =>
    !isSmallWord(word.lower) && word.part !== 'adverb' && !NAMING.test(word.lower);
  const after = (test: (word: Word) => boolean): number => words.findIndex((word, at) => at >= to && test(word));
  const before = (test: (word: Word) => boolean): number => words.findLastIndex((word, at) => at < from && test(word));
  const previous = words[from - 1];
  if (words[to - 1]?.part === 'number' && isNominal(words[to]) && !words[to - 1]?.mark) return [after(isNominal)];
  const isObject = previous && (previous.part === 'preposition' || previous.part === 'verb') && !previous.mark;
  const verb = before((word) => word.part === 'verb');
  if (verb < 0 || (!isObject && words[after((word) => word.part !== 'adverb')]?.part === 'verb')) {
    const predicate = after((word) => word.part === 'verb');
    return [words.findIndex((word, at) => at >= predicate && at >= to && carries(word) && word.part !== 'adjective')];
  }
  const governing = isObject && isMainVerb(words[verb]) && !NAMING.test(words[verb]?.lower ?? '') ? [verb] : [];
  return words[from - 1]?.lower === 'of' || !governing.length ? [...governing, before(carries)] : governing;
}

function holds({ asked, opening, copies, source }: Alignment, at: number): boolean {
  return copies.includes(at) || asked.slice(0, opening).some(({ root }) => root === source.words[at]?.root);
}

function lacksAnchor(alignment: Alignment): boolean {
  return anchors(alignment.source).some((at) => at >= 0 && !holds(alignment, at));
}

/** "What does each cell run?" for "runs on sugar". */
function lacksPreposition(alignment: Alignment): boolean {
  const { words, from } = alignment.source;
  const wording = alignment.asked.map(({ lower }) => lower).join(' ');
  const needsNone = /^(?:when|where|how|why)|what (?:year|cent)/.test(wording) || words[from - 1]?.lower === 'as';
  return words[from - 1]?.part === 'preposition' && !needsNone && !holds(alignment, from - 1);
}

/** "What explains how slow motions within the mantle?" */
function leavesClauseOpen({ copies, source: { words } }: Alignment): boolean {
  const copied = copies.filter((at) => at !== undefined);
  const hasVerbAfter = (at: number): boolean => copied.some((later) => later > at && words[later]?.part === 'verb');
  return copied.some((at) => OPENS_CLAUSE.test(words[at]?.lower ?? '') && !hasVerbAfter(at));
}

function dropsNegation({ asked, copies, source: { words, from } }: Alignment): boolean {
  const negated = (at: number | undefined): boolean =>
    at !== undefined && words.slice(Math.max(0, at - 2), at).some(({ lower, mark }) => !mark && NEGATES.test(lower));
  return [from, ...copies].some(negated) && !asked.some(({ lower }) => NEGATES.test(lower));
}

/** "Did" needs a subject and a bare verb after it, and without "did" every word keeps its form. */
function misusesDo({ asked, opening, copies, source: { words, from, to } }: Alignment): boolean {
  const copyOf = (word: Word, at: number): Word => words[copies[at] ?? -1] ?? word;
  if (!/^(?:do|does|did)$/.test(asked[opening]?.lower ?? '')) {
    return asked.some((word, at) => copyOf(word, at).part === 'verb' && copyOf(word, at).lower !== word.lower);
  }
  const isVerb = (word: Word): boolean => word.part === 'verb' && !word.tags.has('Particle');
  const verb = asked.find((word, at) => at > opening + 1 && isVerb(copyOf(word, at)));
  const isInflected = (word: Word, at: number): boolean =>
    asked[at - 1]?.lower === 'and' && isVerb(copyOf(word, at)) && word.lower !== word.lemma;
  if (asked.some(isInflected)) return true;
  const answerIsSubject = words[to]?.part === 'verb' && !/^(?:preposition|verb)$/.test(words[from - 1]?.part ?? '');
  return (
    !verb ||
    verb.lower !== verb.lemma ||
    BE.test(verb.lower) ||
    /...(?:ing|[^e]ed)$/.test(verb.lower) ||
    answerIsSubject
  );
}

/** "What was the act imposed?" for "the act imposed a tax", and "What is the cell?" where nothing says what it is. */
function misusesBe(alignment: Alignment): boolean {
  const { asked, opening, source } = alignment;
  const { words, from, to } = source;
  if (!BE.test(asked[opening]?.lower ?? '') || !/^(?:what|who)$/.test(asked[0]?.lower ?? '')) return false;
  const [before, after] = [words[from - 1], words[to]];
  if ([before, after].some((word) => BE.test(word?.lower ?? '') || NAMING.test(word?.lower ?? ''))) return false;
  if (isMainVerb(before) && !before?.mark) {
    return !words.slice(Math.max(0, from - 3), from).some(({ lower }) => lower === 'to' || AUXILIARIES.has(lower));
  }
  const last = words[to - 1];
  const isApposed = last?.part === 'name' && (isNominal(before) || /^[,(]/.test(last.mark));
  const isStranded = before?.part === 'preposition' && (before.lower === 'as' || holds(alignment, from - 1));
  return asked[opening + 1]?.part === 'determiner' && !isApposed && !isStranded && !after?.tags.has('Copula');
}

/** "Why was the atmosphere evolved?" */
function inventsPassive({ asked, opening, copies, source: { words, from, to } }: Alignment): boolean {
  const verb = copies.find((at, i) => i > opening + 1 && isMainVerb(words[at ?? -1]));
  if (
    !BE.test(asked[opening]?.lower ?? '') ||
    !/^(?:when|where|why|how)$/.test(asked[0]?.lower ?? '') ||
    verb === undefined
  )
    return false;
  const around = [...words.slice(Math.max(0, verb - 3), verb), words[from - 1], words[to]];
  return !around.some((word) => BE.test(word?.lower ?? '') || /^be(?:en|ing)?$/.test(word?.lower ?? ''));
}

/** Half of a definition fits many things. */
function cutsDefinitionShort({ copies, source: { words, to } }: Alignment): boolean {
  const last = Math.max(...copies.map((at) => at ?? -1));
  const goesOn =
    last > to && words[last]?.mark === '' && words[last + 1] !== undefined && words[last + 1]?.lower !== 'and';
  return BE.test(words[to]?.lower ?? '') && words[to + 1]?.part === 'determiner' && goesOn;
}

const COSTS: readonly (readonly [(alignment: Alignment) => boolean, number])[] = [
  [lacksAnchor, 1],
  [lacksPreposition, 0.8],
  [leavesClauseOpen, 1],
  [dropsNegation, 2],
  [misusesDo, 1.5],
  [misusesBe, 1],
  [inventsPassive, 0.8],
  [cutsDefinitionShort, 0.35],
];

export function gapsIn(alignment: Alignment): number {
  return COSTS.reduce((sum, [applies, cost]) => sum + (applies(alignment) ? cost : 0), 0);
}
