/** What was read, and what was left out and why. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Example, ExampleSet, LeftOut } from '../../formats/examples/example.ts';
import { textAt } from '../../text/span.ts';
import { FEWEST_EXAMPLES } from '../../train/settings.ts';
import { notice } from '../shared/notice.ts';
import { counted } from '../worksheet/words.ts';

const MOST_SHOWN = 500;
const CONTEXT = 70;

export function examplesView({ examples, leftOut, notes }: ExampleSet, source: string): TemplateResult {
  const passages = new Set(examples.map(({ passage }) => passage)).size;
  const enough = examples.length >= FEWEST_EXAMPLES;
  const summary = html`<strong>${counted(examples.length, 'example')}</strong> about ${counted(passages, 'passage')}, from
    ${source}. ${enough ? nothing : `Training needs at least ${FEWEST_EXAMPLES}.`}`;
  const row = (example: Example): TemplateResult =>
    html`<tr><td class="hint">${excerpt(example)}</td><td class="reading">${example.question}</td></tr>`;
  return html`
    ${notice(enough ? 'good' : 'warn', summary)}
    ${notes.map((note) => html`<p class="hint">${note}</p>`)}
    ${examples.length > 0 ? listing('Examples that were read', ['Passage and answer', 'Your question'], examples, row) : nothing}
    ${leftOutView(leftOut)}
  `;
}

export function leftOutView(leftOut: readonly LeftOut[]): TemplateResult | typeof nothing {
  if (leftOut.length === 0) return nothing;
  const row = ({ where, question, reason }: LeftOut): TemplateResult =>
    html`<tr><td><strong>${where}</strong> <span class="hint">${question}</span></td><td>${reason}</td></tr>`;
  return html`
    <details open>
      <summary><span class="badge warn">${leftOut.length.toLocaleString('en')} left out</span></summary>
      ${listing('Rows that were left out', ['Where', 'Why'], leftOut, row)}
    </details>
  `;
}

function listing<Row>(
  label: string,
  headings: string[],
  rows: readonly Row[],
  draw: (row: Row) => TemplateResult,
): TemplateResult {
  return html`
    <div class="listing" role="group" aria-label=${label} tabindex="0">
      <table>
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        <tbody>${rows.slice(0, MOST_SHOWN).map(draw)}</tbody>
      </table>
      ${rows.length > MOST_SHOWN ? html`<p class="hint">And ${(rows.length - MOST_SHOWN).toLocaleString('en')} more.</p>` : nothing}
    </div>
  `;
}

/** The answer, marked, between whole words of its passage. */
export function excerpt({ passage, answer }: Example): TemplateResult {
  const [from, to] = [answer.start - CONTEXT, answer.end + CONTEXT];
  const before = passage.slice(Math.max(0, from), answer.start);
  const after = passage.slice(answer.end, to);
  return html`${from > 0 ? before.replace(/^\S*/, '…') : before}<mark>${textAt(passage, answer)}</mark>${
    to < passage.length ? after.replace(/\S*$/, '…') : after
  }`;
}
