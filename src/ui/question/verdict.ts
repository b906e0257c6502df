import { html, nothing, type TemplateResult } from 'lit';
import type { Check } from '../../question/question.ts';
import { textAt } from '../../text/span.ts';
import { icon } from '../shared/icons.ts';

/** What came of answering a question from the passage. */
export interface Verdict {
  readonly passed: boolean;
  readonly found: string;
}

export function verdictOf(check: Check | undefined, text: string): Verdict | undefined {
  return check && { passed: check.passed, found: textAt(text, check.found) };
}

export function verdictWords({ passed }: Verdict): string {
  return passed ? 'Checked' : 'May have another answer';
}

export function verdictBadge(verdict: Verdict): TemplateResult {
  const tone = verdict.passed ? 'good' : 'warn';
  return html`<span class="badge ${tone}">${icon(verdict.passed ? 'check' : 'warning')}${verdictWords(verdict)}</span>`;
}

/** A failed check can still have found the answer, without being sure of it. */
export function verdictDetail({ passed, found }: Verdict, answer: string): string | typeof nothing {
  if (!found.trim()) return nothing;
  return `The model answered “${found}”${!passed && found === answer ? ', but was unsure' : ''}.`;
}
