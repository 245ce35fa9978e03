// What the workloads and quantities of a trend are called.
import type { Unit } from '../../metrics/catalog.ts';
import { clip } from '../escape.ts';
import { shortNames } from '../names/distinct.ts';
import { code, numbered, type Phrase } from '../phrase.ts';
import { subject } from '../wording/context.ts';
import type { Quantity, WorkloadTrend } from './trends.ts';

export const unitOf = ({ kind }: Quantity): Unit => (kind === 'figure' ? 'ratio' : 'ns');

export function quantityTitles(quantities: Quantity[]): Phrase[] {
  const names = shortNames(quantities.map(({ name }) => name));
  const loops = quantities.filter(({ kind }) => kind === 'lap').length;
  return quantities.map(({ kind, name }, place) => {
    const kernel = code(names[place] ?? name);
    if (kind === 'lap') return loops > 1 ? ['Time per lap of ', kernel] : ['Time per lap'];
    return kind === 'figure' ? ['Figure ', code(clip(name, 100))] : [kernel];
  });
}

/** Jobs of a matrix that nothing names are told apart by a number. */
export function workloadTitles(workloads: WorkloadTrend[]): Phrase[] {
  return numbered(
    workloads.map(({ workload, variant, gpu }) => [...subject(workload, undefined, variant), ` on ${gpu}`]),
  );
}
