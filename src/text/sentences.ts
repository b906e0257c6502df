/** Training splits sentences by the same rules, in Python, so they are kept to patterns and word lists. */

import { CITATION } from './clean.ts';
import { FUNCTION_WORDS } from './english.ts';
import { BULLET, paragraphs } from './paragraphs.ts';
import { type Span, textAt } from './span.ts';

const STOP = new RegExp(
  `[.?!…]["'”’)]{0,4}(?:[⁰¹²³⁴-⁹]{1,3}|(?: ?${CITATION}){0,20})(?=\\s+[^\\s\\p{Ll}])|[。？！]`,
  'gu',
);
/** How many characters on each side of a full stop are looked at. */
const CONTEXT = 40;

/** These always lead into what follows. */
const TITLE =
  /(?:^|\P{L})(?:(?:Mrs?|Ms|Dr|Prof|Gen|Capt|Lt|Col|Sgt|Rev|Sen|Gov|Pres|Mt)|(?:MRS?|DR|PROF|MT)|vs?|Vs|[Cc]f|[Ii]\.e|[Ee]\.g)$/u;
const BEFORE_A_NUMBER =
  /(?:^|\P{L})(?:nos?|figs?|eqs?|vol|ch|pp|ca|approx|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/iu;
/** "p. 12", "c. 1450", "b. 1770" and "d. 1827", unless the letter is a unit after a number. */
const LETTER_BEFORE_A_NUMBER = /(?<![\p{L}\d.]|\d )[bcdpr]$/u;
/** These may end a sentence too, and the next word tells. */
const SHORT_FORM = /(?:^|[^\p{L}\d])(?:\p{L}\.\p{L}|st|jr|sr|inc|co|corp|ltd|etc|al|ph\.d)$/iu;
/** Like function words, these open sentences and are nobody's name. */
const OPENER =
  /^(?:again|first|given|hence|i|indeed|instead|meanwhile|next|one|only|people|several|therefore|two|\p{L}{2,}(?:al|nt|ar|ate|ous)ly)$/u;

const LONE_CAPITAL = /(?:^|[\s("“‘[–—-])\p{Lu}$/u;
const LABELS = `vitamins?|hepatitis|influenza|war|part|act|book|chapter|section|appendix|annex|figure|table|diagram|graph
  |plan|option|type|group|class|grade|stage|phase|level|category|model|size|zone|letter|key|point|line|angle|side|axis|row
  |column|sample|tube|beaker|plant|object|substance|element|compound|solution|protein|factor|complex|photosystem|meiosis
  |[a-z]+phase|chromosome|allele|gene|generation|planet|exhibit|choice|hypothesis|station|country|firm|person`;
const RULERS = 'Henry|Charles|George|Edward|James|Louis|Philip|Leo|Pius|Ptolemy|Mehmed|Malcolm|Saturn';
/** What comes before a capital that names a thing, and so is no initial. */
const NAMING_CAPITAL = [
  new RegExp(String.raw`(?:^|\P{L})(?:${LABELS.replace(/\s/g, '')})[\s-].$`, 'iu'),
  new RegExp(String.raw`\p{L}\p{Ll}\sI$|(?:${RULERS})\s[VX]$`, 'u'),
  /(?:^|\s)\p{Lu},?\s(?:(?:and|or|to|than)\s)?.$/u,
  /(?:(?<!\d)(?!1\d{3}|20\d\d)\d+|illion|degrees)\s[ACFJKLMNTVW]$|[⁰¹²³⁴-⁹°=+×]\s.$/u,
];
/** After these a capital is more likely to open a name than to end a sentence. */
const INTRODUCES_NAME =
  /(?:^|\s)(?:by|with|and|to|from|of|for|that|said|says|wrote|[a-z]+(?:ist|ian|er|or|ent)|poet)\s.$/u;

/** Whether a capital and its full stop are an initial, as in "John F. Kennedy", and not as in "vitamin C. James Lind". */
function isInitial(before: string, after: string): boolean {
  if (NAMING_CAPITAL.some((pattern) => pattern.test(before))) return false;
  if (/^\s+\p{Lu}\./u.test(after)) return true;
  if (opensSentence(after) || !/^\s+\p{Lu}/u.test(after)) return false;
  const followsOrdinaryWord = /(?:^|\s)\p{Ll}+\s.$/u.test(before) && !INTRODUCES_NAME.test(before);
  const precedesPlural = /^\s+\p{L}+s\s\p{Ll}/u.test(after);
  return !(followsOrdinaryWord && precedesPlural);
}

function opensSentence(after: string): boolean {
  const word = /^\s+(\p{L}+)(?![.\p{L}])/u.exec(after)?.[1]?.toLowerCase() ?? '';
  return FUNCTION_WORDS.has(word) || OPENER.test(word);
}

function endsSentence(before: string, after: string): boolean {
  if (TITLE.test(before)) return false;
  if (/^\s+\d/.test(after) && (BEFORE_A_NUMBER.test(before) || LETTER_BEFORE_A_NUMBER.test(before))) return false;
  if (LONE_CAPITAL.test(before)) return !isInitial(before, after);
  return !SHORT_FORM.test(before) || opensSentence(after);
}

/** The sentences of one paragraph, without its bullet. */
export function sentencesIn(text: string, paragraph: Span): Span[] {
  const body = textAt(text, paragraph);
  const found: Span[] = [];
  let start = BULLET.exec(body)?.[0].length ?? 0;
  const endAt = (end: number): void => {
    const indent = body.slice(start, end).search(/\S/);
    if (indent >= 0) found.push({ start: paragraph.start + start + indent, end: paragraph.start + end });
    start = Math.max(start, end);
  };
  for (const { index, 0: stop } of body.matchAll(STOP)) {
    const end = index + stop.length;
    const before = body.slice(Math.max(0, index - CONTEXT), index);
    if (stop !== '.' || endsSentence(before, body.slice(end, end + CONTEXT))) endAt(end);
  }
  endAt(body.length);
  return found;
}

/** A heading or a list item is a sentence of its own. */
export function sentences(text: string, within?: Span): Span[] {
  return paragraphs(text, within).flatMap((paragraph) => sentencesIn(text, paragraph));
}
