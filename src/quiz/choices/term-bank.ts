/** Things that pupils confuse, for when a text holds too few of its own. docs/wrong-choices.md describes the lists. */

import { type Naming, splitArticle } from '../../english/naming.ts';
import { looksPlural } from '../../english/plurals.ts';
import { stem, stemKey } from '../../english/words.ts';
import { wordsOf } from '../../text/english.ts';
import { memoize } from '../memoize.ts';

export type SetSort = 'person' | 'place' | 'name' | 'role' | 'term' | 'quality' | 'action';

export interface Member extends Naming {
  readonly key: string;
  /** The stem of the noun that says what it is. */
  readonly head: string;
}

export interface TermSet {
  readonly sort: SetSort;
  /** What a text calls one of them, such as "hormone". */
  readonly label: string;
  readonly members: readonly Member[];
  /** Its label and members in one string. */
  readonly wording: string;
}

/** Each line is `sort|label|member;member`. A set of terms leaves its sort out, and a glossary its label too. */
export interface TermLists {
  readonly confusable: readonly string[];
  readonly glossaries: readonly string[];
  readonly synonyms: readonly string[];
}

/** "Law" in "law of demand". */
export const headOf = memoize(
  (core) => wordsOf(core.replace(/ (?:of|in|for|by|to|on|with|from|that) .*/, '')).at(-1) ?? '',
);

/** The same phrases are compared again and again, for every answer in a text. */
export const keyOf = memoize(stemKey);

function memberOf(written: string): Member {
  const [article, core] = splitArticle(written);
  const head = headOf(core);
  return { article, core, plural: article !== 'a' && looksPlural(head), key: stemKey(core), head: stem(head) };
}

/** Finds lines by their words. A line is parsed only when it is first found, which keeps the start quick. */
class SetIndex {
  readonly #lines: readonly string[];
  readonly #parsed: TermSet[] = [];
  readonly #byStem = new Map<string, Set<number>>();

  constructor(lines: readonly string[]) {
    this.#lines = lines;
    const byWord = new Map<string, Set<number>>();
    lines.forEach((line, at) => {
      for (const word of wordsOf(line.split('|').slice(-2).join(' '))) {
        let found = byWord.get(word);
        if (!found) {
          found = this.#byStem.get(stem(word)) ?? new Set();
          byWord.set(word, found);
          this.#byStem.set(stem(word), found);
        }
        found.add(at);
      }
    });
  }

  /** The sets that have all of these stems, in their label or their members. */
  withStems(stems: readonly string[]): TermSet[] {
    const [first = [], ...rest] = stems.map((each) => this.#byStem.get(each) ?? new Set<number>());
    return [...first].filter((at) => rest.every((others) => others.has(at))).map((at) => this.#setAt(at));
  }

  /** The sets that have a member with this key. */
  readonly holding = memoize((key): readonly TermSet[] =>
    this.withStems(key.split(' ')).filter(({ members }) => members.some((member) => member.key === key)),
  );

  #setAt(at: number): TermSet {
    if (!this.#parsed[at]) {
      const [members = '', label = '', sort = 'term'] = (this.#lines[at] ?? '').split('|').reverse();
      this.#parsed[at] = {
        sort: sort as SetSort,
        label,
        members: members.split(';').map(memberOf),
        wording: `${label} ${members}`,
      };
    }
    return this.#parsed[at];
  }
}

export class TermBank {
  /** The members of one of these exclude each other. */
  readonly confusable: SetIndex;
  /** The terms of one textbook section, which share a topic but not a kind. */
  readonly glossaries: SetIndex;
  readonly #synonyms: SetIndex;

  constructor({ confusable, glossaries, synonyms }: TermLists) {
    this.confusable = new SetIndex(confusable);
    this.glossaries = new SetIndex(glossaries);
    this.#synonyms = new SetIndex(synonyms);
  }

  /** The keys of every known name for the same thing, its own first. */
  readonly namesFor = memoize((key): readonly string[] => [
    ...new Set([key, ...this.#synonyms.holding(key).flatMap(({ members }) => members.map((name) => name.key))]),
  ]);

  /** Whether a noun takes "a" and has a plural, by how the bank writes it. Unknown for one that it lacks. */
  readonly isCounted = memoize((head): boolean | undefined => {
    const uses = this.confusable
      .withStems([head])
      .flatMap(({ members }) => members.filter((member) => member.head === head));
    const counted = uses.filter(({ article, plural }) => article !== '' || plural).length;
    return uses.length > 0 ? 2 * counted > uses.length : undefined;
  });

  /** The sets whose label ends in the same noun as `kind`. */
  labelled(kind: string): TermSet[] {
    const head = stem(headOf(kind));
    return this.confusable.withStems([head]).filter(({ label }) => stem(headOf(label)) === head);
  }
}
