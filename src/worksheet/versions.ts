/** The versions of a paper. A is the worksheet as the editor shows it, and the others are shuffled from it. */

import { type Random, shuffled } from '../decode/random.ts';
import { evenPlaces, hasFixedOrder, letter, seededBy, unmatchedOrder } from './letters.ts';
import { type Group, type Listed, questionsIn } from './outline.ts';
import type { ChoiceQuestion } from './question.ts';

export const MOST_VERSIONS = 4;
const SUPPORT_CHOICES = 3;

function isMovable(question: Listed): question is Listed & ChoiceQuestion {
  return question.kind === 'choice' && !hasFixedOrder(question.choices);
}

/** Deals the choices afresh, keeping at most `most` of each question's. */
function withChoicesDealt(groups: readonly Group[], most: number, random: Random): Group[] {
  const movable = questionsIn(groups).filter(isMovable);
  const places = evenPlaces(
    movable.map(({ choices }) => Math.min(most, choices.length)),
    random,
  );
  const dealt = (question: Listed): Listed => {
    if (!isMovable(question)) return question;
    const right = places[movable.indexOf(question)] ?? 0;
    const wrong = shuffled(question.choices.toSpliced(question.right, 1).slice(0, most - 1), random);
    return { ...question, right, choices: wrong.toSpliced(right, 0, question.choices[question.right] ?? '') };
  };
  return groups.map((group) => ({ ...group, questions: group.questions.map(dealt) }));
}

/** Questions stay in their sections. Each version turns one shuffled ring by a different step, so no two agree. */
function reordered(groups: readonly Group[], version: number, seed: string): Group[] {
  const random = seededBy(`${seed} ${letter(version)} pairs`);
  let count = 0;
  return groups.map((group) => {
    const { questions } = group;
    const ring = shuffled(questions, seededBy(`${seed} ${group.section?.id}`));
    const moved = questions.map((question) => ring[(ring.indexOf(question) + version) % ring.length] ?? question);
    const numbered = moved.map((question): Listed => {
      const number = ++count;
      if (question.kind !== 'matching') return { ...question, number };
      const pairs = shuffled(question.pairs, random);
      return { ...question, number, pairs, order: unmatchedOrder(pairs.length, random) };
    });
    return { ...group, questions: numbered };
  });
}

/** `version` counts from 0. The same `seed` gives the same version. A support version has three choices. */
export function versionOf(groups: readonly Group[], version: number, support: boolean, seed: string): readonly Group[] {
  const ordered = version === 0 ? groups : reordered(groups, version, seed);
  if (version === 0 && !support) return ordered;
  const most = support ? SUPPORT_CHOICES : Number.POSITIVE_INFINITY;
  return withChoicesDealt(ordered, most, seededBy(`${seed} ${letter(version)}`));
}
