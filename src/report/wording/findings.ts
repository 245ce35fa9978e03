// One finding in words.
import type { Cause, Finding } from '../../compare/comparison.ts';
import { describeQuantity } from '../../metrics/catalog.ts';
import { clip } from '../escape.ts';
import { formatChange, formatInterval, formatPair, formatValue } from '../numbers.ts';
import { code, joinPhrases, type Phrase } from '../phrase.ts';
import { rangePhrase, shapeLabel, shortCommit } from './context.ts';
import type { KernelIndex } from './kernels.ts';

function causePhrase({ metric, text, before, after, kernel }: Cause, index: KernelIndex): Phrase {
  const { label, unit } = describeQuantity(metric);
  const figures = formatPair(before, after, unit);
  // These causes end in other words than their quantity, such as the registers that limit occupancy.
  const counted = metric === 'occupancy' ? 'waves per CU' : /mfma/i.test(metric) && clip(label, 100);
  const words = figures && counted ? `(${figures} ${counted})` : figures;
  return [...(kernel ? [index.label(kernel), ' '] : []), `${clip(text, 200)} ${words}`.trim()];
}

/** The likeliest causes of a slowdown, or why none is known. */
export function causesPhrase({ causes, kernel }: Finding, index: KernelIndex, limit: number): Phrase {
  const likeliest = causes.slice(0, limit).map((cause) => causePhrase(cause, index));
  if (likeliest.length > 0) return joinPhrases(likeliest, '; ');
  const { before, after } = (kernel === null ? undefined : index.find(kernel)) ?? {};
  if (after && Object.keys(after.counters).length === 0) return ['no counters were collected'];
  if (before && Object.keys(before.counters).length === 0) return ['the baseline has no counters'];
  return ['nothing measured explains it'];
}

/** Where in the workload: the shape, operator and rank, as far as the finding is about one. */
export function placePhrase({ shape, range, rank }: Finding): Phrase {
  return [
    ...(shape ? [` at ${shapeLabel(shape)}`] : []),
    ...(range ? [' from ', ...rangePhrase(range)] : []),
    ...(rank === undefined ? [] : [` on rank ${rank}`]),
  ];
}

export function changePhrase({ change, interval }: Pick<Finding, 'change' | 'interval'>): Phrase {
  if (change === undefined) return [];
  return [{ strong: formatChange(change) }, ...(interval ? [` ${formatInterval(change, interval)}`] : [])];
}

/** "42.8 → 87.9 µs (+105%)" */
export function movement({ metric, before, after, change }: Pick<Finding, 'metric' | 'before' | 'after' | 'change'>) {
  const pair = formatPair(before, after, describeQuantity(metric).unit);
  return change === undefined ? pair : `${pair} (${formatChange(change)})`;
}

function whatMoved(finding: Finding): Phrase {
  const { kind, kernel, metric, before, after } = finding;
  const { label, unit, additive } = describeQuantity(metric);
  const quantity = clip(label, 100) + (additive || metric === 'time' ? ' per call' : '');
  const time = kernel === null && metric === 'time' ? 'GPU time' : quantity;
  const moved = movement(finding);
  switch (kind) {
    case 'slower':
    case 'faster':
    case 'metric':
      return [`${time} ${moved}`];
    case 'launches':
      return [metric === 'calls' ? `launches ${moved}` : `more launches, time in all ${moved}`];
    case 'budget': {
      const side = after > before ? 'above its limit' : 'below its minimum';
      return [`${time} is ${formatValue(after, unit)}, ${side} of ${formatValue(before, unit)}`];
    }
    case 'new':
      return [`new, and takes ${formatValue(after, 'ns')} a run`];
    case 'removed':
      return [`no longer runs, and took ${formatValue(before, 'ns')} a run`];
    case 'iterations':
      return [`Every kernel's call count changed together, ${moved}, so times are compared per call`];
    case 'drift':
      return [`${time} has crept ${moved}`, ...(finding.since ? [' since ', code(shortCommit(finding.since))] : [])];
    case 'wall-time':
      return [`Wall time ${movement({ ...finding, metric: 'time' })}, which the kernels do not account for`];
    case 'host-call':
      return ['Calls of ', code(clip(finding.hostCall ?? metric, 100)), ` ${moved}`];
  }
}

/** A finding without its kernel's name: what moved, where, and why. */
export function findingPhrase(finding: Finding, index: KernelIndex, causeLimit: number): Phrase {
  const { kind, kernel, causes, unsure } = finding;
  const lead = causes.length === 0 ? '; ' : kernel === null ? '; from ' : '; likely cause: ';
  const needsCause = kind === 'slower' || (kind !== 'faster' && causes.length > 0);
  return [
    ...whatMoved(finding),
    ...placePhrase(finding),
    ...(unsure ? [', not yet certain'] : []),
    ...(needsCause ? [lead, ...causesPhrase(finding, index, causeLimit)] : []),
  ];
}
