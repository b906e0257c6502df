/** T5-small with beam 4, in PyTorch and under @xenova/transformers, taking turns with the app on the same cores. */

import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Browser } from '@playwright/test';
import { median } from '../src/benchmark/median.ts';
import { ANSWER, PASSAGE } from '../src/benchmark/passage.ts';
import { readPack } from '../src/model/pack/node.ts';
import { vocabularyOf } from '../src/model/pack/pack.ts';
import { TIMED_LENGTH } from '../src/model/probe.ts';
import { Tokenizer } from '../src/text/tokenizer.ts';
import { windowAround } from '../src/text/window.ts';
import { generatorOf, newTab, openApp, type Site, serve } from './browser.ts';
import { SETTINGS, targetIn, timeAsking } from './speed.ts';

const FOLDER = 'bench/peers';
const PYTHON = process.env.ASKWRIGHT_PEERS_PYTHON ?? `${FOLDER}/.venv/bin/python`;
const OPTIONS = { num_beams: 4, min_new_tokens: TIMED_LENGTH, max_new_tokens: TIMED_LENGTH };

interface Peer {
  generate(text: string): Promise<{ ms: number; tokens: number }>;
  close(): unknown;
}

export function peersInstalled(): boolean {
  return [PYTHON, `${FOLDER}/node_modules`, `${FOLDER}/models`].every((path) => existsSync(path));
}

function inPyTorch(): Peer {
  const python = spawn(PYTHON, [`${FOLDER}/t5.py`], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(python.stdout)[Symbol.asyncIterator]();
  return {
    async generate(text) {
      python.stdin.write(`${JSON.stringify({ text, options: OPTIONS })}\n`);
      const { done, value } = await lines.next();
      if (done) throw new Error('The PyTorch peer stopped.');
      return JSON.parse(value);
    },
    close: () => python.stdin.end(),
  };
}

async function inXenova(browser: Browser): Promise<Peer> {
  const site = await serve(FOLDER);
  const page = await newTab(browser);
  await page.goto(`${site.url}package.json`);
  const loaded = await page.evaluateHandle(async (dist) => {
    const { env, AutoModelForSeq2SeqLM, AutoTokenizer } = await import(`${dist}transformers.min.js`);
    Object.assign(env, { allowRemoteModels: false, localModelPath: '/models/', useBrowserCache: false });
    env.backends.onnx.wasm.wasmPaths = dist;
    const tokenizer = await AutoTokenizer.from_pretrained('t5-small');
    return { tokenizer, model: await AutoModelForSeq2SeqLM.from_pretrained('t5-small') };
  }, `${site.url}node_modules/@xenova/transformers/dist/`);
  return {
    generate: (text) =>
      loaded.evaluate(
        async ({ tokenizer, model }, { text, options }) => {
          const start = performance.now();
          const output = await model.generate(tokenizer(text).input_ids, options);
          tokenizer.batch_decode(output);
          return { ms: performance.now() - start, tokens: output[0].length - 1 };
        },
        { text, options: OPTIONS },
      ),
    close: () => page.close().finally(site.close),
  };
}

/** The window that the app reads, marked as lmqg marks it. */
async function prompt(): Promise<string> {
  const pack = await readPack();
  const { tokens } = windowAround(new Tokenizer(vocabularyOf(pack)), PASSAGE, ANSWER, pack.manifest.limits);
  const cuts = [tokens[0]?.start, ANSWER.start, ANSWER.end, tokens.at(-1)?.end];
  return `generate question: ${[0, 1, 2].map((i) => PASSAGE.slice(cuts[i], cuts[i + 1]).trim()).join(' <hl> ')}`;
}

export async function peers(browser: Browser, site: Site, runs: number) {
  const text = await prompt();
  const page = await openApp(browser, site);
  const generator = await generatorOf(page);
  const others = { xenova: await inXenova(browser), pytorch: inPyTorch() };
  const times = { askwright: [] as number[], pytorch: [] as number[], xenova: [] as number[] };
  try {
    for (let run = 0; run <= runs; run++) {
      times.askwright.push(await generator.evaluate(timeAsking, { target: targetIn(1, run), settings: SETTINGS }));
      for (const name of ['pytorch', 'xenova'] as const) {
        const { ms, tokens } = await others[name].generate(text);
        if (tokens !== TIMED_LENGTH) throw new Error(`The ${name} peer wrote ${tokens} tokens, not ${TIMED_LENGTH}.`);
        times[name].push(ms);
      }
    }
  } finally {
    await Promise.all([page.close(), others.pytorch.close(), others.xenova.close()]);
  }
  // The first run warms each of them up.
  const of = (name: keyof typeof times): number => median(times[name].slice(1));
  return {
    pytorch_t5_speedup: of('pytorch') / of('askwright'),
    xenova_t5_speedup: of('xenova') / of('askwright'),
    peers_ms: { askwright: of('askwright'), pytorch_t5: of('pytorch'), xenova_t5: of('xenova') },
  };
}
