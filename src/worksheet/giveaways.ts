/** Finds the questions whose words show an answer. It runs on every edit, so it looks answers up by their first word. */

import { keyWords } from '../english/words.ts';
import type { Listed } from './outline.ts';
import { answerOf } from './question.ts';
import type { Item } from './worksheet.ts';

interface Words {
  readonly prompt: readonly string[];
  readonly answer: readonly string[];
}

const known = new WeakMap<Item, Words>();

function wordsIn(question: Listed): Words {
  // A word bank shows its answers on purpose, and the others have none that a phrase could give away.
  const hasSecret = question.kind === 'short' || question.kind === 'blank' || question.kind === 'choice';
  const words = known.get(question.item) ?? {
    prompt: keyWords(question.prompt),
    answer: hasSecret ? keyWords(answerOf(question)) : [],
  };
  known.set(question.item, words);
  return words;
}

/** For each item's id, the numbers of the questions whose answers it shows, its own among them. */
export function giveaways(questions: readonly Listed[]): Map<string, number[]> {
  const byFirstWord = new Map<string, Listed[]>();
  for (const question of questions) {
    const [first] = wordsIn(question).answer;
    if (first === undefined || question.problem || question.bank.length > 0) continue;
    if (!byFirstWord.get(first)?.push(question)) byFirstWord.set(first, [question]);
  }
  const found = new Map<string, number[]>();
  for (const question of questions) {
    const { prompt } = wordsIn(question);
    const shown = prompt.flatMap((word, at) =>
      (byFirstWord.get(word) ?? []).filter((other) =>
        wordsIn(other).answer.every((each, n) => each === prompt[at + n]),
      ),
    );
    const numbers = [...new Set(shown.flatMap(({ number }) => number ?? []))].sort((a, b) => a - b);
    if (numbers.length > 0) found.set(question.item.id, numbers);
  }
  return found;
}
