/** What the page can ask of the generating worker. Each call names its own target, so any call can be repeated. */

import type { BenchmarkRequest } from '../benchmark/benchmark.ts';
import type { Settings } from '../decode/settings.ts';
import { languageNote } from '../question/language.ts';
import type { Question } from '../question/question.ts';
import type { SuggestOptions } from '../question/suggest.ts';
import type { ReplacementOptions, RewriteOptions, SpareChoicesRequest } from '../quiz/index.ts';
import type { QuizEvent, QuizOptions, TextOptions } from '../quiz/request.ts';
import type { TermsRequest } from '../quiz/vocabulary/terms.ts';
import type { Span } from '../text/span.ts';
import type { ItemContent, Kind } from '../worksheet/worksheet.ts';
import type { Call } from './bridge.ts';
import type { EngineHost, ModelChoice, ModelStatus, Progress, Target } from './generator-host.ts';

/** What is known of a target before any question is written. */
export interface Overview {
  readonly second: Span | undefined;
}

interface Request {
  readonly target: Target;
  readonly settings: Settings;
}

interface Place {
  readonly text: string;
  readonly answer: Span;
}

/** It brings a tagger, which the first question does not need. */
const quizMaking = () => import('../quiz/index.ts');

export function generatorApi(host: EngineHost) {
  /** Suggestions wait for it. Those of a long text would take half of the worker's time for a minute. */
  let latestQuiz: Promise<unknown> = Promise.resolve();

  return {
    load: (choice: ModelChoice, { emit }: Call<Progress>) => host.load(choice, emit),

    /** Runs until it is aborted, and reports a move to wasm. */
    watch: (_: undefined, { emit, signal }: Call<ModelStatus>) => {
      host.onFallback = emit;
      return new Promise<unknown>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
    },

    overview: (target: Target): Promise<Overview> => host.withAsker(target, ({ second }) => ({ second })),

    ask: ({ target, settings }: Request, { signal }: Call) =>
      host.withAsker(target, (asker) => asker.ask(settings, signal)),

    askLengths: ({ target, settings, lengths }: Request & { lengths: number[] }, { signal }: Call) =>
      host.withAsker(target, (asker) => asker.askLengths(lengths, settings, signal)),

    /** Emits the first question as soon as it is settled, and resolves once its alternatives are checked too. */
    best: ({ target, settings }: Request, { emit, signal }: Call<Question[]>) =>
      host.withAsker(target, async (asker) => {
        emit(await asker.best(settings, signal, 1));
        return asker.best(settings, signal);
      }),

    /** Emits the pool after each round. */
    pool: ({ target, settings }: Request, { emit, signal }: Call<Question[]>) =>
      host.withAsker(target, (asker) => asker.pool(settings, signal, emit)),

    another: ({ target, settings, seen }: Request & { seen: readonly string[] }, { signal }: Call) =>
      host.withAsker(target, (asker) => asker.another(settings, seen, signal)),

    check: ({ target, questions }: { target: Target; questions: readonly string[] }, { signal }: Call) =>
      host.withAsker(target, (asker) => asker.check(questions, signal)),

    languageNote: async ({ text }: { text: string }) => languageNote(text),

    async suggest({ text, ...options }: { text: string } & Omit<SuggestOptions, 'signal'>, { signal }: Call) {
      await Promise.allSettled([latestQuiz]);
      return host.withEngine((engine) => engine.suggest(text, { ...options, signal }));
    },

    async makeQuiz({ text, options }: { text: string; options: QuizOptions }, { emit, signal }: Call<QuizEvent>) {
      const { makeQuiz } = await quizMaking();
      const sent: ItemContent[] = [];
      latestQuiz = host.withEngine(async (engine) => {
        // After a lost device this runs again, and writes only the questions that are still owed.
        const made = sent.length;
        if (made > 0 && made === options.count) return emit({ type: 'done', made, notes: [] });
        const rest = { ...options, count: options.count - made, existing: [...options.existing, ...sent] };
        for await (const event of makeQuiz(engine, text, rest, signal)) {
          if (event.type === 'item') {
            sent.push(event.item);
            emit(event);
          } else if (event.type === 'progress') emit({ ...event, made: made + event.made, count: options.count });
          else emit({ ...event, made: made + event.made });
        }
      });
      await latestQuiz;
    },

    async keyTerms({ text, ...options }: TextOptions & { text: string }, { signal }: Call) {
      const { keyTerms } = await quizMaking();
      return keyTerms(text, options, signal);
    },

    async replacementQuestion({ text, options }: { text: string; options: ReplacementOptions }, { signal }: Call) {
      const { replacementQuestion } = await quizMaking();
      return host.withEngine((engine) => replacementQuestion(engine, text, options, signal));
    },

    async spareChoices(request: SpareChoicesRequest, { signal }: Call) {
      const { spareChoices } = await quizMaking();
      return host.withEngine((engine) => spareChoices(engine, request, signal));
    },

    findTerms: async (request: TermsRequest) => (await import('../quiz/vocabulary/terms.ts')).findTerms(request),

    async draftItem({ text, answer, question, kind }: Place & { question: string; kind: Kind }, { signal }: Call) {
      const { draftItem } = await quizMaking();
      return host.withEngine((engine) => draftItem(engine, text, answer, question, kind, signal));
    },

    async rewrite(
      { text, answer, seen, ...options }: Place & { seen: readonly string[] } & Omit<RewriteOptions, 'signal'>,
      { signal }: Call,
    ) {
      const { rewrite } = await quizMaking();
      return host.withEngine((engine) => rewrite(engine, text, answer, seen, { ...options, signal }));
    },

    async benchmark(request: BenchmarkRequest, { emit, signal }: Call<number>) {
      const { benchmark } = await import('../benchmark/benchmark.ts');
      return host.withEngine(({ reader }) => benchmark(reader, request, emit, signal));
    },

    async countStep(_: undefined) {
      const { countStep } = await import('../benchmark/gpu.ts');
      return host.withEngine(({ reader }) => countStep(reader));
    },
  };
}

export type GeneratorApi = ReturnType<typeof generatorApi>;
