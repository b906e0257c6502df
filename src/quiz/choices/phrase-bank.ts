/** Reasons, actions and definitions for long answers. Few match a text word for word, so they are found by meaning. */

import { type Naming, splitArticle } from '../../english/naming.ts';
import { looksPlural } from '../../english/plurals.ts';
import { dot, type Meanings } from '../meanings.ts';
import { memoize } from '../memoize.ts';
import { type Category, categoriesOf } from './categories.ts';
import { kindOf } from './question-kind.ts';
import { headOf, keyOf } from './term-bank.ts';

/** Purposes and actions are stored with a plain verb, and means with "-ing". A cause is a noun phrase. */
export type PhraseSort = 'purpose' | 'means' | 'action' | 'cause' | `${'' | 'past '}${'reason' | 'result'}`;

export interface PhraseSet {
  readonly sort: PhraseSort;
  readonly subject: string;
  readonly members: readonly string[];
  /** The direction of the kind of question that they answer, and that of the whole set. */
  readonly label: Float32Array;
  readonly vector: Float32Array;
}

export interface Entry {
  readonly term: Naming;
  readonly key: string;
  readonly definition: string;
  /** The noun that says what it is. */
  readonly kind: string;
  /** The direction of the entry and its neighbours in the list, which are taught with it. */
  readonly field: Float32Array;
}

export interface PhraseLists {
  /** By school subject, then by sort. Each line is `label|member;member`. */
  readonly phrases: Readonly<Record<string, Readonly<Record<string, readonly string[]>>>>;
  /** Each line is `term|definition`. */
  readonly definitions: readonly string[];
}

/** On each side of an entry. */
const NEIGHBOURS = 2;
const NEARLY = 0.85;

/** Each part is embedded when it is first needed. */
export class PhraseBank {
  readonly #lists: PhraseLists;
  readonly #meanings: Meanings;
  #subjects: readonly { name: string; vector: Float32Array }[] | undefined;
  #entries: readonly Entry[] | undefined;

  constructor(lists: PhraseLists, meanings: Meanings) {
    this.#lists = lists;
    this.#meanings = meanings;
  }

  readonly #setsIn = memoize((subject): readonly PhraseSet[] =>
    Object.entries(this.#lists.phrases[subject] ?? {}).flatMap(([sort, lines]) =>
      lines.map((line) => {
        const [label = '', joined = ''] = line.split('|');
        const members = joined.split(';');
        const vectors = { label: this.#meanings.vector(label), vector: this.#meanings.mean([label, ...members]) };
        return { sort: sort as PhraseSort, subject, members, ...vectors };
      }),
    ),
  );

  /** The sets of the subject that a text is nearest to, and of any other that is nearly as near. */
  setsAbout(topic: Float32Array): PhraseSet[] {
    this.#subjects ??= Object.entries(this.#lists.phrases).map(([name, bySort]) => ({
      name,
      vector: this.#meanings.mean(Object.values(bySort).flat()),
    }));
    const nearest = Math.max(...this.#subjects.map(({ vector }) => dot(vector, topic)));
    const near = this.#subjects.filter(({ vector }) => dot(vector, topic) >= NEARLY * nearest);
    return near.flatMap(({ name }) => this.#setsIn(name));
  }

  readonly categoriesOf = memoize((noun): readonly Category[] => categoriesOf(noun, this.#meanings));

  get entries(): readonly Entry[] {
    const lines = this.#lists.definitions;
    this.#entries ??= lines.map((line, at) => {
      const [term = '', definition = ''] = line.split('|');
      const [article, core] = splitArticle(term);
      return {
        term: { article, core, plural: article !== 'a' && looksPlural(headOf(core)) },
        key: keyOf(core),
        definition,
        kind: kindOf(definition),
        field: this.#meanings.mean(lines.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)),
      };
    });
    return this.#entries;
  }
}
