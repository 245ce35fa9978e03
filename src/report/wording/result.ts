// What is said about results.
import type { Comparison } from '../../compare/comparison.ts';
import { outcomeOf, type Result, worstOutcome } from '../../compare/result.ts';
import type { Overview } from '../../metrics/summary.ts';
import { isBuild } from '../../profile/code.ts';
import { clip } from '../escape.ts';
import { formatFraction, formatPair, plural } from '../numbers.ts';
import { code, numbered, type Phrase, plainText, type Table } from '../phrase.ts';
import { baseNotes, baseRemarks } from './base.ts';
import { buildNotes, buildTable, changedCodeTable, hotterNotes } from './code.ts';
import { deviceLabel, measurementNotes, shortCommit, subject } from './context.ts';
import type { Digest, Headline } from './digest.ts';
import { movement } from './findings.ts';
import { matrixHeadline, resultHeadline } from './headline.ts';
import { INTERVAL_NOTE } from './interval.ts';
import { collectiveNotes, KernelIndex, kernelTable } from './kernels.ts';
import {
  findingRemarks,
  isSlowdown,
  leadingCount,
  newsNotes,
  slowdownTable,
  warningRemarks,
  worstFirst,
} from './remarks.ts';
import { bandwidthNotes, tableRoofNotes } from './roof.ts';

export interface ResultDigest extends Digest {
  result: Result;
  /** Rows and remarks, all of which are warnings in a result that passed. */
  warnings: number;
}

/** What a user waits for: the main loop's lap where there is one. */
function mainTime({ loops = [], total, suite, verdict, baseline, candidate }: Comparison): Phrase[] {
  const [loop] = loops;
  if (loop && !suite) {
    const [before, after] = [loop.before.elapsedNs, loop.after.elapsedNs];
    const rank = loop.rank === undefined ? '' : ` on rank ${loop.rank}`;
    const part = loop.before.collectiveNs + loop.after.collectiveNs > 0 ? ' without collectives' : '';
    return [[`time per lap ${movement({ metric: 'time', before, after, change: after / before - 1 })}${part}${rank}`]];
  }
  if (total) return [[`GPU time ${movement({ metric: 'time', ...total })}`]];
  if (suite) return [['judged per call, as a benchmark suite']];
  if (candidate.gpuTimeNs === undefined) return [];
  const before = verdict === 'no-baseline' ? baseline?.gpuTimeNs : undefined;
  return [[`GPU time ${formatPair(before, candidate.gpuTimeNs, 'ns')} with warm-up`]];
}

function reference({ baseline, candidate, verdict }: Comparison, distance = 0): Phrase[] {
  if (!baseline) return [];
  const device = deviceLabel(baseline);
  const details = [
    ...(device && device !== deviceLabel(candidate) ? [` on ${device}`] : []),
    ...(distance > 0 ? [`, ${plural(distance, 'commit')} before the base`] : []),
  ];
  if (!baseline.commit && details.length === 0) return [];
  const name = baseline.commit ? code(shortCommit(baseline.commit)) : 'a baseline';
  return [[verdict === 'no-baseline' ? 'beside ' : 'against ', name, ...details]];
}

function coverage({ executions }: Result, comparison: Comparison, index: KernelIndex): Phrase[] {
  const { verdict, kernels, findings, detectable, candidate } = comparison;
  if (isBuild(candidate)) return buildNotes(index);
  // A status is of time alone, which does not speak for a kernel whose counts failed or could not be checked.
  const failed = new Set(findings.flatMap(({ kernel, level }) => (level === 'fail' ? kernel : [])));
  const unchanged = kernels.filter(({ name, status }) => status === 'unchanged' && !failed.has(name)).length;
  if (verdict === 'inconclusive' && !findings.some(({ unsure }) => unsure)) return [];
  if (unchanged === 0 || findings.some(({ kind, loop }) => kind === 'lost' && loop !== undefined)) return [];
  // A job stops after one run only if nothing looks slower, so a far smaller slowdown would have cost it more runs.
  const isReach = detectable !== undefined && (executions === undefined || candidate.runs > 1);
  const reach = isReach ? `; slowdowns from ${formatFraction(detectable)} would have shown` : '';
  return [[`${plural(unchanged, 'kernel')} unchanged${reach}`]];
}

/** For the kernels whose figures the report gives. */
function aboveTheRoof({ verdict, findings, baseline, candidate }: Comparison, index: KernelIndex): Phrase[] {
  const named = new Set(findings.flatMap(({ kernel, level }) => (level === 'info' ? [] : kernel)));
  const shown = index.kernels.filter(({ name }) => verdict === 'no-baseline' || named.has(name));
  const on = (side: 'before' | 'after', overview?: Overview) => {
    const figures = shown.flatMap(({ name, [side]: kernel }) => (kernel ? { name, metrics: kernel.metrics } : []));
    return bandwidthNotes(figures, overview, (name) => index.label(name));
  };
  const notes = on('after', candidate);
  return notes.length > 0 ? notes : on('before', baseline).map((note) => ['In the baseline, ', ...note]);
}

function whatNext(result: Result, { findings }: Comparison): Phrase[] {
  const outcome = outcomeOf(result);
  const notes: Phrase[] = [];
  if (result.recorded) {
    if (outcome === 'no-baseline') return [['Later changes will be compared with these figures']];
    notes.push(['Recorded as the new baseline']);
  } else if (outcome === 'no-baseline') {
    notes.push([
      'Nothing was compared. A push to the default branch records a baseline, as does ',
      code('check --record'),
    ]);
  } else if (outcome === 'inconclusive' && findings.some(({ unsure }) => unsure)) {
    const how = result.executions ? [': raise ', code('max-runs'), ' or ', code('time-budget')] : [];
    // More runs cannot tell a slower card from slower code.
    const onOneCard = result.base ? [] : ['. With ', code('build'), ' set, the base is measured on the same card'];
    notes.push(['More runs could settle it', ...how, ...onOneCard]);
  }
  return notes;
}

/** A report ends each note itself. */
const plainNotes = (notes: string[] = []): Phrase[] => notes.map((note) => [clip(note, 1000).replace(/\.$/, '')]);

function mainTable({ verdict, candidate, findings }: Comparison, index: KernelIndex): Table {
  if (isBuild(candidate)) return verdict === 'no-baseline' ? buildTable(index) : changedCodeTable(index);
  return verdict === 'no-baseline' ? kernelTable(index) : slowdownTable(findings, index);
}

export function indexOf({ kernels, findings }: Comparison): KernelIndex {
  const mentioned = findings.flatMap((finding) =>
    [finding.kernel, finding.loop, ...finding.causes.map(({ kernel }) => kernel)].flatMap((name) => name ?? []),
  );
  return new KernelIndex(kernels, mentioned);
}

function errorDigest(result: Result): Omit<ResultDigest, 'key'> {
  const [first = '', ...rest] = (result.error ?? 'No result was produced.').trim().split('\n');
  const warnings = warningRemarks(result.warnings);
  return {
    ...resultHeadline(result, 0),
    result,
    outcome: 'error',
    warnings: warnings.length,
    subject: subject(result.workload, undefined, result.variant),
    facts: [],
    table: { columns: [], rows: [] },
    legend: [],
    remarks: [{ level: 'fail', phrase: [clip(first, 2000)] }, ...warnings],
    leading: 0,
    output: rest.join('\n').replace(/^\n+/, '') || undefined,
    notes: plainNotes(result.notes),
    index: new KernelIndex([]),
  };
}

function resultDigest(result: Result): Omit<ResultDigest, 'key'> {
  const { comparison } = result;
  if (!comparison) return errorDigest(result);
  const { findings, candidate, baseline } = comparison;
  const index = indexOf(comparison);
  const remarks = worstFirst([
    ...warningRemarks([...result.warnings, ...comparison.warnings]),
    ...findingRemarks(findings, index),
    ...baseRemarks(result.base),
  ]);
  const warnings = remarks.length + findings.filter(isSlowdown).length;
  const table = mainTable(comparison, index);
  const hasInterval = findings.some((finding) => isSlowdown(finding) && finding.interval);
  return {
    ...resultHeadline(result, warnings),
    result,
    outcome: outcomeOf(result),
    warnings,
    subject: subject(result.workload, candidate, result.variant),
    facts: [...mainTime(comparison), ...reference(comparison, result.baselineDistance)],
    table,
    legend: plainNotes([...tableRoofNotes(table), ...(hasInterval ? [INTERVAL_NOTE] : [])]),
    remarks,
    leading: leadingCount(findings),
    notes: [
      ...aboveTheRoof(comparison, index),
      ...hotterNotes(index),
      ...newsNotes(findings, index),
      ...(comparison.verdict === 'no-baseline' ? collectiveNotes(index) : coverage(result, comparison, index)),
      ...measurementNotes(candidate, baseline),
      ...baseNotes(result.base),
      ...plainNotes(comparison.notes),
      ...plainNotes(result.notes),
      ...whatNext(result, comparison),
    ],
    index,
  };
}

/** The digests, worst first, under a headline of their own unless there is exactly one. */
export function resultDigests(results: Result[]): { headline?: Headline; digests: ResultDigest[] } {
  const worded = results.map(resultDigest);
  const keys = numbered(worded.map(({ subject }) => subject));
  const digests = worded
    .map((digest, place) => ({ ...digest, key: plainText(keys[place] ?? []) }))
    .sort((a, b) => {
      if (a.outcome === b.outcome) return Math.sign(b.warnings) - Math.sign(a.warnings);
      return worstOutcome([a.result, b.result]) === a.outcome ? -1 : 1;
    });
  if (results.length === 1) return { digests };
  const warnings = digests.reduce((sum, digest) => sum + digest.warnings, 0);
  return { headline: matrixHeadline(results, warnings), digests };
}
