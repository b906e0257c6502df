/** A run as it goes, and its result. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Run } from '../../store/checkpoints.ts';
import { counted } from '../../text/counts.ts';
import { bestCheck, gain, isBetter, type Progress } from '../../train/progress.ts';
import { icon } from '../shared/icons.ts';
import { messageOf, notice } from '../shared/notice.ts';
import { confirmed } from '../worksheet/confirm.ts';
import { comparison } from './comparison.ts';
import { curves } from './curves.ts';
import type { ModelsController } from './models-controller.ts';
import type { RunController } from './run-controller.ts';
import { duration } from './units.ts';
import './run-panel.css';

export function runPanel(run: Run, runs: RunController, models: ModelsController): TemplateResult {
  const { plan, progress, closed } = run;
  const working = runs.phase !== 'idle';
  // Without a graphics card, an animation would take processor time from the training.
  const spinning = working && runs.phase !== 'training' && runs.phase !== 'elsewhere' && !closed;
  const saved = models.saved.find(({ id }) => id === plan.id);
  return html`
    <section class="panel stack run" aria-label="Training run">
      <div class="row spread">
        <div>
          <h2 tabindex="-1">${saved?.name ?? plan.name}</h2>
          <p class="hint">
            From ${plan.startName}, on ${counted(plan.training, 'example')}, with ${plan.heldOut} more held out as a test.
          </p>
        </div>
        <span class="badge ${closed && isBetter(progress) ? 'good' : ''}" role="status">
          ${spinning ? html`<span class="spinner"></span>` : nothing}${statusOf(run, runs)}
        </span>
      </div>
      ${runs.outdated ? notice('info', 'Another tab had changed the run, so nothing was done. This is how it now stands.') : nothing}
      ${runs.error ? notice('bad', messageOf(runs.error)) : nothing}
      ${closed ? verdict(progress, saved !== undefined) : html`<progress aria-label="Steps done" max=${progress.steps} value=${progress.step}></progress>`}
      <div class="row spread">
        <div class="row">${closed ? afterwards(run, runs, models) : controls(run, runs)}</div>
        <span class="hint">${closed ? nothing : progress.device?.note}</span>
      </div>
      ${figures(run)} ${curves(progress)} ${comparison(run, working)}
    </section>
  `;
}

function statusOf({ closed }: Run, { phase, error }: RunController): string {
  if (closed) return 'Finished';
  if (phase === 'elsewhere') return 'Training in another tab';
  if (phase === 'idle') return error ? 'Interrupted' : 'Paused';
  return phase === 'pausing' ? 'Pausing' : phase === 'finishing' ? 'Finishing' : 'Training';
}

function verdict(progress: Progress, saved: boolean): TemplateResult {
  if (isBetter(progress)) {
    const fall = Math.round(100 * gain(progress));
    return notice(
      saved ? 'good' : 'info',
      html`<strong>It learned from your examples.</strong> On passages that it never trained on, its
      loss fell by ${fall}%. The best version, from step ${bestCheck(progress)?.step},
      ${saved ? 'is saved under “Your models”' : 'has since been deleted'}.`,
    );
  }
  return notice(
    'warn',
    html`<strong>Training made the model no better</strong> on the held-out passages, so nothing was
    saved. More examples, or examples that are more alike in style, usually help.`,
  );
}

/** Pause and Resume are one button, so that the focus stays on it. */
function controls(run: Run, runs: RunController): TemplateResult {
  if (runs.phase === 'elsewhere') {
    return html`<p class="hint">Pause or stop it in that tab. The figures here are from its last checkpoint.</p>`;
  }
  const idle = runs.phase === 'idle';
  const waiting = !idle && runs.phase !== 'training';
  const act = (action: () => unknown) => () => waiting || action();
  const discard = async (): Promise<void> => {
    const message = 'What it has learned so far will be lost. Your saved models stay.';
    if (run.progress.step === 0 || (await confirmed({ heading: 'Discard this run?', message, action: 'Discard' }))) {
      await runs.discard(run);
    }
  };
  return html`
    <button class="button ${idle ? 'primary' : ''}" aria-disabled=${waiting} @click=${act(() => (idle ? runs.resume(run) : runs.halt('pause')))}>
      ${icon(idle ? 'play' : 'pause')} ${idle ? 'Resume' : 'Pause'}
    </button>
    <button class="button" aria-disabled=${waiting} @click=${act(() => (idle ? runs.finish(run) : runs.halt('stop')))}>
      ${icon('stop')} Stop and keep the best
    </button>
    ${idle ? html`<button class="button quiet danger" @click=${discard}>Discard</button>` : nothing}
  `;
}

function afterwards(run: Run, runs: RunController, models: ModelsController): TemplateResult {
  const { plan } = run;
  const saved = models.saved.some(({ id }) => id === plan.id);
  const use =
    models.activeId === plan.id
      ? html`<a class="button primary" href="./">Write with it ${icon('right')}</a>`
      : html`<button class="button primary" @click=${() => models.use(plan.id)}>${icon('check')} Use this model</button>`;
  return html`${saved ? use : nothing}<button class="button" @click=${() => runs.discard(run)}>Train another</button>`;
}

function figures({ progress, closed, questions }: Run): TemplateResult {
  const bleu = questions?.bleu;
  const { step, steps, examplesSeen, seconds, secondsLeft, checks } = progress;
  const [first, best] = [checks[0], bestCheck(progress)].map((check) => check?.loss.toFixed(2));
  const shown = {
    Step: `${step.toLocaleString('en')} of ${steps.toLocaleString('en')}`,
    'Held-out loss': checks.length > 1 ? `${first} → ${best}` : first,
    ...(bleu && { [`Held-out BLEU-4${bleu.trueLength ? ', true length' : ''}`]: bleu.score.toFixed(2) }),
    'Examples a second': step > 0 ? (examplesSeen / seconds).toFixed(1) : undefined,
    [closed ? 'Time taken' : 'Time left']: closed ? duration(seconds) : secondsLeft && `about ${duration(secondsLeft)}`,
  };
  return html`
    <dl class="figures">
      ${Object.entries(shown).map(([label, value]) => html`<div><dt class="hint">${label}</dt><dd>${value || '–'}</dd></div>`)}
    </dl>
  `;
}
