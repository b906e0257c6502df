import type { Manifest } from './manifest.ts';
import type { Model } from './model.ts';
import type { Pack } from './pack.ts';
import type { Session, SessionPlan } from './session.ts';

/** How a pack's graph is driven. The manifest's `layout` names one. */
export interface Layout {
  plan(manifest: Manifest): Pick<SessionPlan, 'tables' | 'resident'>;
  drive(session: Session, pack: Pack): Pick<Model, 'read' | 'scan'>;
}
