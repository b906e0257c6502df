import type { Word } from '../../english/tagged.ts';
import type { Source } from './seams.ts';

const BE = /^(?:is|are|was|were)$/;

/**
 * For "When was penicillin discovered?", the sentence "Fleming discovered penicillin in 1928" as "penicillin was
 * discovered in 1928". There is none unless the question's subject is the whole object, and the answer comes after it.
 */
export function inThePassive(source: Source, asked: readonly Word[], opening: number): Source | undefined {
  const be = asked[opening];
  const participle = asked.findIndex(({ part }, i) => i > opening + 1 && part === 'verb');
  const verb = asked[participle];
  if (!be || !verb || !BE.test(be.lower) || !/(?:ed|en|wn|[^aeiou]t|de)$/.test(verb.lower)) return undefined;
  const { words, from, to } = source;
  const subject = asked.slice(opening + 1, participle);
  const at = words.findIndex(
    ({ root }, i) => root === verb.root && subject.every((word, k) => words[i + 1 + k]?.root === word.root),
  );
  const end = at + 1 + subject.length;
  const next = words[end]?.lower ?? '';
  if (at < 1 || end > from || !/^(?:in|at|on|during|from|with|for)$/.test(next)) return undefined;
  const turned = [...words.slice(at + 1, end), be, verb, ...words.slice(end)];
  const shift = turned.length - words.length;
  return { words: turned, from: from + shift, to: to + shift };
}
