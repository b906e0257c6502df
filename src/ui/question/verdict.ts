/** The mark under a question, in a teacher's words. It is green only where the judge and the answer check both pass. */

import { html, type TemplateResult } from 'lit';
import type { Fault } from '../../model/model.ts';
import type { Check } from '../../question/question.ts';
import { type Span, textAt } from '../../text/span.ts';
import { icon } from '../shared/icons.ts';

export interface Verdict {
  readonly tone: 'good' | 'warn' | 'info';
  readonly label: string;
  /** What to look at. */
  readonly detail: string;
}

const FAULTS: Record<Fault, Omit<Verdict, 'tone'>> = {
  garbled: { label: 'Check the wording', detail: 'The grammar may be wrong, or a word missing.' },
  false: { label: 'Check the facts', detail: 'It may say something that the passage does not.' },
  mismatched: { label: 'Check that the answer fits', detail: 'It may ask for something else.' },
  vague: { label: 'May be unclear', detail: 'It may not stand alone, or may give its answer away.' },
  trivial: { label: 'May not be worth asking', detail: 'Try highlighting a whole name, term or fact.' },
};

const ICONS = { good: 'check', warn: 'warning', info: 'info' } as const;

export function verdictOf(check: Check, text: string, highlight: Span): Verdict {
  const found = textAt(text, check.found);
  const answered = `The model answered “${found}”`;
  if (check.approved)
    return { tone: 'good', label: 'Checked', detail: 'It leads to your answer, and no fault was found.' };
  // Another answer that can be pointed at says more than the judge's guess that there is one.
  const fault = check.passed || check.fault !== 'mismatched' ? check.fault : undefined;
  if (fault) return { tone: 'warn', ...FAULTS[fault] };
  if (check.passed)
    return { tone: 'info', label: 'Leads to your answer', detail: 'This model does not judge the wording.' };
  const wasUnsure = found === textAt(text, highlight);
  return {
    tone: 'warn',
    label: 'May have another answer',
    detail: `${answered}${wasUnsure ? ', but was unsure' : ''}.`,
  };
}

export function verdictBadge({ tone, label }: Verdict): TemplateResult {
  return html`<span class="badge ${tone}">${icon(ICONS[tone])}${label}</span>`;
}
