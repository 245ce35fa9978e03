// One finding in words.
import type { Cause, Finding } from '../../compare/comparison.ts';
import { describeQuantity } from '../../metrics/catalog.ts';
import { clip } from '../escape.ts';
import { formatChange, formatInterval, formatPair, formatValue } from '../numbers.ts';
import { code, joinPhrases, type Phrase } from '../phrase.ts';
import { rangePhrase, shapeLabel, shortCommit } from './context.ts';
import type { KernelIndex } from './kernels.ts';

function causePhrase({ metric, text, before, after, kernel }: Cause, index: KernelIndex, isOfLoop: boolean): Phrase {
  const { label, unit } = describeQuantity(metric);
  const figures = formatPair(before, after, unit);
  // These causes end in other words than their quantity, such as the registers that limit occupancy.
  const counted = metric === 'occupancy' ? 'waves per CU' : /mfma/i.test(metric) && clip(label, 100);
  const suffix = isOfLoop && metric === 'time' ? 'a lap' : counted;
  const words = figures && suffix ? `(${figures} ${suffix})` : figures;
  return [...(kernel ? [index.label(kernel), ': '] : []), `${clip(text, 200)} ${words}`.trim()];
}

/** The likeliest causes of a slowdown, or why none is known. */
export function causesPhrase({ causes, kernel, loop }: Finding, index: KernelIndex, limit: number): Phrase {
  const likeliest = causes
    .slice(0, limit)
    .map((cause) => causePhrase(cause, index, kernel === null && loop !== undefined));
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
  const pair = formatPair(before, after, metric === 'elapsed' ? 'ns' : describeQuantity(metric).unit);
  return change === undefined ? pair : `${pair} (${formatChange(change)})`;
}

/** What a finding with no kernel is about: a loop's laps, or the whole run. */
function wholeQuantity({ metric, loop }: Finding, index: KernelIndex, quantity: string): Phrase {
  const what =
    metric === 'elapsed' ? 'Elapsed time' : metric === 'time' ? (loop ? 'Kernel time' : 'GPU time') : quantity;
  return loop ? [`${what} per lap of the loop around `, index.label(loop)] : [what];
}

function lostPhrase(finding: Finding, index: KernelIndex): Phrase {
  const { kernel, metric, loop, before, after } = finding;
  if (metric === 'code' && kernel !== null) return ['is no longer in the build, so its rule cannot be checked'];
  if (kernel !== null)
    return [`no longer runs, so its rule cannot be checked. It took ${formatValue(before, 'ns')} a run`];
  if (metric === 'ranks')
    return [`Only ${after} of ${before} ranks ran kernels, so the work of the others was not checked`];
  if (metric === 'time') return [`Most of the work is gone, with nothing in its place: GPU time ${movement(finding)}`];
  if (loop)
    return ['The run ended too soon to be judged: ', index.label(loop), ` ran ${after} times, and ${before} before`];
  return ['The figure ', code(clip(metric, 100)), " is no longer in the workload's output"];
}

function whatMoved(finding: Finding, index: KernelIndex): Phrase {
  const { kind, kernel, metric, before, after, change, loop, rescaled } = finding;
  const around: Phrase = loop ? [' around ', index.label(loop)] : [];
  const { label, unit, additive } = describeQuantity(metric);
  const quantity = clip(label, 100) + (additive || metric === 'time' ? ' per call' : '');
  const subject = kernel === null ? wholeQuantity(finding, index, clip(label, 100)) : [quantity];
  const moved = movement(finding);
  switch (kind) {
    case 'slower':
    case 'faster':
    case 'metric':
      return [
        ...subject,
        `${loop && kernel === null ? ':' : ''} ${moved}`,
        ...(rescaled ? [", scaled to the baseline's iteration count"] : []),
      ];
    case 'launches':
      return [
        rescaled
          ? `launches ${formatPair(before, after, 'count')}, or ${formatChange(change ?? 0)} for each lap`
          : `launches ${moved}`,
      ];
    case 'lost':
      return lostPhrase(finding, index);
    case 'figure':
      return [code(clip(metric, 100)), ` ${movement({ ...finding, metric: 'calls' })}`];
    case 'problem-size':
      return [
        'The loop',
        ...around,
        ` has another problem size: its grid went ${movement({ ...finding, metric: 'calls' })}, so its times are not like for like`,
      ];
    case 'warm-up':
      return [`its warm-up, which is not judged, grew ${formatPair(before, after, 'ns')}`];
    case 'budget': {
      const side = after > before ? 'above its limit' : 'below its minimum';
      return [`${quantity} is ${formatValue(after, unit)}, ${side} of ${formatValue(before, unit)}`];
    }
    case 'new':
      if (metric === 'calls') return [`also runs in a new loop, which has no baseline: calls ${moved}`];
      return [`new, and takes ${formatValue(after, 'ns')} a run`];
    case 'removed':
      if (metric === 'calls')
        return [`some of its sizes or calls no longer run, so they were not checked: calls ${moved}`];
      return [`no longer runs, and took ${formatValue(before, 'ns')} a run`];
    case 'iterations':
      return [
        'The loop',
        ...around,
        ` ran ${after > before ? 'longer' : 'shorter'}: calls ${moved}. Times are compared over the laps that both sides have`,
      ];
    case 'drift':
      return [
        ...subject,
        ` has crept ${moved}`,
        ...(finding.since ? [' since ', code(shortCommit(finding.since))] : []),
      ];
    case 'wall-time':
      return [`Wall time ${movement({ ...finding, metric: 'time' })}, which the kernels do not account for`];
    case 'host-call':
      return ['Calls of ', code(clip(finding.hostCall ?? metric, 100)), ` ${moved}`];
  }
}

/** A finding without its kernel's name: what moved, where, and why. */
export function findingPhrase(finding: Finding, index: KernelIndex, causeLimit: number): Phrase {
  const { kind, kernel, causes, unsure, excuse } = finding;
  const lead = causes.length === 0 || kind === 'lost' ? '; ' : kernel === null ? '; from ' : '; likely cause: ';
  const needsCause = kind === 'slower' || (kind !== 'faster' && causes.length > 0);
  return [
    ...whatMoved(finding, index),
    ...placePhrase(finding),
    ...(unsure ? [', not yet certain'] : []),
    ...(excuse ? [`, which does not block, since ${excuse}`] : []),
    ...(needsCause ? [lead, ...causesPhrase(finding, index, causeLimit)] : []),
  ];
}
