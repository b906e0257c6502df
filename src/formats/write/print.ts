/** The student's sheets and their keys as one HTML document, with no script, for the browser to print. */

import { letter } from '../../worksheet/letters.ts';
import type { Group, Listed } from '../../worksheet/outline.ts';
import type { MatchingQuestion } from '../../worksheet/question.ts';
import {
  answerLines,
  type GlossaryPart,
  handoutNotes,
  type KeyPart,
  marksText,
  matchingRows,
  type Part,
  partsOf,
  printedPrompt,
  type SheetPart,
} from './handout.ts';
import { Markup, markup, withBold } from './markup.ts';
import type { Block, Reading } from './readings.ts';
import type { Outline, WriteOptions, Writer } from './writer.ts';

/** In millimetres. */
export const PAPERS = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } } as const;
export const MARGINS = { block: 18, inline: 20 } as const;

// Rules are borders, which print when backgrounds do not. With a break before a section and not after it, Firefox
// prints a blank page between two that are in a shadow root.
export const PAPER_STYLE = `
section { color: #000; font: 11.5pt/1.4 Calibri, Carlito, "Helvetica Neue", Arial, sans-serif; overflow-wrap: anywhere; }
section.large { font: 16pt/1.5 Arial, "Helvetica Neue", sans-serif; }
section:not(:last-of-type) { break-after: page; }
h1, h2, h3 { line-height: 1.2; break-after: avoid; }
h1 { font-size: 1.7em; margin: 0; }
h2 { font-size: 1.2em; margin: 1.2em 0 0.3em; }
h3 { font-size: 1em; margin: 0.9em 0 0.25em; }
p { margin: 0; white-space: pre-line; }
header { display: flex; align-items: baseline; justify-content: space-between; gap: 1em; margin-bottom: 0.5em; }
.label { flex: none; padding: 0.1em 0.5em; border: 1pt solid; font-weight: bold; }
.student { display: flex; gap: 0.5em; margin: 0.7em 0 1.5em; white-space: nowrap; }
.student span { flex: 1; border-bottom: 0.75pt solid; margin-right: 0.5em; }
.student span:first-of-type { flex: 3; }
.instructions { font-style: italic; margin-bottom: 0.6em; break-after: avoid; }
.large .instructions { font-style: normal; }
article p { margin-bottom: 0.6em; }
article .numbered { padding-left: 2.2em; }
article .numbered b { float: left; margin-left: -2.75em; font-size: 0.8em; line-height: 1.85; }
ol { margin: 0; padding-left: 2.2em; }
.questions > li, .key > li { break-inside: avoid; margin-top: 1em; padding-left: 0.25em; }
.questions > li::marker, .key > li::marker { font-weight: bold; }
.remark { color: #333; font-size: 0.85em; white-space: nowrap; }
.questions > li > p { position: relative; }
.questions > li > p:has(.marks) { padding-right: 4.6em; }
.marks { position: absolute; top: 0.15em; right: 0; }
.line { height: 2.1em; border-bottom: 0.5pt solid #555; break-inside: avoid; }
.blank p { line-height: 1.9; }
.choices { padding-left: 1.7em; }
.choices li { margin-top: 0.25em; padding-left: 0.25em; white-space: pre-line; }
.verdict { margin-top: 0.3em; }
.verdict span { display: inline-block; width: 0.8em; height: 0.8em; margin: 0 0.4em -0.05em 0; border: 0.75pt solid; }
.verdict span + span { margin-left: 2em; }
.bank { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.2em 2em; margin: 0.6em 0 0; padding: 0.5em 1em; border: 0.75pt solid; list-style: none; break-inside: avoid; break-after: avoid; }
table { width: 100%; border-collapse: collapse; font: inherit; }
tr { break-inside: avoid; }
td, th { padding: 0.45em 0.6em 0 0; text-align: left; vertical-align: top; }
.pairs td:nth-child(odd) { width: 1%; white-space: nowrap; }
.pairs td:nth-child(2) { width: 28%; }
.glossary :is(td, th) { padding-block: 0.5em; border-bottom: 0.5pt solid #999; }
.glossary th { width: 28%; }
.key > li { margin-top: 0.7em; }
.aside { color: #333; font-size: 0.87em; }
.credit { margin-top: 1.2em; }
`;

/** A page of one of several versions names it at its foot, since the pages of a pile get parted. */
export function pageRules(parts: readonly Part[], paper: WriteOptions['paper']): string {
  const foot = (content: string): string => `@bottom-center { content: ${content}; font: 9pt sans-serif; }`;
  const named = parts.map(({ label }, n) => `@page part${n} { ${foot(label ? `"${label}"` : 'counter(page)')} }`);
  const size = paper ? `size: ${paper}; ` : '';
  return `@page { ${size}margin: ${MARGINS.block}mm ${MARGINS.inline}mm; @top-center { content: ""; } }\n${named.join('\n')}`;
}

export function paperBody(parts: readonly Part[], { support }: WriteOptions): Markup {
  const sections = parts.map((part, n) => {
    const size = support && part.type !== 'key' ? 'large' : '';
    const contents = part.type === 'sheet' ? sheet(part) : part.type === 'key' ? key(part) : glossary(part);
    return markup`\n<section class="${size}" style="page: part${n}">${contents}\n</section>`;
  });
  return markup`${sections}`;
}

function document(outline: Outline, options: WriteOptions): string {
  const parts = partsOf(outline, options);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${outline.title}</title>
<style>${new Markup(pageRules(parts, options.paper) + PAPER_STYLE)}html { background: #fff; }
body { margin: 0; }
@media screen { body { max-width: 170mm; margin: 2rem auto; padding: 0 1rem; } section + section { margin-top: 4rem; } }
</style>
</head>
<body>${paperBody(parts, options)}
</body>
</html>
`.source;
}

export const writer: Writer = { notes: handoutNotes, write: document };

function heading({ title, label }: Part): Markup {
  return markup`\n<header><h1>${title}</h1>${label && markup`<span class="label">${label}</span>`}</header>`;
}

function sheet(part: SheetPart): Markup {
  const { instructions, total, readings, groups, credit } = part;
  const score = total === undefined ? '' : markup`Marks<span></span>/ ${total}`;
  const source = credit && markup`\n<p class="aside credit">${credit}</p>`;
  const needsHeading = readings.length > 0 && !groups[0]?.section?.title;
  return markup`
<p class="student">Name<span></span>Class<span></span>Date<span></span>${score}</p>${heading(part)}
${instructions && markup`<p class="instructions">${instructions}</p>`}${readings.map((each) => reading(each, part))}
${readings.length > 0 ? source : ''}${needsHeading ? markup`<h2>Questions</h2>` : ''}
${groups.map((each) => group(each, part))}${readings.length > 0 ? '' : source}`;
}

function reading({ title, blocks }: Reading, { numbersParagraphs }: SheetPart): Markup {
  const block = ({ text, runs, number, depth = 0 }: Block): Markup => {
    if (number === undefined) return markup`\n<h3>${text}</h3>`;
    const line = withBold(runs);
    const words = depth > 0 ? markup`<span style="display: block; margin-left: ${1.5 * depth}em">${line}</span>` : line;
    return numbersParagraphs ? markup`\n<p class="numbered"><b>${number} </b>${words}</p>` : markup`\n<p>${words}</p>`;
  };
  return markup`\n<article>${title && markup`<h2>${title}</h2>`}${blocks.map(block)}\n</article>`;
}

function group({ section, bank, questions }: Group, part: SheetPart): Markup {
  const words = bank.map((word) => markup`<li>${word}</li>`);
  return markup`${section?.title ? markup`\n<h2>${section.title}</h2>` : ''}
${section?.instructions ? markup`<p class="instructions">${section.instructions}</p>` : ''}
${words.length > 0 ? markup`<ul class="bank" aria-label="Word bank">${words}</ul>` : ''}
<ol class="questions" start="${questions[0]?.number ?? 1}">${questions.map((each) => question(each, part))}
</ol>`;
}

function question(asked: Listed, part: SheetPart): Markup {
  const { whereToLook, marks } = part.remarksOn(asked);
  const hint = whereToLook && markup` <span class="remark">${whereToLook}</span>`;
  const remarks = markup`${hint}${marks && markup` <span class="remark marks">${marks}</span>`}`;
  return markup`\n<li class="${asked.kind}"><p>${printedPrompt(asked)}${remarks}</p>${answerSpace(asked)}</li>`;
}

function answerSpace(asked: Listed): Markup {
  if (asked.kind === 'matching') return pairs(asked);
  if (asked.kind === 'truefalse') return markup`<p class="verdict"><span></span>True <span></span>False</p>`;
  if (asked.kind === 'choice') {
    return markup`<ol class="choices" type="A">${asked.choices.map((text) => markup`<li>${text}</li>`)}</ol>`;
  }
  return markup`${Array.from({ length: answerLines(asked) }, () => markup`<div class="line"></div>`)}`;
}

function pairs(asked: MatchingQuestion): Markup {
  const rows = matchingRows(asked).map(
    ({ term, definition }, row) =>
      markup`\n<tr><td>____</td><td>${term}</td><td>${letter(row)}.</td><td>${definition}</td></tr>`,
  );
  return markup`<table class="pairs">${rows}\n</table>`;
}

function key(part: KeyPart): Markup {
  const entries = part.entries.map(
    ({ answer, asides }) =>
      markup`\n<li><p><strong>${answer}</strong></p>${asides.map((text) => markup`<p class="aside">${text}</p>`)}</li>`,
  );
  const total = part.total === undefined ? '' : markup`\n<p>Total: ${marksText(part.total)}</p>`;
  return markup`${heading(part)}${total}\n<ol class="key">${entries}\n</ol>`;
}

function glossary(part: GlossaryPart): Markup {
  const rows = part.pairs.map(
    ({ term, definition }) => markup`\n<tr><th scope="row">${term}</th><td>${definition}</td></tr>`,
  );
  return markup`${heading(part)}\n<table class="glossary">${rows}\n</table>`;
}
