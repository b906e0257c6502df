import type { Span } from '../../text/span.ts';
import type { Origin } from '../../worksheet/editor.ts';
import { relocator, type Source } from '../../worksheet/passages.ts';
import { confirmed } from './confirm.ts';

export interface Jump extends Source {
  readonly answer: Span;
}

/**
 * Where to show a question's answer: in the passage on the page if it can be found there, and otherwise in its own.
 * The teacher is asked first if that would replace a text that is not among those `kept`.
 */
export async function locate(
  { passage, answer }: Origin,
  onPage: Source,
  kept: readonly Source[],
): Promise<Jump | undefined> {
  const found = relocator(passage.text, onPage.text)(answer);
  if (found) return { title: onPage.title, text: onPage.text, answer: found };
  const losesNothing = !onPage.text.trim() || kept.some(({ text }) => text === onPage.text);
  const request = {
    heading: 'Open this question’s passage?',
    message: `It comes from ${passage.title ? `“${passage.title}”` : 'another passage'}, which would replace the text now on the page.`,
    action: 'Replace the passage',
  };
  return losesNothing || (await confirmed(request)) ? { title: passage.title, text: passage.text, answer } : undefined;
}
