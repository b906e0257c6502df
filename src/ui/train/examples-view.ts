/** The loaded sources, and what became of each of their rows. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Example, LeftOut } from '../../formats/examples/example.ts';
import type { ExampleSource, Selection, SourcedExample } from '../../formats/examples/selection.ts';
import { counted } from '../../text/counts.ts';
import { textAt } from '../../text/span.ts';
import { FEWEST_EXAMPLES } from '../../train/settings.ts';
import { icon } from '../shared/icons.ts';
import { notice } from '../shared/notice.ts';
import type { ExamplesController } from './examples-controller.ts';

const MOST_SHOWN = 500;
const CONTEXT = 70;

export function examplesView(examples: ExamplesController): TemplateResult {
  const { sources, selection } = examples;
  return html`
    <ul class="loaded-sources" aria-label="Loaded sources">${sources.map((source) => sourceView(source, examples))}</ul>
    ${selection && !examples.checking ? selectionView(selection, examples) : nothing}
  `;
}

function sourceView(
  { name, examples: read, leftOut, notes }: ExampleSource,
  examples: ExamplesController,
): TemplateResult {
  return html`
    <li>
      <div>
        ${counted(read.length + leftOut.length, 'row')} from <strong>${name}</strong>
        ${notes.map((note) => html`<p class="hint">${note}</p>`)}
      </div>
      <button class="button quiet small" aria-label="Remove ${name}" @click=${() => examples.removeSource(name)}>Remove</button>
    </li>
  `;
}

function selectionView({ taken, removed, leftOut }: Selection, examples: ExamplesController): TemplateResult {
  const passages = new Set(taken.map(({ passage }) => passage)).size;
  const enough = taken.length >= FEWEST_EXAMPLES;
  const summary = html`<strong>${counted(taken.length, 'example')}</strong> about ${counted(passages, 'passage')}.
    ${enough ? nothing : `Training needs at least ${FEWEST_EXAMPLES}.`}`;
  return html`
    ${notice(enough ? 'good' : 'warn', summary)}
    ${taken.length > 0 ? exampleListing(taken, false, examples) : nothing}
    ${
      removed.length > 0
        ? html`<details>
            <summary><span class="badge">${removed.length.toLocaleString('en')} removed</span></summary>
            ${exampleListing(removed, true, examples)}
          </details>`
        : nothing
    }
    ${leftOutView(leftOut)}
  `;
}

function exampleListing(
  rows: readonly SourcedExample[],
  removed: boolean,
  examples: ExamplesController,
): TemplateResult {
  const action = removed ? 'Put back' : 'Remove';
  const row = (example: SourcedExample): TemplateResult => html`
    <tr>
      <td class="hint">${excerpt(example)}</td>
      <td>
        <div class="with-action">
          <span class="reading">${example.question}</span>
          <button class="button quiet small" title=${action} aria-label="${action} “${example.question}”"
            @click=${() => examples.setRemoved(example, !removed)}>${icon(removed ? 'undo' : 'close')}</button>
        </div>
      </td>
    </tr>
  `;
  const label = removed ? 'Examples that you removed' : 'Examples that were read';
  return listing(label, ['Passage and answer', 'Your question'], rows, row);
}

function leftOutView(leftOut: readonly LeftOut[]): TemplateResult | typeof nothing {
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
