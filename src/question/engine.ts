/** The question generator, the same in the page's worker, on the command line and as a library. */

import { Lexicon, listedWords } from '../decode/lexicon.ts';
import type { Model, Rating, Reading } from '../model/model.ts';
import { tidy } from '../text/clean.ts';
import type { ParsedText } from '../text/parsed-text.ts';
import { type Span, textAt } from '../text/span.ts';
import { Tokenizer } from '../text/tokenizer.ts';
import { piecesOf } from '../text/window.ts';
import { Asker } from './asker.ts';
import { Checker } from './check.ts';
import { type Context, contextOf, type OpenOptions } from './context.ts';
import { Decoder } from './decoder.ts';
import { learnedJudge, noJudge } from './judge.ts';
import { Proposer } from './propose.ts';
import { AskError, type QuestionText, type Suggestion } from './question.ts';
import { type SuggestOptions, suggest } from './suggest.ts';

export type { Asker, OpenOptions, SuggestOptions };

function read(model: Model, { window, second }: Context): Promise<Reading> {
  return model.read(piecesOf(window.tokens), window.answer, second ? 'two-sentences' : 'one-sentence');
}

export class Engine {
  readonly writer: Model;
  /** Judges, checks and suggests. Kept apart from the writer, so that fine-tuning cannot harm those. */
  readonly reader: Model;
  readonly tokenizer: Tokenizer;
  readonly #readerTokenizer: Tokenizer;
  readonly #listed = new Map<Model, Lexicon>();

  constructor(writer: Model, reader: Model = writer) {
    this.writer = writer;
    this.reader = reader;
    this.tokenizer = new Tokenizer(writer.vocabulary);
    const sameVocabulary = reader.vocabulary.join() === writer.vocabulary.join();
    this.#readerTokenizer = sameVocabulary ? this.tokenizer : new Tokenizer(reader.vocabulary);
  }

  /** Snaps the highlight to words and reads the text around it. Dispose of the result when the highlight moves. */
  async open(text: string | ParsedText, highlight: Span, options: OpenOptions = {}): Promise<Asker> {
    const model = options.twoSentences ? [this.writer, this.reader].find((m) => m.abilities.twoSentences) : this.writer;
    if (!model) throw new AskError('This model was not trained to write questions that need two sentences.');
    const tokenizer = model === this.writer ? this.tokenizer : this.#readerTokenizer;
    const context = contextOf(tokenizer, model.limits, text, highlight, options);
    const reading = await read(model, context);
    const decoder = new Decoder(reading, tokenizer, this.#wordsOf(model, tokenizer), context);
    const { second, parsed, answer } = context;
    const proposer = new Proposer({ model, tokenizer, decoder, lengths: reading.lengths, twoSentences: !!second });

    const { reader } = this;
    const readerTokenizer = this.#readerTokenizer;
    const encode = ({ question, pieces }: QuestionText): readonly number[] =>
      pieces && tokenizer === readerTokenizer ? pieces : readerTokenizer.encode(question);
    const checker = reader.abilities.answers
      ? new Checker({ reader, tokenizer: readerTokenizer, encode, context })
      : undefined;
    // Where another model writes, the reader cuts and reads a window of its own, once there is something to judge.
    let readersOwn: Promise<Reading> | undefined;
    const rate = async (questions: readonly QuestionText[]): Promise<Rating[]> => {
      if (model === reader) return reading.rate(questions.map(encode));
      readersOwn ??= read(reader, contextOf(readerTokenizer, reader.limits, parsed, answer, { ...options, second }));
      return (await readersOwn).rate(questions.map(encode));
    };
    const { calibration, thresholds } = reader;
    const judge =
      reader.abilities.judges && thresholds.usable !== undefined
        ? learnedJudge({ rate, threshold: thresholds.usable, calibration, answer: tidy(textAt(parsed.text, answer)) })
        : noJudge;

    function dispose(): void {
      reading.dispose();
      checker?.dispose();
      // A reading that failed has nothing to free, and its caller has had the error.
      readersOwn?.then((own) => own.dispose(), Boolean);
    }
    const twoSentenceThreshold = model.thresholds.twoSentences;
    return new Asker({ context, reading, proposer, twoSentenceThreshold, judge, checker, dispose });
  }

  /** Answers worth asking about, best first and without overlaps. The model reads all of `within`. */
  async suggest(text: string | ParsedText, options: SuggestOptions = {}): Promise<Suggestion[]> {
    if (!this.reader.abilities.answers) throw new AskError('This model was not trained to suggest answers.');
    return suggest(this.reader, this.#readerTokenizer, text, options);
  }

  #wordsOf(model: Model, tokenizer: Tokenizer): Lexicon {
    const listed = this.#listed.get(model) ?? new Lexicon(listedWords(tokenizer, model.words));
    this.#listed.set(model, listed);
    return listed;
  }
}
