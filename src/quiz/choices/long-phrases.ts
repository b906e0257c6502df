/** Proposes whole definitions, reasons, actions and lists from elsewhere in the text, for an answer of that form. */

import { isNominal, isPossessive, OPENS_CLAUSE } from '../../english/grammar.ts';
import { conjugated } from '../../english/inflection.ts';
import { type Phrase, phraseOf } from '../../english/phrases.ts';
import type { Sentence, Word } from '../../english/tagged.ts';
import { isSmallWord } from '../../english/words.ts';
import { AUXILIARIES } from '../../text/english.ts';
import { overlaps, textAt } from '../../text/span.ts';
import { ARTICLE, type Candidate, UNEVEN, unevenness } from './candidate.ts';
import { type Form, formOf, isVerbForm, mainVerbs } from './forms.ts';
import { OWNER, type Setting } from './setting.ts';

const MOST = 20;
const LONGEST = 22;
const JOINS = /^(?:and|but|or|so|yet|nor|though|whereas|since|unless|such|rather)$/;
const POINTS = /^(?:this|these|those|such|us|them|him|me|\w+sel(?:f|ves))$/;
/** What it costs a phrase to stop there, beside being of another length. */
const ENDINGS = { stop: 0, comma: 0.05, conjunction: 0.15, verb: 0.2, relative: 0.3, preposition: 0.4 };

interface Cut {
  readonly from: number;
  readonly to: number;
  readonly form: Form;
  readonly ending: keyof typeof ENDINGS;
  /** Kept once it has been worked out. */
  phrase?: Phrase | undefined;
}

/** A subject after a verb or a preposition is only the tail of a longer one: "of | the heart are small". */
function opensClause(before: Word | undefined): boolean {
  return (
    !before ||
    (before.mark !== '' && !isPossessive(before)) ||
    OPENS_CLAUSE.test(before.lower) ||
    /^(?:but|so|since|whereas)$/.test(before.lower)
  );
}

function canStart(word: Word, before: Word | undefined): boolean {
  if (word.part === 'verb') {
    const isAdjective = before?.mark === '' && /^(?:determiner|adjective|number)$/.test(before.part);
    return !isAdjective && !AUXILIARIES.has(word.lower) && !/^(?:including|called|known|according)$/.test(word.lower);
  }
  if (!/^(?:noun|name|adjective|determiner|pronoun)$/.test(word.part) || POINTS.test(word.lower)) return false;
  return opensClause(before) || /^(?:verb|preposition)$/.test(before?.part ?? '') || JOINS.test(before?.lower ?? '');
}

function endingOf(last: Word, next: Word | undefined): Cut['ending'] | undefined {
  const isWhole = isNominal(last)
    ? !isPossessive(last)
    : !isSmallWord(last.lower) || /^(?:it|them|him)$/.test(last.lower);
  if (!isWhole) return undefined;
  if (!next || /^[”"’]?[.;:!?—–(]/.test(last.mark)) return 'stop';
  if (last.mark.includes(',')) return last.part === 'adjective' && next.part === 'adjective' ? undefined : 'comma';
  if (!isNominal(last) || last.mark) return undefined;
  if (/^(?:that|which|who|where)$/.test(next.lower)) return 'relative';
  if (JOINS.test(next.lower) || OPENS_CLAUSE.test(next.lower)) return 'conjunction';
  if (next.part === 'preposition') return /^(?:of|than|to)$/.test(next.lower) ? undefined : 'preposition';
  return next.part === 'verb' ? 'verb' : undefined;
}

function cutsFrom(words: readonly Word[], from: number): Cut[] {
  const cuts: Cut[] = [];
  for (const [length, last] of words.slice(from, from + LONGEST).entries()) {
    const to = from + length + 1;
    const ending = endingOf(last, words[to]);
    const stops = last.mark !== '' && last.mark !== ',' && !isPossessive(last);
    if (!ending && stops) break;
    if (!ending) continue;
    const held = words.slice(from, to);
    const form = formOf(held);
    const opening = held.findLastIndex(
      ({ lower }) => OPENS_CLAUSE.test(lower) || lower === 'between' || lower === 'both',
    );
    const afterOpening = held.slice(opening + 1);
    // A phrase must not stop inside a clause that it has opened, nor between a list's commas.
    const isOpen =
      (opening >= 0 && !afterOpening.some(({ part, lower }) => part === 'verb' || lower === 'and')) ||
      (held.slice(0, -1).some(({ mark }) => mark === ',') &&
        !held.slice(-4).some(({ lower }) => /^(?:and|or)$/.test(lower))) ||
      (ending === 'verb' && form !== 'noun' && form !== 'list');
    const isWhole =
      mainVerbs(held).length === (form === 'clause' ? 1 : 0) && (form !== 'clause' || opensClause(words[from - 1]));
    if (isWhole && !isOpen) cuts.push({ from, to, form, ending });
    if (stops) break;
  }
  return cuts;
}

const cutsBySentence = new WeakMap<Sentence, Cut[][]>();

/** For each word that can start a phrase, the places where that phrase can end. */
function cutsOf(sentence: Sentence): Cut[][] {
  const { words } = sentence;
  const cuts =
    cutsBySentence.get(sentence) ??
    words.flatMap((word, from) => (canStart(word, words[from - 1]) ? [cutsFrom(words, from)] : []));
  cutsBySentence.set(sentence, cuts);
  return cuts;
}

/** What brings a phrase in: "is", "because", a colon. Phrases that are brought in alike do the same job. */
export function cueOf({ before }: Pick<Phrase, 'before'>): string {
  if (!before) return 'start';
  if (before.mark) return /[:—–=-]/.test(before.mark) ? 'is' : 'mark';
  if (/^(?:is|are|was|were|means)$/.test(before.lower)) return 'is';
  if (/^(?:called|termed|named)$/.test(before.lower)) return 'called';
  return isSmallWord(before.lower) ? before.lower : before.part;
}

/** The text of a phrase, with its verb in the answer's form. */
function worded(mention: Phrase, { form, ending }: Cut, wanted: Form): Candidate[] {
  const first = mention.sentence.words.find(({ start }) => start === mention.start);
  if (!first) return [];
  let opening: string | undefined = first.part === 'name' || first.text === 'I' ? first.text : first.lower;
  const rest = textAt(mention.sentence.text, { start: first.end, end: mention.end });
  if (isVerbForm(wanted)) {
    // A participle has lost its object to the passive, and a second verb would keep its old form.
    const isPassive =
      form === 'past' &&
      (/^(?:is|are|was|were|be|been|being)$/.test(mention.before?.lower ?? '') || /^ by /.test(rest));
    const hasSecond = mention.words.some(
      (word, at) => word.part === 'verb' && JOINS.test(mention.words[at - 1]?.lower ?? ''),
    );
    if (isPassive) return [];
    if (form !== wanted) opening = hasSecond || !isVerbForm(form) ? undefined : conjugated(first.lower, form, wanted);
  }
  if (!opening) return [];
  const text = opening + rest;
  const origin = {
    'source=phrase': 1,
    [`ending=${ending}`]: 1,
    [`was=${form}`]: 1,
    conjugated: Number(form !== wanted),
  };
  return [{ text, core: text.replace(ARTICLE, ''), mention, origin }];
}

export function longPhrases(setting: Setting, question: string): Candidate[] {
  const { answer, form, near, meanings, own } = setting;
  const isShort = (form === 'noun' || form === 'quality') && answer.words.length < 3;
  if (isShort || OWNER.test(setting.lead) || form === 'number' || setting.sortOf(answer)) return [];
  const suits = (cut: Cut): boolean => cut.form === form || (isVerbForm(cut.form) && isVerbForm(form));
  const cue = cueOf(answer);
  const scored = near.flatMap(({ sentence }) =>
    cutsOf(sentence).flatMap((cuts) => {
      const uneven = ({ from, to }: Cut): number =>
        unevenness(setting, (sentence.words[to - 1]?.end ?? 0) - (sentence.words[from]?.start ?? 0));
      const cost = (cut: Cut): number => uneven(cut) / 2 + ENDINGS[cut.ending];
      const [cut] = cuts
        .filter((each) => suits(each) && uneven(each) < Math.log(UNEVEN))
        .sort((a, b) => cost(a) - cost(b));
      if (cut) cut.phrase ??= phraseOf(sentence, cut.from, cut.to);
      const mention = cut?.phrase;
      if (!cut || !mention || (sentence === own.sentence && overlaps(mention, answer))) return [];
      const likeness = meanings.closeness(answer.core, mention.core) + meanings.closeness(question, mention.core) / 2;
      const alike =
        Number(cueOf(mention) === cue) + Number(cut.form === form) + Number(mention.article === answer.article);
      return [{ cut, mention, score: likeness + alike / 8 - cost(cut) / 2 }];
    }),
  );
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST)
    .flatMap(({ mention, cut }) => worded(mention, cut, form));
}
