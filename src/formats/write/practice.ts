/**
 * One HTML file that marks itself, with nothing to fetch. The questions are in its markup, so that a preview that runs
 * no script, as on a phone's mail, still shows them, with each answer under a fold.
 */

import { defaultInstructions, type Group, type Listed } from '../../worksheet/outline.ts';
import { answerOf, type MatchingQuestion } from '../../worksheet/question.ts';
import { ownChoices } from './games.ts';
import { marksText } from './handout.ts';
import { Markup, markup, withBold } from './markup.ts';
import { SCRIPT, STYLE } from './practice-assets.ts';
import { type Reading, readingNotes, readingsOf } from './readings.ts';
import { sentenceOf, type Writer } from './writer.ts';

export const writer: Writer = {
  notes: (outline, { withPassage }) => (withPassage ? readingNotes(outline) : []),
  write(outline, { withPassage }) {
    const { title, credit, groups, questions, instructions = defaultInstructions(questions) } = outline;
    return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p class="note">For practice. This page marks itself, and sends your answers nowhere.</p>
<p>${instructions}</p>${withPassage ? readingsOf(outline).map(reading) : ''}
<form autocomplete="off">${groups.filter((each) => each.questions.length > 0).map(group)}
<p id="score" role="status"></p>
<button>Mark my answers</button><button type="reset">Start again</button>
</form>${credit ? markup`\n<p class="note">Source: ${credit}</p>` : ''}
</main>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.source;
  },
};

function reading({ title, blocks }: Reading): Markup {
  const body = blocks.map(({ text, runs, number }) =>
    number ? markup`\n<p>${withBold(runs)}</p>` : markup`\n<h2>${text}</h2>`,
  );
  return markup`\n<article>${title && markup`<h2>${title}</h2>`}${body}\n</article>`;
}

function group({ section, bank, questions }: Group): Markup {
  return markup`${section?.title ? markup`\n<h2>${section.title}</h2>` : ''}
${section?.instructions ? markup`<p>${section.instructions}</p>` : ''}
${bank.length > 0 ? markup`<p class="bank">Word bank: ${bank.join(' / ')}</p>` : ''}${questions.map(question)}`;
}

/** For each of a question's fields, the values that are right. With none, the student checks it. */
function keyOf(asked: Listed): (readonly string[])[] {
  if (asked.kind === 'matching') return asked.order.map((pair) => [String(pair)]);
  if ('answers' in asked) return asked.answer ? [asked.answers] : [];
  const offered = ownChoices(asked);
  return offered ? [[String(offered.right)]] : [];
}

function question(asked: Listed): Markup {
  const answers =
    asked.kind === 'matching'
      ? asked.pairs.map(({ term, definition }) => markup`<p><b>${term}</b>: ${definition}</p>`)
      : markup`<p>Answer: <b>${answerOf(asked) || 'answers will vary'}</b></p>`;
  const sentence = sentenceOf(asked);
  return markup`
<fieldset data-key="${JSON.stringify(keyOf(asked))}" data-marks="${asked.item.marks}">
<legend>${asked.number ?? ''}. ${asked.prompt}${asked.marks === 1 ? '' : markup` <small>[${marksText(asked.marks)}]</small>`}</legend>
${fields(asked)}
<p class="result"></p>
<details><summary>Show the answer</summary>${answers}${sentence && markup`<blockquote>${sentence}</blockquote>`}</details>
</fieldset>`;
}

function fields(asked: Listed): Markup {
  const label = `Your answer to question ${asked.number}`;
  if (asked.kind === 'matching') return pairs(asked);
  if (asked.kind === 'open')
    return markup`<textarea rows="${Math.max(2, asked.lines)}" aria-label="${label}"></textarea>`;
  const radios = ownChoices(asked)?.choices.map(
    (choice, place) =>
      markup`<label><input type="radio" name="q${asked.number ?? ''}" value="${place}">${choice}</label>`,
  );
  return markup`${radios ?? markup`<input type="text" autocapitalize="off" spellcheck="false" aria-label="${label}">`}`;
}

function pairs({ pairs, order }: MatchingQuestion): Markup {
  const options = pairs.map(({ term }, pair) => markup`<option value="${pair}">${term}</option>`);
  const lists = order.map(
    (pair) =>
      markup`<label class="pair">${pairs[pair]?.definition ?? ''}<select><option value="">Choose a term</option>${options}</select></label>`,
  );
  return markup`${lists}`;
}
