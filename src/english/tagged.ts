/** A sentence as words with their parts of speech. */

import nlp from 'compromise';
import { isOrdinaryWord } from '../text/casing.ts';
import { clean } from '../text/clean.ts';
import { wordsOf } from '../text/english.ts';
import { neighbourhood } from '../text/paragraphs.ts';
import { type Span, textAt } from '../text/span.ts';
import { isSmallWord } from './words.ts';

export type Part =
  'noun' | 'name' | 'adjective' | 'verb' | 'adverb' | 'number' | 'determiner' | 'pronoun' | 'preposition' | 'other';

/** Its span is a range of its sentence's `text`. */
export interface Word extends Span {
  readonly text: string;
  readonly lower: string;
  readonly part: Part;
  /** The tagger's own finer labels, such as `Plural`, `Person` or `Gerund`. */
  readonly tags: ReadonlySet<string>;
  /** The punctuation between it and the next word. */
  readonly mark: string;
}

export interface Sentence {
  /** Where it stands in the original text. */
  readonly span: Span;
  /** Cleaned up, on one line. */
  readonly text: string;
  readonly words: readonly Word[];
  /** The range of the original that a range of `text` came from. */
  source(span: Span): Span;
}

interface Term {
  readonly text: string;
  readonly tags: string[];
  /** Set where the tagger had to choose, as in `Noun|Verb`. */
  readonly switch?: string;
  readonly offset: { readonly start: number };
}

type MutableWord = { -readonly [Key in keyof Word]: Word[Key] } & { mayBeNoun: boolean };

const listed = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const DETERMINERS = listed('a an the this these those each every some any no another all both either neither');
const PRONOUNS = listed(
  `i you he she it we they me him her us them my your his its our their itself himself herself themselves
  others something anything everything nothing someone anyone everyone`,
);
const PREPOSITIONS = listed(
  `of in on at to for from by with without into onto about as than over under between among through throughout during
  after before upon within across along around against toward towards near like per via despite beneath inside outside
  beyond above below behind beside except unlike`,
);
const PARTS_BY_TAG: readonly (readonly [string, Part])[] = [
  ['Value', 'number'],
  ['Verb', 'verb'],
  ['Adjective', 'adjective'],
  ['Adverb', 'adverb'],
  ['Noun', 'noun'],
  ['Date', 'noun'],
];

function partOf(lower: string, tags: ReadonlySet<string>): Part {
  if (DETERMINERS.has(lower)) return 'determiner';
  if (PRONOUNS.has(lower.replace(/['’]\w+$/, ''))) return 'pronoun';
  if (PREPOSITIONS.has(lower)) return 'preposition';
  const part = PARTS_BY_TAG.find(([tag]) => tags.has(tag))?.[1] ?? 'other';
  return isSmallWord(lower) && (part === 'noun' || part === 'adjective') ? 'other' : part;
}

/** The tagger's terms, with the halves of a hyphenated word joined again. */
function rawWordsOf(text: string): MutableWord[] {
  const words: MutableWord[] = [];
  const tagged: { terms: Term[] }[] = nlp(text.replaceAll('--', '— ')).json({ offset: true });
  for (const term of tagged.flatMap(({ terms }) => terms)) {
    const at = text.indexOf(term.text, Math.max(words.at(-1)?.end ?? 0, term.offset.start - 2));
    if (!wordsOf(term.text).length || at < 0) continue;
    const joined = /^[-‐]$/.test(text.slice(words.at(-1)?.end ?? at, at)) ? words.pop() : undefined;
    const span = { start: joined?.start ?? at, end: at + term.text.length };
    const [word, tags] = [textAt(text, span), new Set(term.tags)];
    const lower = word.toLowerCase();
    const part = partOf(lower, tags);
    const compound = joined && part !== 'noun' && part !== 'number';
    const mayBeNoun = /Noun|Plural/.test(term.switch ?? '');
    words.push({
      ...span,
      text: word,
      lower,
      tags,
      part: compound ? 'adjective' : part,
      mark: '',
      mayBeNoun,
    });
  }
  words.forEach((word, i) => {
    word.mark = text.slice(word.end, words[i + 1]?.start).trim();
    // The full stop of an initial or a title is part of the word.
    if (words[i + 1] && word.mark === '.' && /^\p{Lu}/u.test(word.text) && word.text.length <= 4) {
      Object.assign(word, { end: word.end + 1, text: `${word.text}.`, mark: '' });
    }
  });
  return words;
}

/** A capital proves nothing at the start of a sentence, so the word is looked up in the text around it. */
function opensWithName(word: MutableWord, next: MutableWord | undefined, around: string): boolean {
  const bare = /^\p{L}*/u.exec(word.text)?.[0] ?? '';
  if (isSmallWord(bare.toLowerCase()) && !word.text.endsWith('.')) return false;
  if (/\p{Lu}/u.test(bare.slice(1)) || new RegExp(`[\\p{Ll},] ${bare}(?!\\p{L})`, 'u').test(around)) return true;
  if (word.part === 'noun' && !word.mark && /^\p{Lu}/u.test(next?.text ?? '')) return true;
  if (new RegExp(`(?<!\\p{L})${bare.toLowerCase()}(?!\\p{L})`, 'u').test(around)) return false;
  const known = ['Person', 'Place', 'Organization', 'Demonym'].some((tag) => word.tags.has(tag));
  return known || (word.part === 'noun' && !word.tags.has('Plural') && !isOrdinaryWord(bare.toLowerCase()));
}

/** Corrects the tagger's commonest mistakes, which are all between nouns and something else. */
function correctTags(words: readonly MutableWord[], around: string): void {
  const shouted = words.length > 2 && words.every((word) => word.text === word.text.toUpperCase());
  words.forEach((word, i) => {
    const [before, next] = [words[i - 1], words[i + 1]];
    const opens = !before || /[“"‘:.!?]$/.test(before.mark);
    if (!shouted && /^\p{Lu}/u.test(word.text) && !/^I(?:['’]|$)/.test(word.text)) {
      const isLink = /^(?:and|but|so|then)$/.test(word.lower);
      if (!isLink && (!opens || opensWithName(word, next, around))) word.part = 'name';
    }
    const joined = before && !before.mark && before.lower !== 'to' ? before : undefined;
    const leads =
      joined?.part === 'preposition' || joined?.part === 'adjective' || /^(?:an?|the)$/.test(joined?.lower ?? '');
    if (word.part === 'verb' && leads && !isSmallWord(word.lower)) {
      const modifies = !word.mark && (next?.part === 'noun' || next?.part === 'name');
      if (word.mayBeNoun && !word.tags.has('Gerund')) word.part = 'noun';
      else if (joined?.part !== 'preposition' && modifies) word.part = 'adjective';
    }
    // "Of recently polished amber".
    const isQualified = joined?.part === 'adverb' && /^(?:preposition|determiner)$/.test(words[i - 2]?.part ?? '');
    if (word.tags.has('PastTense') && isQualified && next?.part === 'noun') word.part = 'adjective';
    // A noun cannot take an object: "Portugal spread its empire", "to defray the costs".
    const takesObject =
      !word.mark &&
      (/^(?:an?|the|his|her|its|their)$/.test(next?.lower ?? '') ||
        (next?.part === 'adjective' && !next.mark && words[i + 2]?.part === 'noun'));
    const hasSubject = word.mayBeNoun && /^(?:noun|name)$/.test(joined?.part ?? '');
    if (word.part === 'noun' && takesObject && (hasSubject || before?.lower === 'to')) word.part = 'verb';
    // An adjective that closes a noun phrase is its noun: "the interior of", "a minimum."
    const closes = word.mark === '.' || next?.part === 'preposition';
    if (word.part === 'adjective' && joined?.part === 'determiner' && closes) word.part = 'noun';
  });
}

export function tag(text: string, span: Span = { start: 0, end: text.length }): Sentence {
  const cleaned = clean(text, span);
  const words = rawWordsOf(cleaned.text);
  correctTags(words, textAt(text, neighbourhood(text, span, 2000)));
  return { span, text: cleaned.text, words, source: cleaned.source };
}
