import type { Settings } from '../../decode/settings.ts';
import type { Slot } from '../../question/question.ts';
import type { Wording } from '../../store/draft.ts';
import { textAt } from '../../text/span.ts';
import type { Repertoire } from '../../worker/generator-host.ts';
import type { Wordings } from '../passage/wordings.ts';
import { messageOf, type Tone } from '../shared/notice.ts';
import type { Alternative } from './alternatives.ts';
import { keepableWords } from './keep.ts';
import type { LengthView } from './length-slider.ts';
import type { Phase, QuestionController } from './question-controller.ts';
import { type Verdict, verdictOf } from './verdict.ts';

export interface Note {
  readonly tone: Tone;
  readonly message: string;
}

/** All that the question's panel shows. */
export interface QuestionView {
  readonly phase: Phase;
  readonly answer: string;
  readonly text: string;
  /** Who wrote the question, if the teacher typed or chose it. */
  readonly by: Wording['by'] | undefined;
  readonly verdict: Verdict | undefined;
  readonly awaitingVerdict: boolean;
  readonly slots: readonly Slot[] | undefined;
  readonly alternatives: readonly Alternative[];
  /** The highlight's wordings that are not in view, newest first. */
  readonly wordings: readonly Wording[];
  readonly writingAnother: boolean;
  readonly settings: Settings;
  readonly length: LengthView;
  readonly twoSentences: boolean;
  readonly second: string | undefined;
  readonly abilities: Repertoire;
  /** Why there is no question, or no other one. */
  readonly problem: Note | undefined;
}

export function questionView(
  questions: QuestionController,
  wordings: Wordings,
  abilities: Repertoire,
): QuestionView | undefined {
  const { inquiry, phase, text, settings, thumb, tokens, pool, noneNear } = questions;
  if (!inquiry) return undefined;
  const { target, overview } = inquiry;
  const verdictFor = (question: string): Verdict | undefined => {
    const check = inquiry.checkOf(question);
    return check && verdictOf(check, target.text, target.highlight);
  };
  const verdict = verdictFor(text);
  const { shown, here } = wordings;
  return {
    phase,
    answer: textAt(target.text, target.highlight),
    text,
    by: shown?.by,
    verdict,
    awaitingVerdict: abilities.answers && !verdict && text.trim() !== '' && !questions.error,
    slots: questions.slots,
    alternatives: questions.alternatives.map((question) => ({ question, verdict: verdictFor(question.question) })),
    wordings: here.filter((wording) => wording !== shown).reverse(),
    writingAnother: questions.another === 'writing',
    settings,
    length: {
      thumb,
      longest: abilities.longest,
      auto: settings.length === 'auto',
      exact: questions.isExact,
      canSize: abilities.sized,
      canApproximate: abilities.free,
      words: keepableWords(text).length,
      tokens,
      pool,
      noneNear,
    },
    twoSentences: target.twoSentences,
    second: overview?.second && textAt(target.text, overview.second),
    abilities,
    problem: problemOf(questions),
  };
}

function problemOf({ inquiry, error, phase, listed, another }: QuestionController): Note | undefined {
  if (error) {
    const mendable = error instanceof Error && error.name === 'AskError';
    return { tone: mendable ? 'warn' : 'bad', message: messageOf(error) };
  }
  if (phase === 'done' && listed.length === 0) {
    const message = inquiry?.target.twoSentences
      ? 'No question here really needs both sentences. Try a suggested answer or another second sentence, or turn off “Join two facts”.'
      : 'No question fits these choices. Try another length, opening or answer.';
    return { tone: 'info', message };
  }
  if (another !== 'exhausted') return undefined;
  return { tone: 'info', message: 'The model found no other question. Try another length or opening.' };
}
