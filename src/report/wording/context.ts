// What was measured, where, and how far its figures can be trusted.
import type { Overview } from '../../metrics/summary.ts';
import { clip } from '../escape.ts';
import { formatFraction, formatInteger } from '../numbers.ts';
import { code, type Phrase } from '../phrase.ts';

type Machine = Pick<Overview, 'device' | 'environment'>;

/** The maker's own words, a series such as MI300, or a stepping such as A1. */
const SAYS_NOTHING = /^(amd|instinct|radeon|graphics|accelerator|oam|unknown|mi\d+|a\d)$/;
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

/** The model, with the driver's product name where that adds something, such as that the GPU is simulated. */
export function deviceLabel({ device, environment }: Machine): string {
  const model = clip(device?.name ?? environment.target ?? '', 80);
  const product = clip(environment.product ?? '', 120);
  const known = wordsOf(model);
  if (wordsOf(product).every((word) => known.includes(word) || SAYS_NOTHING.test(word))) return model;
  return product.includes(model) ? product.replace(/^AMD Instinct /, '') : `${model} (${product})`;
}

/** "`bench` (rocm7) on MI300X" */
export function subject(workload: string | undefined, machine?: Machine, variant?: string): Phrase {
  const device = machine && deviceLabel(machine);
  return [
    ...(workload ? [code(clip(workload, 100))] : []),
    ...(variant ? [' (', code(clip(variant, 100)), ')'] : []),
    ...(device ? [workload ? ` on ${device}` : device] : []),
  ];
}

export const shortCommit = (commit: string) => (/^[\da-f]{8,}$/.test(commit) ? commit.slice(0, 7) : clip(commit, 40));

type Shape = { grid: number; workgroup: number };

export function shapeLabel({ grid, workgroup }: Shape, [lead, between] = ['grid ', ', workgroup ']): string {
  return grid === 0 ? 'other shapes' : lead + formatInteger(grid) + between + formatInteger(workgroup);
}

/** A test's id holds slashes of its own, in its path and its parameters. */
function pytestTest(range: string): string | undefined {
  const file = range.indexOf('.py::');
  if (file < 0) return undefined;
  const test = /^[^/[]*(?:\[[^\]]*\])?/.exec(range.slice(file))?.[0];
  return range.slice(range.lastIndexOf('/', file) + 1, file) + test;
}

/** "`aten::addmm` in `Linear.forward`": the innermost range, in its test, its module or else its parent. */
export function rangePhrase(range: string): Phrase {
  const named = (text: string) => code(clip(text.replace(/^nn\.Module\./, ''), 100));
  const test = pytestTest(range);
  if (test && range.endsWith(test)) return [named(test)];
  const ranges = range.split('/');
  const innermost = ranges.pop() ?? '';
  const outer =
    test ?? ranges.findLast((name) => name.endsWith('.forward')) ?? ranges.findLast((name) => name !== innermost);
  return outer ? [named(innermost), ' in ', named(outer)] : [named(innermost)];
}

export function measurementNotes(measured: Overview, baseline?: Overview): Phrase[] {
  const notes: Phrase[] = [];
  if (measured.serialised || baseline?.serialised) {
    const whose = !measured.serialised ? 'Baseline times' : baseline && !baseline.serialised ? 'New times' : 'Times';
    notes.push([`${whose} come from a counter pass, which runs kernels one at a time`]);
  }
  const { slowestRank, imbalance, ranks } = measured;
  if (slowestRank !== undefined && imbalance !== undefined) {
    const earlier = baseline?.imbalance === undefined ? '' : ` (was ${formatFraction(baseline.imbalance)})`;
    const among = ranks ? ` of ${ranks.length}` : '';
    notes.push([`Rank ${slowestRank} is the slowest${among}, ${formatFraction(imbalance)} above the mean${earlier}`]);
  }
  return notes;
}
