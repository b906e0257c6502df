/**
 * Picks what to ask about, for quizzes, key terms and suggested answers alike. Rules list a sentence's whole phrases,
 * and a small network scores them. It needs the tagger but not the model, which would be slow over a chapter.
 */

import type { Definition } from '../../english/definitions/definition.ts';
import type { Phrase } from '../../english/phrases.ts';
import type { TaggedText } from '../../english/tagged-text.ts';
import { stemKey } from '../../english/words.ts';
import { FeedForward } from '../../model/feed-forward.ts';
import { type Span, textAt } from '../../text/span.ts';
import type { Role } from './candidates.ts';
import { Describer } from './describe.ts';
import { withUnknowns } from './features.ts';
import { NEGATIVES_KEPT, type Output } from './outputs.ts';
import weights from './picker.weights.json' with { type: 'json' };

/** With a probability for each of the network's outputs. A definition's `term` is that of the term that it defines. */
export interface Answer extends Readonly<Record<Output, number>> {
  readonly phrase: Phrase;
  readonly role: Role;
  /** In the original text. */
  readonly span: Span;
  /** The `stemKey` of what it tests: the term that it defines, or else itself. */
  readonly key: string;
  /** Where its sentence defines it. */
  readonly definition: Definition | undefined;
}

/** The training texts are plain, so what an author's own marks do to a term's odds is set here. */
const ODDS = { emphasised: 12, glossaryLine: 12, heading: 4 };

const network = new FeedForward<Output>(weights);
const known = new Set(weights.features);

function withOdds(probability: number, factor: number): number {
  return (factor * probability) / (factor * probability + 1 - probability);
}

export class Picker extends Describer {
  /** By `stemKey`. */
  readonly #marked: ReadonlyMap<string, number>;

  constructor(tagged: TaggedText) {
    super(tagged);
    const { text, structure, outline } = tagged.parsed;
    const marks = (spans: Iterable<Span>, odds: number): [string, number][] =>
      Array.from(spans, (span) => [stemKey(textAt(text, span)), odds]);
    const lines = this.definitions.lines.map(({ span }) => span);
    this.#marked = new Map([
      ...marks(outline.headings.values(), ODDS.heading),
      ...marks(structure.terms, ODDS.emphasised),
      ...marks(lines, ODDS.glossaryLine),
    ]);
  }

  /** Every candidate of a sentence, in no order. They overlap. `wanted` are spans that must be among them. */
  answersIn(sentence: Span, wanted?: readonly Span[]): Answer[] {
    const terms = new Map<Phrase | undefined, number>();
    return this.describe(sentence, wanted).map(({ phrase, role, defines, span, features }) => {
      const { asked, quiz, term, usable } = network.predict(withUnknowns(features(), (name) => known.has(name)));
      const key = stemKey((defines ?? phrase).core);
      const marked = this.#marked.get(key) ?? 1;
      // Nouns come first, so a definition finds its term's score here.
      if (role === 'noun') terms.set(phrase, withOdds(term, NEGATIVES_KEPT * marked));
      const own = role === 'noun' ? this.definitions.in(sentence) : [];
      return {
        phrase,
        role,
        span,
        key,
        definition: own.find((each) => stemKey(each.term) === key),
        asked: withOdds(asked, NEGATIVES_KEPT * Math.sqrt(marked)),
        quiz: withOdds(quiz, NEGATIVES_KEPT * Math.sqrt(marked)),
        term: terms.get(defines ?? phrase) ?? 0,
        usable,
      };
    });
  }
}
