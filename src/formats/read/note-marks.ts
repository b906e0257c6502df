/**
 * A raised number may be a power or a footnote's mark. Where the file does not say which, it is a mark only if the
 * document goes on to a note with that number. To keep a mark is untidy, but to drop a power changes a value.
 */

import { type Block, type Run, textOf } from './blocks.ts';

/** From the most like a mark to the least. */
const PLACES = ['after punctuation', 'after a word', 'after a quantity'] as const;

interface Candidate {
  readonly run: Run;
  readonly place: (typeof PLACES)[number];
}

const LABELS = /^\s*(?:\d{1,3}|[a-z*†‡])(?:\s?[,–-]\s?\d{1,3})*\s*$/;
const CITATION = /^\s*(?:\[[^\]]*\]\s*)+$/;
const NOTES_HEADING = /^\s*(?:(?:foot|end)?notes?|references?|sources|citations|works cited):?\s*$/i;
const QUANTITY =
  /(?:\d|\)|(?:^|\P{L})\p{L}{1,2}|met(?:re|er)s?|\b(?:inch(?:es)?|feet|foot|yards?|miles?|units?|sec(?:ond)?s?|min|mol|sin|cos|tan|cot|csc|log|radius|side|speed|velocity))$/iu;
const UNIT_WITH_STOP = /\b(?:ft|in|yds?|mi|sec|[ckm]?m)\.$/;
const ISOTOPE = /^\p{Lu}\p{Ll}?(?!\p{L})/u;

/** With more than this many of one number and no note between, they are powers. */
const MOST_CANDIDATES = 50;

/** The runs that are marks. */
export function findNoteMarks(blocks: readonly Block[]): Set<Run> {
  const marks = new Set<Run>();
  const waiting = new Map<string, Candidate[]>();
  /** How many blocks have followed a heading such as "Notes". */
  let underHeading: number | undefined;

  for (const block of blocks) {
    const text = textOf(block.runs);
    if (NOTES_HEADING.test(text)) underHeading = 0;
    else if (block.heading) underHeading = undefined;
    else if (underHeading !== undefined) underHeading++;

    for (const note of notesIn(block, text, underHeading)) {
      const found = choose(waiting.get(note.label) ?? [], note);
      for (const { run } of found) marks.add(run);
      if (note.run) marks.add(note.run);
      if (found.length > 0 || note.isCertain) waiting.delete(note.label);
    }
    block.runs.forEach((run, index) => {
      if (run.script !== 'raised') return;
      if (CITATION.test(run.text)) marks.add(run);
      if (index === 0 || !LABELS.test(run.text)) return;
      const label = /[^\s,–-]+/.exec(run.text)?.[0] ?? '';
      const place = placeOf(block.runs[index - 1]?.text ?? '', block.runs[index + 1]?.text ?? '');
      const candidates = waiting.get(label) ?? [];
      if (place && candidates.length < MOST_CANDIDATES) waiting.set(label, [...candidates, { run, place }]);
    });
  }
  return marks;
}

interface Note {
  readonly label: string;
  /** Its own raised number. */
  readonly run?: Run;
  /** Not so for a paragraph that only starts with a number, which may as well be a step or an exercise. */
  readonly isCertain: boolean;
}

function notesIn({ runs, isItem, isSmallPrint }: Block, text: string, underHeading: number | undefined): Note[] {
  const raised = runs.flatMap((run, index) => {
    const opensLine = index === 0 || runs[index - 1]?.text.endsWith('\n');
    if (!opensLine || run.script !== 'raised' || !LABELS.test(run.text)) return [];
    const next = runs[index + 1];
    const isNotation = !next || next.script || /^[/⁄]/.test(next.text) || ISOTOPE.test(next.text);
    const isEnglishWord = /^(?:A|An|It|To|Of|On|By) \p{Ll}|^(?:In|As|At|He) (?:the|a|\d)/u.test(next?.text ?? '');
    return isNotation && !isEnglishWord ? [] : [{ label: run.text.trim(), run, isCertain: true }];
  });
  if (raised.length > 0) return raised;
  const typed = /^\s*\[?(\d{1,3}|[*†‡])[\].)]?\s/.exec(text)?.[1];
  if (typed) return [{ label: typed, isCertain: Boolean(isSmallPrint || underHeading) }];
  return isItem && underHeading ? [{ label: String(underHeading), isCertain: true }] : [];
}

function placeOf(before: string, after: string): Candidate['place'] | undefined {
  const end = before.slice(-30);
  if (/^[\p{L}/⁄]/u.test(after) || /\d\s$|\n$/.test(end)) return undefined;
  if (UNIT_WITH_STOP.test(end)) return 'after a quantity';
  if (/[.,;:?!"”’]\s?$/.test(end)) return 'after punctuation';
  const isInFormula = /[=×+÷/]\s*\p{L}+$/u.test(end) || /^\s*[=×+÷/]/.test(after);
  return isInFormula || QUANTITY.test(end.trimEnd()) ? 'after a quantity' : 'after a word';
}

/** Which of the raised numbers before a note refer to it. */
function choose(candidates: readonly Candidate[], { label, isCertain }: Note): readonly Candidate[] {
  const place = PLACES.find((place) => candidates.some((candidate) => candidate.place === place));
  const best = candidates.filter((candidate) => candidate.place === place);
  const isUsualPower = label === '2' || label === '3';
  if (place === 'after punctuation' || (place === 'after a word' && !isUsualPower)) return best;
  return isCertain && best.length === 1 ? best : [];
}
