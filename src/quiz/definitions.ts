/** Finds the terms that a text defines, with its own words for what each means. */

import { proseSentences } from '../english/prose.ts';
import { isSmallWord, keyWords, mentions, stemKey } from '../english/words.ts';
import { type Cleaned, clean } from '../text/clean.ts';
import { BULLET } from '../text/paragraphs.ts';
import { ParsedText } from '../text/parsed-text.ts';
import { contains, overlaps, type Span } from '../text/span.ts';
import { findUnreadable, type Structure } from '../text/structure.ts';
import type { Pair } from '../worksheet/worksheet.ts';

export interface Definition extends Pair {
  /** Where the term stands, and the sentence or line that defines it. */
  readonly span: Span;
  readonly sentence: Span;
  /** How sure it is that this is a definition, of a term worth learning. */
  readonly score: number;
}

const WORD = String.raw`[\p{L}][\p{L}\p{N}’'\-]*`;
const TERM = `["“]?(?<term>${WORD}(?: ${WORD}){0,3}?)["”]?`;
const ARTICLE = '(?:(?:[Aa]n?|[Tt]he) )?';
/** "Adenosine triphosphate (ATP)", "mitochondria (singular: mitochondrion)". */
const ASIDE = String.raw`(?: \([^()]{1,45}\)|, or [^,]{1,30},)?`;
const OPENING = '^(?:(?:In|For) [^,]{2,30}, |(?:Thus|So|Therefore|Finally|However), )?';
const IS = '(?:is|are|was|were)';
const NAMED = '(?:(?:also|often|commonly|sometimes|usually|collectively) )?(?:called|known as|termed|referred to as)';
const END = `${ASIDE}["”]?(?:[.;]|, (?:and|which|but) |$)`;

const pattern = (source: string, score: number) => ({ regex: new RegExp(source, 'du'), score });

/** Surest first. */
const SENTENCE_PATTERNS = [
  pattern(
    `${OPENING}(?:The (?:term|word) )?${ARTICLE}${TERM}${ASIDE} (?:refers? to|means(?! that)|(?:is|are|can be) defined as) (?<definition>.+)`,
    3,
  ),
  pattern(`${OPENING}(?<definition>.+?),? ${IS} ${NAMED} ${ARTICLE}${TERM}${END}`, 3),
  pattern(`${OPENING}${ARTICLE}${TERM}${ASIDE} (?:is|are) (?<definition>(?:an?|the|any|when|how) .+)`, 1.5),
  pattern(
    `${OPENING}${ARTICLE}${TERM}${ASIDE} are (?<definition>(?:${WORD},? ){1,4}(?:that|which|who|in which) .+)`,
    1.5,
  ),
  pattern(`${OPENING}${ARTICLE}${TERM}${ASIDE} (?:occurs|happens|takes place) (?<definition>when .+)`, 1.5),
  pattern(
    `(?:called|known as|termed) ${ARTICLE}${TERM}(?:, which (?:is|are)|,|:| ?[—–]) ?(?<definition>(?:an?|the) [^;—–]+)`,
    2,
  ),
];

const GLOSSARY_LINE = new RegExp(
  `^(?<term>${WORD}(?: ${WORD}){0,4})${ASIDE}(?::|\\t| [-–—=]|[—]) ?(?<definition>\\S.+)$`,
  'du',
);
/** What stands before a colon and is no term. */
const LABEL =
  /^(?:notes?|nb|examples?|e\.g|sources?|credit|figure|table|step|tip|hint|warning|answers?|questions?|solution|name|date|class|title|author|homework|aims?|objectives?|summary|remember|reminder|key (?:words|terms|points?|ideas?)|task|topic|subject)\b/i;
/** Its meaning lies in another sentence. */
export const LEANS_BACK =
  /^(?:this|these|that|those|it|its|they|their|he|she|his|her|such|there|here|another|other|both|each|one of|part of|an example|the (?:same|other|latter|former|first|second|third|last|only|most|best|main|next))\b/i;
/** The subjects of "The answer is a…" and "A good example is the…". */
const NO_TERM =
  /\b(?:answers?|examples?|results?|reasons?|problems?|questions?|goals?|points?|ways?|things?|steps?|ideas?|differences?|factors?|exceptions?|purposes?|aims?|first|second|third|last|next|final|main|major|important|common|good|best|following|figure|table|chapter|section|today)\b/i;
/** "…is a major source of food" says something of a thing without saying what it is. */
const OPINION =
  /^(?:an?|the) (?:\w+ )?(?:very|good|bad|great|major|key|important|essential|critical|crucial|vital|common|big|huge|serious|popular|useful|excellent|little|lot|bit|few|example|result|reason)\b/i;

const FEWEST_KEY_WORDS = 2;
const MOST_WORDS = 40;

/** Its first clause, without a closing stop or a pointer to a figure. */
function trimmed(definition: string): string {
  const clause =
    definition
      .replace(/ ?\((?:see |figure|table|\[link\])[^)]*\)|\(\s*\)/gi, '')
      .split(/[;:] |, (?:and|but|so) (?:it|they|this|these|the) /)[0] ?? '';
  return clause.replace(/[\s.,]+$/, '');
}

function isTermLike(term: string): boolean {
  const words = term.toLowerCase().split(' ');
  return words.every((word, place) => !isSmallWord(word) || (word === 'of' && place > 0 && place < words.length - 1));
}

function read(line: Cleaned, regex: RegExp, sentence: Span, score: number): Definition | undefined {
  const match = regex.exec(line.text);
  const [start, end] = match?.indices?.groups?.term ?? [];
  const { term, definition: rest } = match?.groups ?? {};
  if (!term || !rest || start === undefined || end === undefined) return undefined;
  // A glossary's entry is kept whole.
  const definition = regex === GLOSSARY_LINE ? rest.replace(/\.$/, '') : trimmed(rest);
  return { term, definition, span: line.source({ start, end }), sentence, score };
}

/** One "Term: meaning" line alone is as likely a caption, and a name that opens several is a speaker's. */
function glossaryLines(text: string, { terms }: Structure): Definition[] {
  const found = Array.from(text.matchAll(/\S[^\n]*/g), ({ index, 0: line }) => {
    const span = { start: index + (BULLET.exec(line)?.[0].length ?? 0), end: index + line.trimEnd().length };
    const cleaned = line.length < 400 ? clean(text, span) : undefined;
    return (cleaned && read(cleaned, GLOSSARY_LINE, span, 4)) || [];
  }).flat();
  const counts = new Map<string, number>();
  for (const { term } of found) counts.set(term, (counts.get(term) ?? 0) + 1);
  const entries = found.filter(
    ({ term, definition }) => counts.get(term) === 1 && !LABEL.test(term) && !/[?!]$/.test(definition),
  );
  const labelled = entries.filter(
    ({ term }) =>
      !/^(?:and|but|there|here|it|they|we|you|this|these)\b|\b(?:is|are|was|were|has|have|includes?|as)\b/i.test(term),
  );
  return labelled.filter(({ span }) => labelled.length > 1 || terms.some((term) => overlaps(term, span)));
}

function definingSentence(line: Cleaned, sentence: Span): Definition | undefined {
  if (/[?!]["”]?$/.test(line.text)) return undefined;
  return SENTENCE_PATTERNS.map(({ regex, score }) => read(line, regex, sentence, score)).find(
    (found) =>
      found &&
      isTermLike(found.term) &&
      !NO_TERM.test(found.term) &&
      !LEANS_BACK.test(found.definition) &&
      !OPINION.test(found.definition),
  );
}

/** An emphasised term is defined by the words set beside it, or else by its sentence with the term taken out. */
function aroundEmphasis(text: string, span: Span, sentence: Span): Definition | undefined {
  const [before = '', term = '', after = ''] = [
    { start: sentence.start, end: span.start },
    span,
    { start: span.end, end: sentence.end },
  ].map((part) => clean(text, part).text);
  const name = term.trim();
  if (!isTermLike(name) || name.split(' ').length > 4 || /[?!]["”]?$/.test(after) || LEANS_BACK.test(before))
    return undefined;
  const beside = /^(?:,| ?[—–]| ?\()(?: which (?:is|are)| or)? ?((?:an?|the) [^,;()—–]{12,})/.exec(after)?.[1];
  if (beside) return { term: name, definition: trimmed(beside), span, sentence, score: 2 };
  return { term: name, definition: `${before}…${after}`.replace(/\.$/, ''), span, sentence, score: 0 };
}

/** A capital that only opened a sentence would set its term apart from the others. */
function inOwnCase(words: string, text: string): string {
  const [first = ''] = words.split(' ');
  if (
    !/^\p{Lu}\p{Ll}*(?:[-’']\p{Ll}+)*$/u.test(first) ||
    (/^\S+ \p{Lu}/u.test(words) && !isSmallWord(first.toLowerCase()))
  )
    return words;
  const isName = new RegExp(`[\\p{Ll},] ${first}(?!\\p{L})`, 'u').test(text) && !isSmallWord(first.toLowerCase());
  return isName ? words : words.charAt(0).toLowerCase() + words.slice(1);
}

/** Best first, and each term once. */
export function findDefinitions(text: string, structure: Structure): Definition[] {
  const lines = glossaryLines(text, structure);
  const sentences = proseSentences(new ParsedText(text)).filter(
    (sentence) => !lines.some((line) => overlaps(line.sentence, sentence)),
  );
  const inSentences = sentences.flatMap((sentence) => {
    const emphasised = structure.terms.filter((term) => contains(sentence, term));
    const defined = definingSentence(clean(text, sentence), sentence);
    const others = emphasised.filter((term) => !defined || !overlaps(term, defined.span));
    return [defined ?? [], others.flatMap((term) => aroundEmphasis(text, term, sentence) ?? [])].flat();
  });
  const scored = [...lines, ...inSentences]
    .filter(({ term, definition, score }) => {
      const isWhole =
        keyWords(definition).length >= (score < 4 ? FEWEST_KEY_WORDS : 1) && findUnreadable(definition).length === 0;
      return isWhole && (score === 4 || (definition.split(' ').length <= MOST_WORDS && !mentions(definition, term)));
    })
    .map((found) => ({
      ...found,
      score: found.score + (structure.terms.some((term) => overlaps(term, found.span)) ? 2 : 0),
    }))
    .sort((a, b) => b.score - a.score);
  const seen = new Set<string>();
  const isNew = (key: string): boolean => !seen.has(key) && Boolean(seen.add(key));
  return scored
    .filter(({ term, definition }) => isNew(stemKey(term)) && isNew(stemKey(definition)))
    .map((found) =>
      found.score >= 4 && lines.some((line) => line.span === found.span)
        ? found
        : { ...found, term: inOwnCase(found.term, text), definition: inOwnCase(found.definition, text) },
    );
}
