import type { Settings } from '../../decode/settings.ts';
import type { Slot } from '../../question/question.ts';
import type { Edit } from '../../store/draft.ts';
import { textAt } from '../../text/span.ts';
import type { Repertoire } from '../../worker/generator-host.ts';
import type { Edits } from '../passage/edits.ts';
import { messageOf, type Tone } from '../shared/notice.ts';
import type { Alternative } from './alternatives.ts';
import type { Phase, QuestionController } from './question-controller.ts';
import { type Verdict, verdictOf } from './verdict.ts';

const ALTERNATIVES = 3;

export interface Note {
  readonly tone: Tone;
  readonly message: string;
}

/** All that the question's panel shows. */
export interface QuestionView {
  readonly phase: Phase;
  readonly answer: string;
  readonly text: string;
  readonly edited: boolean;
  readonly verdict: Verdict | undefined;
  readonly awaitingVerdict: boolean;
  readonly slots: readonly Slot[] | undefined;
  readonly alternatives: readonly Alternative[];
  readonly edits: readonly Edit[];
  readonly writingAnother: boolean;
  readonly settings: Settings;
  readonly thumb: number;
  readonly lengths: readonly number[];
  readonly twoSentences: boolean;
  readonly second: string | undefined;
  readonly abilities: Repertoire;
  /** Warnings about the passage. */
  readonly notes: readonly string[];
  /** Why there is no question, or no other one. */
  readonly problem: Note | undefined;
}

export function questionView(
  questions: QuestionController,
  edits: Edits,
  abilities: Repertoire,
): QuestionView | undefined {
  const { inquiry, phase, text, settings, thumb } = questions;
  if (!inquiry) return undefined;
  const { target, overview } = inquiry;
  const verdictFor = (question: string) => verdictOf(inquiry.checkOf(question), target.text);
  const verdict = verdictFor(text);
  return {
    phase,
    answer: textAt(target.text, target.highlight),
    text,
    edited: edits.shown !== undefined,
    verdict,
    awaitingVerdict: abilities.answers && !verdict && text.trim() !== '' && !questions.error,
    slots: edits.shown ? undefined : questions.written?.slots,
    alternatives: questions.listed
      .filter(({ question }) => question !== text)
      .slice(0, ALTERNATIVES)
      .map((question) => ({ question, verdict: verdictFor(question.question) })),
    edits: edits.aside,
    writingAnother: questions.another === 'writing',
    settings,
    thumb,
    lengths: overview?.lengths ?? [],
    twoSentences: target.twoSentences,
    second: overview?.second && textAt(target.text, overview.second),
    abilities,
    notes: overview?.notes ?? [],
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
      ? 'No question here really needs both sentences. Try a different second sentence or length.'
      : 'No question fits these choices. Try another length, opening or answer.';
    return { tone: 'info', message };
  }
  if (another !== 'exhausted') return undefined;
  return { tone: 'info', message: 'The model found no other question. Try another length or opening.' };
}
