/** The student's sheet and the answer key as one HTML document, with no script, for the browser to print. */

import { choicesOf, type Item, promptOf, type Worksheet } from '../../worksheet/worksheet.ts';
import {
  alsoAccepted,
  answerLines,
  handoutNotes,
  instructions,
  OPEN_ANSWER,
  type Reading,
  readings,
  withWideGaps,
} from './handout.ts';
import { Markup, markup } from './markup.ts';
import { answerKeyOf, unaskable, type WriteOptions, type Writer } from './writer.ts';

// No paper size is set, so it suits A4 and Letter. Rules are borders, which print when backgrounds do not.
const STYLE = new Markup(`
@page { margin: 18mm 20mm; @top-center { content: ""; } @bottom-center { content: counter(page); font: 9pt sans-serif; } }
@media screen { body { max-width: 170mm; margin: 2rem auto; padding: 0 1rem; } section + section { margin-top: 4rem; } }
html { color: #000; background: #fff; font: 11.5pt/1.4 Calibri, Carlito, "Helvetica Neue", Arial, sans-serif; }
body { overflow-wrap: anywhere; }
section + section { break-before: page; }
h1, h2, h3 { line-height: 1.2; break-after: avoid; }
h1 { font-size: 20pt; margin: 0 0 6pt; }
h2 { font-size: 13.5pt; margin: 16pt 0 6pt; }
h3 { font-size: 11.5pt; margin: 10pt 0 3pt; }
p { margin: 0; white-space: pre-line; }
article p { margin-bottom: 7pt; }
.student { display: flex; gap: 6pt; margin: 8pt 0 18pt; }
.student span { flex: 1; border-bottom: 0.75pt solid; margin-right: 8pt; }
.student span:first-of-type { flex: 3; }
.instructions { font-style: italic; margin-bottom: 10pt; }
ol { margin: 0; padding-left: 26pt; }
.questions > li, .key > li { break-inside: avoid; margin-top: 12pt; padding-left: 3pt; }
.questions > li::marker, .key > li::marker { font-weight: bold; }
.line { height: 24pt; border-bottom: 0.5pt solid #555; }
.blank p { line-height: 1.9; }
.choices { padding-left: 20pt; }
.choices li { margin-top: 3pt; padding-left: 3pt; white-space: pre-line; }
.key > li { margin-top: 8pt; }
.aside { color: #444; font-size: 10pt; }
`);

export const writer: Writer = {
  objection: unaskable,
  notes: handoutNotes,
  write: (worksheet, options) =>
    markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${worksheet.title}</title>
<style>${STYLE}</style>
</head>
<body>${options.parts === 'key' ? '' : sheet(worksheet, options)}${options.parts === 'sheet' ? '' : key(worksheet)}
</body>
</html>
`.source,
};

function sheet(worksheet: Worksheet, options: WriteOptions): Markup {
  const texts = readings(worksheet, options);
  return markup`
<section>
<p class="student">Name<span></span>Class<span></span>Date<span></span></p>
<h1>${worksheet.title}</h1>
<p class="instructions">${instructions(worksheet, texts.length > 0)}</p>${texts.map(reading)}
${texts.length > 0 ? markup`<h2>Questions</h2>` : ''}
<ol class="questions">${worksheet.items.map(question)}
</ol>
</section>`;
}

function reading({ title, blocks }: Reading): Markup {
  const body = blocks.map(({ text, isHeading }) => (isHeading ? markup`\n<h3>${text}</h3>` : markup`\n<p>${text}</p>`));
  return markup`\n<article>${title ? markup`<h2>${title}</h2>` : ''}${body}\n</article>`;
}

function question(item: Item): Markup {
  const prompt = item.kind === 'blank' ? withWideGaps(item.cloze) : item.question;
  const choices = markup`<ol class="choices" type="A">${choicesOf(item).map((text) => markup`<li>${text}</li>`)}</ol>`;
  const lines = Array.from({ length: answerLines(item) }, () => markup`<div class="line"></div>`);
  return markup`\n<li class="${item.kind}"><p>${prompt}</p>${item.kind === 'choice' ? choices : lines}</li>`;
}

function key({ title, items }: Worksheet): Markup {
  const entries = items.map((item) => {
    const asides = [alsoAccepted(item), promptOf(item)]
      .filter(Boolean)
      .map((text) => markup`<p class="aside">${text}</p>`);
    return markup`\n<li><p><strong>${answerKeyOf(item) || OPEN_ANSWER}</strong></p>${asides}</li>`;
  });
  return markup`
<section>
<h1>Answer key: ${title}</h1>
<ol class="key">${entries}
</ol>
</section>`;
}
