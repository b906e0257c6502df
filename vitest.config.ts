import { defineConfig } from 'vitest/config';
import { OPTIMISE_LESS } from './tests/v8.ts';

const ALL = 'tests/**/*.test.ts';
/** They replace globals, or leave a runtime in a state that another file must not inherit. */
const ISOLATED = 'tests/{model,store,thesis,train,ui,worker}/**/*.test.ts';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    execArgv: [OPTIMISE_LESS],
    projects: [
      // These share a worker's modules, so that the model, the tagger and the parsers load and warm up once.
      {
        extends: true,
        test: { name: 'shared', include: [ALL], exclude: [ISOLATED], isolate: false, restoreMocks: true },
      },
      { extends: true, test: { name: 'isolated', include: [ISOLATED] } },
    ],
  },
});
