import type { Span } from '../text/span.ts';
import type { Model } from './model.ts';
import type { Manifest } from './pack/manifest.ts';
import type { Pack } from './pack/pack.ts';
import type { Session, SessionPlan } from './runtime/session.ts';

/** The code that runs one kind of graph. The manifest's `layout` names one. */
export interface Architecture {
  plan(manifest: Manifest): Pick<SessionPlan, 'tables' | 'resident'>;
  drive(session: Session, pack: Pack): Pick<Model, 'read' | 'scan'>;
}

export function checkWindow(pieces: readonly number[], most: number, answer?: Span): void {
  if (pieces.length > most) throw new RangeError(`The model reads at most ${most} tokens, not ${pieces.length}.`);
  if (answer && !(answer.start >= 0 && answer.start < answer.end && answer.end <= pieces.length)) {
    throw new RangeError('The answer does not lie in the window.');
  }
}
