import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../shared/icons.ts';

/** What stands beside the passage. */
export type View = 'question' | 'worksheet';

const KEY = 'askwright-view';

/** The view that this tab showed before a reload. A newcomer sees the question. */
export function lastView(): View {
  return history.state?.[KEY] === 'worksheet' ? 'worksheet' : 'question';
}

export function rememberView(view: View): void {
  if (view !== lastView()) history.replaceState({ [KEY]: view }, '');
}

interface ViewBar {
  readonly view: View;
  readonly questionCount: number;
  show(view: View): void;
  makeQuiz(): void;
}

export function viewBar({ view, questionCount, show, makeQuiz }: ViewBar): TemplateResult {
  const count = questionCount > 0 ? html`<span class="badge">${questionCount}</span>` : nothing;
  return html`
    <div class="view-bar">
      <div class="views" role="group" aria-label="Beside the passage">
        <button aria-pressed=${view === 'question'} @click=${() => show('question')}>One question</button>
        <button aria-pressed=${view === 'worksheet'} @click=${() => show('worksheet')}>Worksheet ${count}</button>
      </div>
      <button class="button primary" @click=${makeQuiz}>${icon('spark')} Make a quiz</button>
    </div>
  `;
}
