/** How many of a paragraph's first suggestions are answers that people asked about. */

import { AGREEMENT } from '../../question/check.ts';
import type { Engine } from '../../question/engine.ts';
import { wordF1 } from '../../text/english.ts';
import { textAt } from '../../text/span.ts';
import type { Example } from './dataset.ts';

const SUGGESTIONS = 5;

export async function scoreSuggestions(engine: Engine, examples: readonly Example[], every: number): Promise<string> {
  const answers = new Map<string, string[]>();
  for (const { context, accepted } of examples) answers.set(context, [...(answers.get(context) ?? []), ...accepted]);
  const paragraphs = [...answers].filter((_, i) => i % every === 0);
  const matches: boolean[] = [];
  for (const [context, given] of paragraphs) {
    for (const suggestion of await engine.suggest(context, { count: SUGGESTIONS })) {
      matches.push(given.some((answer) => wordF1(textAt(context, suggestion), answer) >= AGREEMENT));
    }
  }
  const matched = matches.filter(Boolean).length;
  const share = ((100 * matched) / Math.max(1, matches.length)).toFixed(1);
  return `${matched} of ${matches.length} suggestions (${share}%) match a person's answer, in ${paragraphs.length} paragraphs.`;
}
