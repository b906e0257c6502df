/** Gathers the candidates of every source. */

import { alsoRight } from './also-right.ts';
import { bankDefinitions, bankTerms } from './bank-definitions.ts';
import { bankPhrases } from './bank-phrases.ts';
import type { Candidate } from './candidate.ts';
import { fromBank } from './from-bank.ts';
import { fromText } from './from-text.ts';
import { longPhrases } from './long-phrases.ts';
import { otherDefinitions } from './other-definitions.ts';
import { OWNER, type Setting } from './setting.ts';
import { termDefined } from './statements.ts';
import { keyOf } from './term-bank.ts';

/** Each thing once, in its first source's wording, and none that a hard rule finds right. */
export function propose(setting: Setting, question: string): Candidate[] {
  const byKey = new Map<string, Candidate>();
  const defined = new Set<string | undefined>();
  const isDefinition = setting.form === 'noun' && setting.answer.words.length > 3 && termDefined(setting, question);
  // A bare term, or any other phrase, is no rival to a definition.
  const sources = isDefinition
    ? [otherDefinitions, bankDefinitions]
    : [fromBank, fromText, otherDefinitions, bankDefinitions, bankTerms, bankPhrases, longPhrases];
  for (const found of sources.flatMap((source) => source(setting, question))) {
    if (found.defines && defined.has(found.defines)) continue;
    defined.add(found.defines);
    const key = keyOf(found.core);
    const first = byKey.get(key);
    if (!first) byKey.set(key, found);
    else if (!first.mention && found.mention) byKey.set(key, { ...first, mention: found.mention });
  }
  const isBroken = ({ text }: Candidate): boolean =>
    /[()[\]“”"]/.test(text) || (OWNER.test(setting.lead) && OWNER.test(text.split(' ')[0] ?? ''));
  const isRight = alsoRight(setting, question);
  return [...byKey.values()].filter((candidate) => !isBroken(candidate) && !isRight(candidate.core));
}
