/** Questions about held-out passages, before and after, side by side. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Run } from '../../store/checkpoints.ts';
import { excerpt } from './examples-view.ts';

export function comparison({ plan, questions, closed }: Run, working: boolean): TemplateResult {
  const after = questions?.after;
  const cell = (label: string, kind: string, question: string | undefined): TemplateResult => html`
    <div class=${kind}>
      <dt class="eyebrow">${label}</dt>
      <dd class=${question ? 'reading' : 'hint'}>${question || (question === '' ? 'No question' : working ? 'On its way…' : '–')}</dd>
    </div>
  `;
  return html`
    <div>
      <h3>Before and after</h3>
      <p class="hint">
        The model never trains on these passages. ${after && !closed ? `“After” is from step ${after.step}.` : nothing}
      </p>
    </div>
    <ul class="comparison">
      ${plan.samples.map(
        (sample, i) => html`
          <li>
            <p class="hint">${excerpt(sample)}</p>
            <dl>
              ${cell('Before', 'before', questions?.before[i])} ${cell('After', 'after', after?.questions[i])}
              ${cell('Yours', 'yours', sample.question)}
            </dl>
          </li>
        `,
      )}
    </ul>
  `;
}
