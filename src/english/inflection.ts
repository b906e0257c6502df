/** Other forms of a word, from the tagger's tables. Calling those directly is many times as fast as parsing the word. */

import nlp from 'compromise';
import { isOrdinaryWord } from '../text/casing.ts';

export type VerbForm = 'plain' | 'present' | 'past' | 'gerund';

type Transform<Result> = (word: string, model: object, tense?: string) => Result;

interface Transforms {
  readonly noun: Record<'toPlural' | 'toSingular', Transform<string>>;
  readonly verb: { toInfinitive: Transform<string>; conjugate: Transform<Record<string, string>> };
}

const { noun, verb } = (nlp.methods() as { two: { transform: Transforms } }).two.transform;
const TENSES = { plain: 'Infinitive', present: 'PresentTense', past: 'PastTense', gerund: 'Gerund' } as const;

/** The tables know few Latin plurals, and would write "flagellums". */
function pluralOf(word: string): string {
  const plural = noun.toPlural(word, nlp.model());
  const isGuessed = /(?:um|us|ula|illa)$/.test(word) && plural.startsWith(word);
  return isGuessed ? word : plural;
}

/** The same noun phrase in the other number, where that is known. Only its last word changes. */
export function inNumber(phrase: string, plural: boolean): string {
  return phrase.replace(/(?<!\p{L})\p{Ll}+$/u, (word) =>
    plural ? pluralOf(word) : noun.toSingular(word, nlp.model()),
  );
}

/** "Storing" for "stores". Nothing where the tables give a word that English lacks. */
export function conjugated(word: string, from: VerbForm, to: VerbForm): string | undefined {
  if (from === to) return word;
  const plain = from === 'plain' ? word : verb.toInfinitive(word, nlp.model(), TENSES[from]);
  const forms = verb.conjugate(plain, nlp.model());
  const wanted = forms[TENSES[to]] ?? '';
  return forms[TENSES[from]] === word && isOrdinaryWord(wanted) ? wanted : undefined;
}
