/** Finds the sentences that teach something, among a book's headings, captions, references and exercises. */

import { tidy } from '../text/clean.ts';
import { readsAsHeading } from '../text/outline.ts';
import type { ParsedText } from '../text/parsed-text.ts';
import { type Span, textAt } from '../text/span.ts';

const FEWEST_WORDS = 3;
const MOST_WORDS = 70;

const BACK_MATTER = new RegExp(
  `^[#\\d.\\s]*(?:chapter |section |selected |suggested |self[- ])?(?:${[
    'references?|bibliography|works cited|sources|(?:for )?further reading|(?:foot|end)notes|index',
    '(?:table of )?contents|acknowledge?ments|(?:learning )?objectives|answer key|answers|solutions',
    '(?:[\\w-]+ ){0,2}(?:questions|exercises?|problems)(?: (?:for|to|and|&) [\\w ]+)?',
    'review|quiz|test|homework|activit(?:y|ies)|assessment|practice|(?:check|test) your(?:self| \\w+)',
  ].join('|')})[\\d.:\\s]*$`,
  'i',
);
const CAPTION =
  /^[(*_]*(?:(?:Fig(?:ure|\.)?|FIG(?:URE|\.)?|Table|TABLE|Map|Photo|Image|Plate|Chart|Diagram|Exhibit) ?\d[\d.–-]*[a-z]?(?:[.:*]|\s+[\p{Lu}(–—|-]|$)|(?:[Ss]ource|[Cc]redit|Photo|Image|Caption)s?(?: \w+)?:|©|Copyright\b)/u;
const REFERENCE =
  /^\[\d+\]|^(?:\d+\.\s+)?\p{Lu}[\p{L}'’-]+, (?:\p{Lu}\.|\p{Lu}\p{Ll}+\.)|\b(?:doi:|ISBN|Ibid\b|pp?\. ?\d|Retrieved from)|https?:\/\/|\bwww\./u;
const TASK =
  /^(?:For (?:example|instance), (?:consider|imagine|suppose) |(?:Explain|Describe|Discuss|Define|Compare|Calculate|Identify|Write|Draw|Summari[sz]e|Choose|Consider|Imagine|Suppose|Give|Find|See|Watch|Visit|Click|Read) |(?:List|Name|State|Label|Match|Complete|Answer|Use) (?:the|a|an|two|three|four|five|each|all|your) |True or false|Fill in )/;
const LABELLED = /^(?:Exercise|Question|Problem|Activity|Q) ?\d/;
const POINTS_AWAY =
  /\b(?:Fig(?:ure|\.)?|Table) \d[\d.]* (?:shows|lists|gives|illustrates)|\b[Tt]his (?:chapter|section|book)\b|_{3}/;
const NUMBERED = /^\(?(?:\d+|[a-zA-Z])[.)]\s/;

interface Line {
  readonly span: Span;
  readonly text: string;
  readonly words: number;
}

function lineAt(text: string, span: Span): Line {
  const tidied = tidy(textAt(text, span));
  return { span, text: tidied, words: tidied.split(' ').length };
}

function isExercise({ text }: Line): boolean {
  return /\?["'”’)]*$/.test(text) || TASK.test(text) || LABELLED.test(text);
}

/** A list item need not be a whole sentence. */
function isStatement(line: Line, isItem: boolean): boolean {
  const letters = line.text.replace(/\P{L}/gu, '').length;
  if (line.words < FEWEST_WORDS || line.words > MOST_WORDS || letters < line.text.length / 2) return false;
  if (!isItem && readsAsHeading(line.text)) return false;
  return !isExercise(line) && !POINTS_AWAY.test(line.text) && !REFERENCE.test(line.text);
}

/** A caption, a reference or an exercise. `opening` is the paragraph's start, with its number or bullet. */
function isAside(opening: string, lines: readonly Line[]): boolean {
  const exercise = LABELLED.test(opening) || (NUMBERED.test(opening) && lines.some(isExercise));
  const option = /^\(?[a-eA-E][.)]\s/.test(opening);
  return exercise || option || CAPTION.test(opening) || REFERENCE.exec(opening)?.index === 0;
}

/** Whether the main text resumes here, after exercises or references. Without a heading it takes more to show that. */
function resumes(lines: readonly Line[], isItem: boolean, afterHeading: boolean): boolean {
  const first = lines.slice(0, 3);
  return first.every((line) => isStatement(line, isItem)) && (afterHeading || (!isItem && first.length === 3));
}

/** The sentences that a quiz may ask about, in order. */
export function proseSentences(parsed: ParsedText): Span[] {
  const { text, outline } = parsed;
  const kept: Span[] = [];
  let skipping = false;
  let afterHeading = false;
  for (const paragraph of parsed.paragraphs) {
    const opening = textAt(text, paragraph).slice(0, 80);
    const lines = parsed.sentencesOf(paragraph).map((span) => lineAt(text, span));
    const [first] = lines;
    const isItem = outline.items.has(paragraph);
    if (!first || isAside(opening, lines)) continue;
    if (outline.headings.has(paragraph) || (!isItem && lines.length === 1 && readsAsHeading(first.text))) {
      afterHeading = !BACK_MATTER.test(first.text);
      skipping ||= !afterHeading;
      continue;
    }
    if (skipping && resumes(lines, isItem, afterHeading)) skipping = false;
    afterHeading = false;
    if (!skipping) for (const line of lines) if (isStatement(line, isItem)) kept.push(line.span);
  }
  return kept.filter((sentence) => parsed.isComplete(sentence));
}
