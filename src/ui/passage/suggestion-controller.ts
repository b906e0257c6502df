import type { ReactiveControllerHost } from 'lit';
import { paragraphs } from '../../text/paragraphs.ts';
import { type Span, textAt } from '../../text/span.ts';
import type { StructuredText } from '../../text/structure.ts';
import type { Generator } from '../../worker/generator-client.ts';
import { Latest, pause } from '../shared/latest.ts';
import { cutIntoParts } from './parts.ts';
import { moved, structureWithin } from './spans.ts';

/** In characters: short enough that a question never waits long behind one stretch. */
const STRETCH = 700;
const CHARACTERS_PER_SUGGESTION = 110;
const SHORTEST_STRETCH = 30;
const TYPING_PAUSE = 400;
const STRETCHES_KEPT = 1000;

/** Suggested answers for the text in view, a paragraph at a time, so that typing redoes only its own paragraph. */
export class SuggestionController {
  /** In the order of the text. */
  spans: readonly Span[] = [];
  /** Set where the text is in a language that the model does not read. */
  languageNote: string | undefined;
  #text: string | undefined;
  #twoSentences = false;
  readonly #known = new Map<string, readonly Span[]>();
  /** Suggestions are an extra: without them, the teacher highlights by hand. The next change tries again. */
  readonly #work = new Latest((error) => console.warn('No answers could be suggested.', error));
  readonly #host: ReactiveControllerHost;
  readonly #generator: Generator;
  readonly #turn: () => Promise<void>;

  /** `turn` resolves when no more urgent work is waiting for the model. */
  constructor(host: ReactiveControllerHost, generator: Generator, turn: () => Promise<void>) {
    this.#host = host;
    this.#generator = generator;
    this.#turn = turn;
  }

  /** With no part, it rests. */
  read(passage: StructuredText, part: Span | undefined, twoSentences = false): void {
    const text = part ? textAt(passage.text, part) : '';
    if (text === this.#text && twoSentences === this.#twoSentences) return;
    const structure = part && structureWithin(passage, part);
    this.#text = text;
    this.#twoSentences = twoSentences;
    if (this.#known.size > STRETCHES_KEPT) this.#known.clear();
    const stretches = stretchesOf(text);
    this.#collect(text, stretches);
    void this.#work.run(async (signal) => {
      await pause(TYPING_PAUSE, signal);
      this.languageNote = text ? await this.#generator.languageNote({ text }, { signal }) : undefined;
      this.#host.requestUpdate();
      if (this.languageNote) return;
      for (const stretch of stretches) {
        const key = this.#keyOf(text, stretch);
        if (this.#known.has(key)) continue;
        await this.#turn();
        const count = Math.ceil((stretch.end - stretch.start) / CHARACTERS_PER_SUGGESTION);
        const request = { text, structure, within: stretch, count, twoSentences };
        const found = await this.#generator.suggest(request, { signal });
        this.#known.set(
          key,
          found.map((span) => moved(span, -stretch.start)),
        );
        this.#collect(text, stretches);
        this.#host.requestUpdate();
      }
    });
  }

  #keyOf(text: string, stretch: Span): string {
    return `${this.#twoSentences} ${textAt(text, stretch)}`;
  }

  #collect(text: string, stretches: readonly Span[]): void {
    this.spans = stretches
      .flatMap((stretch) =>
        (this.#known.get(this.#keyOf(text, stretch)) ?? []).map((span) => moved(span, stretch.start)),
      )
      .sort((a, b) => a.start - b.start);
  }
}

function stretchesOf(text: string): Span[] {
  return paragraphs(text)
    .flatMap((paragraph) => cutIntoParts(textAt(text, paragraph), STRETCH).map((part) => moved(part, paragraph.start)))
    .filter(({ start, end }) => end - start >= SHORTEST_STRETCH);
}
