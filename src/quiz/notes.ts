/** What the teacher is told when a quiz is not all that was asked for. */

import { counted } from '../text/counts.ts';
import type { Tally } from './maker.ts';
import type { QuizOptions } from './request.ts';
import type { Attempt } from './sheet.ts';
import type { TeacherTerm } from './teacher-terms.ts';

export interface Outcome {
  readonly made: readonly Attempt[];
  /** How many were to need two sentences. */
  readonly twoSentences: number;
  readonly hasProse: boolean;
  readonly tally: Tally;
  readonly teacherTerms: readonly TeacherTerm[];
}

function whyFewer({ existing, twoSentenceShare, kind }: QuizOptions, { hasProse, tally }: Outcome): string {
  if (!hasProse)
    return 'The text has no full sentences to ask about, outside headings, captions, references and exercises.';
  if (twoSentenceShare === 1) return 'No others that need two sentences passed the checks.';
  const { failedChecks, lackedChoices, gaveUp } = tally;
  const others = existing.length ? 'a question on the worksheet' : 'another question';
  const lesser = kind === 'blank' ? 'are not key terms that their sentence determines' : 'are minor';
  return [
    !gaveUp && `The text holds no more: its other answers ${lesser}, would repeat ${others} or would give one away.`,
    failedChecks > 0 && `For ${counted(failedChecks, 'answer')}, no question passed the checks.`,
    lackedChoices > 0 &&
      `${counted(lackedChoices, 'answer')} had too few good wrong choices, so another kind of quiz may give more.`,
    gaveUp && 'You can highlight an answer to add your own.',
  ]
    .filter(Boolean)
    .join(' ');
}

function termNotes({ count }: QuizOptions, { made, teacherTerms }: Outcome): string[] {
  const left = teacherTerms.filter(({ key }) => made.every(({ answer }) => answer.key !== key));
  const isFull = teacherTerms.length - left.length === count;
  const note = (opening: string, terms: readonly TeacherTerm[]): string[] =>
    terms.length > 0 ? [`${opening}: ${terms.map(({ term }) => `“${term}”`).join(', ')}.`] : [];
  return [
    ...note(
      'Not found in the sentences that the quiz draws on',
      left.filter(({ isFound }) => !isFound),
    ),
    ...note(
      isFull ? 'The quiz had no room for' : 'No question that passes the checks and gives no other away was found for',
      left.filter(({ isFound }) => isFound),
    ),
  ];
}

export function closingNotes(options: QuizOptions, outcome: Outcome): string[] {
  const { made, twoSentences } = outcome;
  const notes: string[] = [];
  if (made.length < options.count) {
    notes.push(`Made ${made.length} of ${counted(options.count, 'question')}. ${whyFewer(options, outcome)}`);
  }
  const paired = made.filter(({ second }) => second).length;
  if (made.length > paired && paired < twoSentences) {
    notes.push(
      `Of the ${counted(twoSentences, 'question')} that should need two sentences, ${paired} passed the checks.`,
    );
  }
  return [...notes, ...termNotes(options, outcome)];
}
