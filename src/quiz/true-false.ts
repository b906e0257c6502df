/** Decides which of a quiz's sentences get a wrong choice in the answer's place, so that about half are false. */

import type { Random } from '../decode/random.ts';
import { wordsOf } from '../text/english.ts';
import { withGapFilled } from '../worksheet/cloze.ts';
import type { ItemContent, NewItem } from '../worksheet/worksheet.ts';

/** A sentence that denies, hedges or gives examples may well stay true with other words in it. */
const STAYS_TRUE =
  /\b(?:not|never|no|nor|neither|cannot|without|unlike|may|might|could|such as|for (?:example|instance)|examples?|includ(?:es?|ing)|like)\b|n['’]t\b/i;

export class Statements {
  readonly #words: string;
  readonly #random: Random;
  #true = 0;
  #false = 0;

  constructor(text: string, random: Random) {
    this.#words = wordsOf(text).join(' ');
    this.#random = random;
  }

  get notes(): string[] {
    const isLopsided = this.#true > 2 * this.#false + 1;
    return isLopsided
      ? ['Most statements are true: few of the sentences had a wrong choice that surely makes them false.']
      : [];
  }

  next({ answer, accepted, cloze, wrong }: ItemContent): Pick<NewItem, 'kind' | 'isTrue' | 'generated'> {
    const isInText = (choice: string): boolean => this.#words.includes(wordsOf(withGapFilled(cloze, choice)).join(' '));
    const usable = STAYS_TRUE.test(cloze) ? [] : wrong.filter((choice) => !isInText(choice));
    // A fair coin, weighted back towards even. Strict turns would be a pattern, and not every sentence can be false.
    const isTrue = usable.length === 0 || this.#random() < 0.4 + 0.35 * (this.#false - this.#true);
    if (isTrue) this.#true++;
    else this.#false++;
    const generated = {
      answer,
      accepted,
      cloze,
      wrong: [...usable, ...wrong.filter((choice) => !usable.includes(choice))],
    };
    return { kind: 'truefalse', isTrue, generated };
  }
}
