// One call of a kernel as a set of named figures: its time, metrics and counters.
import { isMetric } from '../../metrics/catalog.ts';
import { readerOf } from '../../metrics/counters.ts';
import type { Call, Derived } from '../../metrics/derive.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';

export interface Quantities extends Omit<Derived, 'figures'> {
  call: Call;
  /** NaN where unknown. */
  get(name: string): number;
}

export function quantitiesOf(call: Call, view: ProfileView): Quantities {
  const derived = view.metricsOf(call);
  const read = readerOf(call.counters);
  const get = (name: string) => {
    if (!isMetric(name)) return read(name.endsWith('_sum') || call.counters.has(name) ? name : `${name}_sum`);
    // A kernel that uses no LDS has no conflicts, which is not the same as conflicts that were not counted.
    if (name === 'ldsConflictsPerAccess' && derived.figures.ldsBytes === 0) return 0;
    return Number.isFinite(derived.figures[name]) ? derived.figures[name] : Number.NaN;
  };
  return { limiter: derived.limiter, occupancyLimit: derived.occupancyLimit, call, get };
}

/** The call with only what the other one knows too, so that a missing pass cannot look like a change. */
export function sharedWith(call: Call, other: Call): Call {
  const isShared = (name: string) =>
    other.counters.has(name) || other.counters.has(`${name}_sum`) || other.counters.has(name.replace(/_sum$/, ''));
  const knowsAgprs = other.resources.agprs !== undefined || call.resources.agprs === undefined;
  if (knowsAgprs && [...call.counters.keys()].every(isShared)) return call;
  const counters = new Map([...call.counters].filter(([name]) => isShared(name)));

  return { ...call, counters, resources: knowsAgprs ? call.resources : { ...call.resources, agprs: undefined } };
}
