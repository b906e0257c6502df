import { ORDERS, type Order, type Settings } from '../../decode/settings.ts';
import type { Repertoire } from '../../worker/generator-host.ts';

export function ordersOf(abilities: Repertoire): Order[] {
  return ORDERS.filter((order) => (order === 'free' ? abilities.free : abilities.sized));
}

/** Applies a change. What cannot go with it, or what the model cannot do, gives way. */
export function steered(settings: Settings, change: Partial<Settings>, abilities: Repertoire): Settings {
  let next = { ...settings, ...change };
  if (change.order === 'free' || !abilities.sized) next = { ...next, length: 'auto', keep: [] };
  if (typeof next.length === 'number') next = { ...next, length: Math.min(next.length, abilities.longest) };
  const needsSlots = next.length !== 'auto' || next.keep.length > 0;
  const orderFits = next.order && ordersOf(abilities).includes(next.order) && !(next.order === 'free' && needsSlots);
  return orderFits ? next : { ...next, order: abilities.free ? undefined : 'sequential' };
}
