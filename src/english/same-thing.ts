/** Whether two answers are one in other words. */

import { keyWords, shareIn } from './words.ts';

/** Peoples whose names do not start as their countries' do, by their stems. */
const COUNTRIES: Readonly<Record<string, string>> = Object.fromEntries(
  `French France,Spanish Spain,Spaniard Spain,Dutch Netherlands,Holland Netherlands,Welsh Wales,Irish Ireland,
  Swiss Switzerland,Danish Denmark,Dane Denmark,Polish Poland,Finnish Finland,Greek Greece,British Britain,
  Briton Britain,English England,Scottish Scotland,Scot Scotland,Swedish Sweden,Swede Sweden,Norwegian Norway,
  Turkish Turkey,Turk Turkey,Filipino Philippines,Soviet USSR`
    .split(',')
    .map(keyWords),
);
/** What turns a word into a relative of itself. A word may have two: "Japanese", "Roman", "evaporation", "colonist". */
const ENDING = /(?<=....)(?:es|ian|an|ish|ation|ion|at|ism|ist|ical|ic|al|ity|ment|er|[aeioy])$|(?<=...)(?:an|a)$/;
/** Long answers that share this much of their words say the same. */
const SAME_WORDS = 0.7;

function rootsOf(text: string): string[] {
  return keyWords(text).map((word) =>
    (Object.hasOwn(COUNTRIES, word) ? `${COUNTRIES[word]}` : word).replace(ENDING, '').replace(ENDING, ''),
  );
}

const isName = (text: string): boolean => /^(?:[Tt]he )?\p{Lu}\S*(?: (?:of|the|\p{Lu}\S*))*$/u.test(text);
const initials = (text: string): string =>
  keyWords(text)
    .map((word) => word[0])
    .join('');

/** The same words in another form, a name and a part of it, or a name and its initials. */
export function isSameThing(a: string, b: string): boolean {
  const [ours, theirs] = [rootsOf(a), rootsOf(b)];
  if (ours.length === 0 || theirs.length === 0) return a.toLowerCase() === b.toLowerCase();
  const shares = [shareIn(ours, theirs), shareIn(theirs, ours)];
  if (Math.min(...shares) >= SAME_WORDS || (isName(a) && isName(b) && Math.max(...shares) === 1)) return true;
  const abbreviates = (short: string, long: string): boolean =>
    /\p{Lu}\.?\p{Lu}/u.test(short) && short.replace(/^[Tt]he |\.|s$/g, '').toLowerCase() === initials(long);
  return abbreviates(a, b) || abbreviates(b, a);
}

/** Whether `text` holds all of an answer's words, in any form. */
export function holdsThing(text: string, answer: string): boolean {
  return shareIn(rootsOf(answer), rootsOf(text)) === 1;
}
