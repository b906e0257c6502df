/** Reads the definitions in one sentence, by the ways in which textbooks give them. */

import { clean } from '../../text/clean.ts';
import { AUXILIARIES } from '../../text/english.ts';
import { contains, overlapping, overlaps, type Span, textAt } from '../../text/span.ts';
import { nounPhrases } from '../chunks.ts';
import { isNominal, isPossessive, OPENS_CLAUSE } from '../grammar.ts';
import type { Sentence, Word } from '../tagged.ts';
import type { TaggedText } from '../tagged-text.ts';
import { isSmallWord } from '../words.ts';
import { ASIDE, type Definition, LEANS_BACK, WORD } from './definition.ts';

const TERM = `(?:(?:[Aa]n?|[Tt]he|its|their) )?["“]?(?<term>${WORD}(?: ${WORD}){0,3}?)["”]?${ASIDE}`;
const OPENING = '(?:^|; )(?:(?:In|For) [^,]{2,30}, |\\p{L}+ly, |(?:Thus|So|Therefore|However), )?';
const CALLED = '(?:called|known as|termed|referred to as)';
const IS_CALLED = `(?:is|are|was|were) (?:(?:also|often|sometimes|\\p{L}+ly) )?${CALLED}`;
const END = '["”]?(?:[.;]|, (?:and|which|but) |$)';

/** Surest first. `isSubject` marks a definition that is the subject of its sentence. */
const PATTERNS = [
  {
    score: 3,
    source: `${OPENING}(?:The (?:term|word) )?${TERM} (?:refers? to|means(?! that)|(?:is|are|can be) defined as) (?<definition>.+)`,
  },
  { score: 3, source: `^(?<definition>When [^,;]+), (?:it|this|they|the \\p{L}+) ${IS_CALLED} ${TERM}${END}` },
  { score: 3, source: `${OPENING}(?<definition>[^;:—]+?),? ${IS_CALLED} ${TERM}${END}`, isSubject: true },
  { score: 2, source: `${CALLED} ${TERM}(?:, which (?:is|are)|,|:| ?[—–]) ?(?<definition>(?:an?|the) .+)` },
  {
    score: 2,
    source: `${OPENING}${TERM}(?:, ${CALLED} [^,]+,)? (?:is|are) (?<definition>(?:an?|the|any|when|how) .+)`,
  },
  { score: 2, source: `${OPENING}${TERM} are (?<definition>(?:${WORD},? ){1,4}(?:that|which|who|in which) .+)` },
  { score: 2, source: `${OPENING}${TERM} (?:occurs|happens|takes place) (?<definition>when .+)` },
  { score: 2, source: `${OPENING}${TERM} ?[—–] ?(?<definition>(?:an?|the) [^—–]+)[—–]` },
].map(({ source, ...rest }) => ({ ...rest, regex: new RegExp(source, 'du') }));

/** The subjects of "The answer is a…" and "A good example is the…". */
const NO_TERM =
  /\b(?:answers?|examples?|results?|reasons?|problems?|questions?|goals?|ways?|things?|steps?|ideas?|differences?|factors?|exceptions?|purposes?|aims?|chances|estimates|cases?|concept|category|first|second|third|last|next|final|main|major|important|common|good|best|following|figure|table|chapter|section|today)\b/i;

/** "…is a major source of food" says something of a thing without saying what it is. */
const OPINION =
  /^(?:an?|the) (?:\w+ )?(?:very|highly|good|bad|great|major|main|key|most|best|important|essential|critical|crucial|vital|common|big|huge|powerful|popular|useful|difficult|excellent|little|lot|bit|few|example|result|reason)\b/i;

/** In words. */
const LONGEST_TERM = 4;
const LONGEST_CLUE = 28;

function isTerm(term: string): boolean {
  const words = term.toLowerCase().split(' ');
  const fits = (word: string, place: number): boolean =>
    !isSmallWord(word) || (word === 'of' && place > 0 && place < words.length - 1);
  return words.length <= LONGEST_TERM && words.every(fits) && !NO_TERM.test(term);
}

/** Without a closing stop, a citation or a pointer to a figure. */
function withoutAsides(words: string): string {
  return words.replace(/ ?\((?:see |figure|table|[^()]*\d{4}\b)[^()]*\)| ?\(\s*\)/gi, '').replace(/[\s.,]+$/, '');
}

function firstClause(words: string): string {
  const [clause = ''] = withoutAsides(words).split(
    /[;:] |—|, (?:whereas|while|although|but|so|and (?!\S+$|\S+ (?:that|which) ))/,
  );
  return withoutAsides(clause);
}

/** "The largest telescope" and "a comet's tail" are things that a text tells of, and not terms. */
function describesOnly(word: Word): boolean {
  return word.tags.has('Superlative') || (isPossessive(word) && word.text === word.lower);
}

/** A subject has no verb of its own, unless in a clause that describes it. */
function isNounPhrase(words: readonly Word[]): boolean {
  const clause = words.findIndex(({ lower }) => OPENS_CLAUSE.test(lower));
  const isMainVerb = ({ part, lower, tags }: Word, at: number): boolean =>
    AUXILIARIES.has(lower) ||
    (part === 'verb' && tags.has('PresentTense') && !tags.has('Gerund') && words[at - 1]?.lower !== 'to');
  const [first, last] = [words[0], words.at(-1)];
  const isWhole =
    first?.part !== 'preposition' && clause !== 0 && !/^(?:and|that|which|this|it|they|what)$/.test(last?.lower ?? '');
  return isWhole && !words.slice(0, clause < 0 ? undefined : clause).some(isMainVerb);
}

type Found = Pick<Definition, 'definition' | 'score'> & { readonly term: Span };

function byPattern(line: string, tagged: () => Sentence): Found | undefined {
  for (const { regex, score, isSubject } of PATTERNS) {
    const { term, definition } = regex.exec(line)?.indices?.groups ?? {};
    if (!term || !definition) continue;
    const [place, meaning] = [term, definition].map(([start, end]) => ({ start, end })) as [Span, Span];
    const words = textAt(line, meaning);
    if (!isTerm(textAt(line, place)) || LEANS_BACK.test(words) || OPINION.test(words)) continue;
    if (tagged().words.some((word) => contains(place, word) && describesOnly(word))) continue;
    if (isSubject && !isNounPhrase(tagged().words.filter((word) => contains(meaning, word)))) continue;
    return { term: place, definition: isSubject ? withoutAsides(words) : firstClause(words), score };
  }
  return undefined;
}

/** "A hole called a crater", and not "Ana called the police". `at` is where the verb starts. */
function isNaming({ words }: Sentence, at: number): boolean {
  const before = words.findLast(({ end, part }) => end < at && part !== 'adverb');
  if (!before) return false;
  const hasOtherVerb = words.some(
    ({ start, part, lower }) => start !== at && (part === 'verb' || AUXILIARIES.has(lower)),
  );
  return AUXILIARIES.has(before.lower) || (before.part === 'noun' && hasOtherVerb);
}

/** The names that follow "called", each as far as its noun phrase goes. */
function introduced(line: string, tagged: () => Sentence): Span[] {
  return Array.from(line.matchAll(new RegExp(`(?<!so[- ]|also )${CALLED} `, 'gu'))).flatMap(({ index, 0: cue }) => {
    const phrase = nounPhrases(tagged()).find(({ start }) => start === index + cue.length);
    const [first, last] = [phrase?.words[0], phrase?.words.at(-1)];
    const isWhole = last && isNominal(last) && (last.mark || !/^(?:of|and|or)$/.test(phrase?.after?.lower ?? ''));
    return first && isWhole && isNaming(tagged(), index) ? [{ start: first.start, end: last.end }] : [];
  });
}

/** A marked term is defined by the words set beside it, or else by its sentence with the term taken out. */
function aroundTerm(line: string, term: Span): Found | undefined {
  const [before, after] = [line.slice(0, term.start), line.slice(term.end)];
  if (!isTerm(textAt(line, term))) return undefined;
  const beside = /^(?:,| ?[—–]| ?\()(?: which (?:is|are)| or)? ?((?:an?|the) [^,;()—–]{12,})/.exec(after)?.[1];
  if (beside) return { term, definition: firstClause(beside), score: 1.5 };
  const clue = withoutAsides(`${before.replace(/\b([Aa])n? $/, '$1(n) ')}…${after}`);
  const standsAlone = !LEANS_BACK.test(line) && !/\b(?:this|these|example|instance)\b/i.test(clue);
  return standsAlone && clue.split(' ').length <= LONGEST_CLUE ? { term, definition: clue, score: 0.5 } : undefined;
}

export function definitionsIn(source: TaggedText, sentence: Span): Definition[] {
  const { text, structure } = source.parsed;
  const emphasised = overlapping(structure.terms, sentence).filter((term) => contains(sentence, term));
  const { text: line, source: original } = clean(text, sentence);
  if (/[?!]["”]?$/.test(line)) return [];
  // Few sentences need the tagger, which is slow over a book.
  const tagged = (): Sentence => source.tagSentence(sentence).sentence;
  const inLine = ({ start, end }: Span): Span => ({
    start: clean(text, { start: sentence.start, end: start }).text.length,
    end: clean(text, { start: sentence.start, end }).text.length,
  });
  const defined = byPattern(line, tagged);
  const marked = [...emphasised.map(inLine), ...introduced(line, tagged)];
  const others = marked
    .filter((term) => !defined || !overlaps(term, defined.term))
    .map((term) => aroundTerm(line, term));
  return [defined, ...others].flatMap((found) =>
    found ? [{ ...found, term: textAt(line, found.term), span: original(found.term), sentence }] : [],
  );
}
