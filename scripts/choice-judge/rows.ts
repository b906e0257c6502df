/** Turns rated choices into the rows that `askwright-training feed-forward` learns from. */

import { seeded, shuffled } from '../../src/decode/random.ts';
import type { Features } from '../../src/model/feed-forward.ts';
import { type Candidate, shown } from '../../src/quiz/choices/candidate.ts';
import { featuresFor } from '../../src/quiz/choices/features.ts';
import type { Knowledge } from '../../src/quiz/choices/knowledge.ts';
import { propose } from '../../src/quiz/choices/propose.ts';
import { type Setting, settingOf } from '../../src/quiz/choices/setting.ts';
import { keyOf } from '../../src/quiz/choices/term-bank.ts';
import { hashedRandom } from '../../src/quiz/hashed-random.ts';
import { locate, settingFor } from '../../src/quiz/spare-choices.ts';
import { fingerprintOf, type Rated } from './lists.ts';
import { type Sections, sectionOf } from './sections.ts';

const HELD_OUT = 0.15;
/** The judge also rates choices before there is a question, and with no passage. These shares of the rows teach that. */
const [NO_QUESTION, NO_PASSAGE] = [0.25, 0.1];
const PLAUSIBLE: Record<string, number> = { P: 1, W: 0.7, S: 0, R: 0 };

/** About this share of the proposals that a textbook's author did not pick are plausible all the same. */
const UNPICKED = 0.2;

/** A textbook's own multiple-choice question. */
export interface Exercise {
  readonly id: string;
  readonly question: string;
  readonly answer: string;
  readonly wrong: readonly string[];
}

interface Row {
  readonly features: Features;
  readonly targets: { readonly plausible: number; readonly right?: number };
  readonly heldOut: boolean;
}

const isHeldOut = (id: string): boolean => hashedRandom(0, sectionOf(id)) < HELD_OUT;

function rounded(features: Features): Features {
  const present = Object.entries(features).filter(([, value]) => value !== 0);
  return Object.fromEntries(present.map(([name, value]) => [name, Number(value.toFixed(3))]));
}

/** A rated choice that is no longer proposed makes no row. */
function rowsOf({ passage, ratings }: Rated, setting: Setting | undefined, question: string): Row[] {
  if (!setting || setting.form === 'number') return [];
  const describe = featuresFor(setting, question);
  return propose(setting, question).flatMap((candidate) => {
    const rating = ratings[fingerprintOf(shown(setting, candidate))];
    if (!rating) return [];
    const targets = { plausible: PLAUSIBLE[rating] ?? 0, right: Number(rating === 'R') };
    return {
      features: rounded(describe(candidate)),
      targets,
      heldOut: isHeldOut(passage),
    };
  });
}

export function ratedRows(rated: Rated, sections: Sections, knowledge: Knowledge): Row[] {
  const { passage, question } = rated;
  const setting = settingOf(sections.tagged(passage), sections.spanOf(rated), knowledge);
  const rows = rowsOf(rated, setting, question);
  const draw = hashedRandom(1, question);
  if (!setting || isHeldOut(passage)) return rows;
  if (draw < NO_QUESTION) rows.push(...rowsOf(rated, setting, ''));
  if (draw > 1 - NO_PASSAGE)
    rows.push(...rowsOf(rated, settingFor({ question, answer: setting.written }, knowledge), question));
  return rows;
}

/** The proposals that the author picked too, and as many others. A feature sets these rows apart from the rated ones. */
export function exerciseRows(
  { id, question, answer, wrong }: Exercise,
  sections: Sections,
  knowledge: Knowledge,
): Row[] {
  const tagged = sections.tagged(id);
  const span = isHeldOut(id) ? undefined : locate({ question, answer, text: tagged.text });
  const setting = span && settingOf(tagged, span, knowledge);
  if (!setting || setting.form === 'number') return [];
  const describe = featuresFor(setting, question);
  const row = (candidate: Candidate, targets: Row['targets']): Row => ({
    features: rounded({ ...describe(candidate), exercise: 1 }),
    targets,
    heldOut: false,
  });
  const proposals = propose(setting, question);
  const picked = proposals.filter(({ core }) => wrong.map(keyOf).includes(keyOf(core)));
  const others = shuffled(
    proposals.filter((candidate) => !picked.includes(candidate)),
    seeded(0),
  ).slice(0, picked.length);
  return [
    ...picked.map((each) => row(each, { plausible: 1, right: 0 })),
    ...others.map((each) => row(each, { plausible: UNPICKED })),
  ];
}
