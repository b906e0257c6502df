import { openEngine } from '../src/cli/open-engine.ts';

let opened: ReturnType<typeof openEngine> | undefined;

/** The real model, opened once for all the test files that share a worker. */
export function shippedEngine() {
  opened ??= openEngine({ threads: 1 });
  return opened;
}

/** A text whose highlight is written «like this». */
export function marked(written) {
  const start = written.indexOf('«');
  return { text: written.replace(/[«»]/g, ''), span: { start, end: written.indexOf('»') - 1 } };
}

/** A candidate as the decoder would give it, for tests that must not depend on what the model writes. */
export function scripted(engine, question) {
  const pieces = engine.tokenizer.encode(question);
  const slots = pieces.map((_, step) => ({ text: '', step, probability: 1, given: false }));
  return { question, pieces, tokens: pieces.length, score: 0, logProbability: 0, slots };
}
