/** The two loss curves. The lines stretch with the box, and the labels are text around it, so they stay legible. */

import { html, nothing, svg, type TemplateResult } from 'lit';
import { bestCheck, type Point, type Progress } from '../../train/progress.ts';
import './curves.css';

const MOST_POINTS = 60;

/** Means of neighbouring steps, for a long run. */
function thinned(points: readonly Point[], steps: number): Point[] {
  const size = Math.ceil(steps / MOST_POINTS);
  return Array.from({ length: Math.ceil(points.length / size) }, (_, i) => {
    const group = points.slice(i * size, (i + 1) * size);
    return { step: group.at(-1)?.step ?? 0, loss: group.reduce((sum, { loss }) => sum + loss, 0) / group.length };
  });
}

/** Round values from the top down to zero. */
function ticksFor(highest: number): number[] {
  const gap = [0.25, 0.5, 1, 2, 5, 10].find((size) => highest <= 5 * size) ?? Math.ceil(highest / 5);
  const count = Math.max(1, Math.ceil(highest / gap));
  return Array.from({ length: count + 1 }, (_, i) => (count - i) * gap);
}

export function curves(progress: Progress): TemplateResult {
  const { checks, steps } = progress;
  const training = thinned(progress.training, steps);
  const ticks = ticksFor(Math.max(1, ...[...training, ...checks].map(({ loss }) => loss)));
  const x = (step: number): number => (100 * step) / steps;
  const y = (loss: number): number => 100 * (1 - loss / (ticks[0] ?? 1));
  const path = (points: readonly Point[]): string => points.map(({ step, loss }) => `${x(step)},${y(loss)}`).join(' ');
  const best = bestCheck(progress);
  const told = checks.map(({ step, loss }) => `${loss.toFixed(2)} at step ${step}`).join(', ');

  return html`
    <figure class="curves">
      <figcaption class="row spread">
        <span><strong>Loss</strong> <span class="hint">How surprised the model is by your questions. Lower is better.</span></span>
        <span class="row hint">
          <span class="key training">Training examples</span><span class="key held-out">Held-out passages</span>
        </span>
      </figcaption>
      <div class="plot" role="img" aria-label="Loss on the held-out passages: ${told || 'not measured yet'}.">
        <div class="ticks">${ticks.map((tick) => html`<span>${tick}</span>`)}</div>
        <div class="area">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            ${ticks.map((tick) => svg`<line x1="0" x2="100" y1=${y(tick)} y2=${y(tick)} />`)}
            <polyline class="training" points=${path(training)} />
            <polyline class="held-out" points=${path(checks)} />
          </svg>
          <svg>
            ${checks.map(
              (
                check,
              ) => svg`<circle class=${check === best ? 'best' : nothing} cx="${x(check.step)}%" cy="${y(check.loss)}%"
                r=${check === best ? 5.5 : 3}><title>${check.loss.toFixed(2)} at step ${check.step}</title></circle>`,
            )}
          </svg>
        </div>
        <div class="span"><span>Start</span><span>Step ${steps.toLocaleString('en')}</span></div>
      </div>
    </figure>
  `;
}
