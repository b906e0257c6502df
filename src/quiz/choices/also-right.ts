/** Hard rules beside the judge: a phrase that names the answer again, or that the text also supports, is never offered. */

import { listsIn } from '../../english/lists.ts';
import type { Phrase } from '../../english/phrases.ts';
import { isSameThing } from '../../english/same-thing.ts';
import { keyWords, mentions, shareIn } from '../../english/words.ts';
import { textAt } from '../../text/span.ts';
import { surnameOf } from './names.ts';
import type { NearSentence, Setting } from './setting.ts';
import { keyOf, type TermBank } from './term-bank.ts';

const EQUATES =
  /^["”’]?(?: ?[(:—–] ?|,? (?:(?:which |who )?(?:is|are|was|were)(?: also)?|(?:(?:is|are|was|were) )?(?:also )?(?:called|known as|termed|named)|such as|like|including|includes?|that is,|i\.e\.,?) |, or )["“‘]?$/;

const LIKENS = /\b(?:like|as with|as well as|similar(?:ly| to)|as (?:do|does|did|is|are)|too)\b/i;

/** A sentence that holds this share of what a question takes from its own sentence may answer it too. */
const SUPPORT = 0.7;
/** An answer with this share of a list item's words is the item. */
const WHOLE_ITEM = 0.6;

/** The phrases that the text equates with the answer, or gives as its examples or its class. */
function equals({ key, near, bank }: Setting): string[] {
  const isAnswer = (phrase: Phrase): boolean => bank.namesFor(key).includes(keyOf(phrase.core));
  const gapBetween = (a: Phrase, b: Phrase): string => a.sentence.text.slice(a.end, b.start);
  return near.flatMap(({ nouns }) => {
    if (!nouns.some(isAnswer)) return [];
    const lists = listsIn(nouns);
    const withList = (phrase: Phrase): Phrase[] => lists.find((list) => list.includes(phrase)) ?? [phrase];
    return nouns.flatMap((phrase, i) => {
      const next = nouns[i + 1];
      if (!next) return [];
      const apposed = gapBetween(phrase, next) === ', ' && next.article !== '' && withList(next).length === 1;
      if (!apposed && !EQUATES.test(gapBetween(phrase, next))) return [];
      if (isAnswer(phrase)) return withList(next).map((other) => other.core);
      return withList(next).some(isAnswer) ? [phrase.core] : [];
    });
  });
}

/** For an answer that is a whole list item, the others under its subject, which are as true of it. */
function itemsBeside({ answer, own, tagged }: Setting): string[] {
  const subject = tagged.parsed.subjectOf(own.sentence.span);
  if (!subject || answer.words.length < WHOLE_ITEM * own.sentence.words.length) return [];
  const items = [...tagged.parsed.outline.items].filter(([, other]) => other?.start === subject.start);
  return items.map(([item]) => textAt(tagged.text, item));
}

/** Beyond `isSameThing`: one holds all the words of the other or their synonyms, or is a known other name for it. */
export function mayBeSame(a: string, b: string, bank: TermBank): boolean {
  const [ours, theirs] = [keyOf(a).split(' '), keyOf(b).split(' ')];
  const holds = (whole: string[], part: string[]): boolean =>
    part.every((word) => bank.namesFor(word).some((name) => whole.includes(name)));
  return holds(ours, theirs) || holds(theirs, ours) || bank.namesFor(keyOf(a)).includes(keyOf(b)) || isSameThing(a, b);
}

/** Makes the test for one question. */
export function alsoRight(setting: Setting, question: string): (core: string) => boolean {
  const { answer, own, near, bank } = setting;
  const answered = keyWords(answer.core);
  const asked = keyWords(question).filter((word) => own.stems.has(word));
  const supports = (other: NearSentence): boolean =>
    other !== own && asked.length > 1 && shareIn(asked, other.stems) >= SUPPORT;
  const supporting = [
    ...near.filter(supports).map(({ key }) => key),
    ...itemsBeside(setting).map((item) => ` ${keyOf(item)} `),
  ];
  const listed = listsIn(own.nouns).filter((list) =>
    list.some(({ start, end }) => start < answer.end && end > answer.start),
  );
  const names = [answer.core, ...equals(setting), ...listed.flat().map(({ core }) => core)];
  // "Like terrestrial biomes, aquatic biomes are…" holds for terrestrial ecosystems too.
  const isLikened = (core: string): boolean =>
    LIKENS.test(own.sentence.text) &&
    keyWords(core).some((word, at) => at === 0 && own.stems.has(word) && !answered.includes(word));
  const surname = setting.sortOf(answer) === 'person' && surnameOf(answer.core);
  return (core) =>
    surnameOf(core) === surname ||
    names.some((name) => mayBeSame(name, core, bank)) ||
    bank.namesFor(keyOf(core)).some((key) => supporting.some((sentence) => sentence.includes(` ${key} `))) ||
    isLikened(core) ||
    mentions(question, core);
}
