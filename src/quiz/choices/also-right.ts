/** Tells which phrases must not be offered as wrong, because they name the answer again or answer the question too. */

import { namesFor } from '../../english/families.ts';
import type { Phrase } from '../../english/phrases.ts';
import type { TaggedSentence } from '../../english/tagged-text.ts';
import { keyWords, mentions, shareIn, stemKey } from '../../english/words.ts';
import { overlaps } from '../../text/span.ts';

const LISTS = /^["”’]?(?:,|,? (?:and|or|as well as)(?: even| also)?) ["“‘]?$/;
const EQUATES =
  /^["”’]?(?: ?[(:—–] ?|,? (?:(?:which |who )?(?:is|are|was|were)(?: also)?|(?:(?:is|are|was|were) )?(?:also )?(?:called|known as|termed|named)|such as|like|including|includes?|that is,|i\.e\.,?) |, or )["“‘]?$/;

/** A sentence that holds this share of what a question takes from its own sentence may answer it too. */
const SUPPORT = 0.7;

/** Runs of neighbours with only a match of `link` between each two. */
function runs(nouns: readonly Phrase[], link: (gap: string) => boolean): Phrase[][] {
  const found: Phrase[][] = [];
  for (const phrase of nouns) {
    const run = found.at(-1);
    const last = run?.at(-1);
    if (run && last && link(phrase.sentence.text.slice(last.end, phrase.start))) run.push(phrase);
    else found.push([phrase]);
  }
  return found.filter((run) => run.length > 1);
}

/** "Iron, wood and coal". Between just two, a comma parts clauses and makes no list. */
export function listsIn(nouns: readonly Phrase[]): Phrase[][] {
  const isList = ([first, second, third]: readonly Phrase[]): boolean =>
    third !== undefined || !first?.sentence.text.slice(first.end, second?.start).includes(',');
  return runs(nouns, (gap) => LISTS.test(gap)).filter(isList);
}

/** The phrases that the text equates with the answer, or gives as its examples or its class. */
function equals(answer: Phrase, near: readonly TaggedSentence[]): string[] {
  const names = namesFor(answer.core);
  const isAnswer = (phrase: Phrase): boolean => names.includes(stemKey(phrase.core));
  const gapBetween = (a: Phrase, b: Phrase): string => a.sentence.text.slice(a.end, b.start);
  return near.flatMap(({ nouns }) => {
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

function initials(name: string): string {
  return keyWords(name)
    .map((word) => word[0])
    .join('');
}

/** The same name, a part of it, its initials or a known other name. */
export function sameThing(a: string, b: string): boolean {
  const [ours, theirs] = [keyWords(a), keyWords(b)];
  if (shareIn(ours, theirs) === 1 || shareIn(theirs, ours) === 1) return true;
  if (initials(a) === theirs.join('') || initials(b) === ours.join('')) return true;
  return namesFor(a).some((key) => namesFor(b).includes(key));
}

/** Makes the test for one question. Whatever its answer's own sentence mentions is too close to call wrong. */
export function alsoRight(
  answer: Phrase,
  question: string,
  near: readonly TaggedSentence[],
): (core: string) => boolean {
  const own = keyWords(answer.sentence.text);
  const asked = keyWords(question).filter((word) => own.includes(word));
  const others = near.map(({ sentence }) => sentence).filter(({ span }) => !overlaps(span, answer.sentence.span));
  const supporting = others.filter(({ text }) => shareIn(asked, keyWords(text)) >= SUPPORT);
  const unsafe = [question, answer.sentence.text, ...supporting.map(({ text }) => text)].map(stemKey);
  const names = [answer.core, ...equals(answer, near)];
  return (core) =>
    names.some((name) => sameThing(name, core)) ||
    namesFor(core).some((key) => unsafe.some((words) => ` ${words} `.includes(` ${key} `))) ||
    mentions(question, core);
}
