// Turns a digest and its kernels into the data of a page.
import { entry, groupBy } from '../../collections.ts';
import type { Finding, HistoryPoint, KernelComparison } from '../../compare/comparison.ts';
import { METRICS, type MetricName } from '../../metrics/catalog.ts';
import type { KernelSummary, Summary } from '../../metrics/summary.ts';
import { isBuild } from '../../profile/code.ts';
import { counterColumns } from '../counter-columns.ts';
import { terminalSafe } from '../escape.ts';
import { codeTables } from '../wording/code.ts';
import { deviceLabel } from '../wording/context.ts';
import { type Digest, kernelId } from '../wording/digest.ts';
import { findingPhrase } from '../wording/findings.ts';
import { flagsOf } from '../wording/flags.ts';
import { measurementTable } from '../wording/measurement.ts';
import { levelOf } from '../wording/remarks.ts';
import type { ResultDigest } from '../wording/result.ts';
import { roofLabel } from '../wording/roof.ts';
import { usageTables } from '../wording/usage.ts';
import type { PageCode, PageHistory, PageKernel, PageSection, PageSide } from './data.ts';
import { type PackedFigures, rowOf } from './figures.ts';
import { packLoops } from './lap/pack.ts';

/** The kernel table has the rest. */
const MOST_SLOWDOWNS = 12;
const MOST_REMARKS = 200;

function packFigures(kernels: KernelComparison[]): PackedFigures {
  const metrics = Object.keys(METRICS) as MetricName[];
  const additive = metrics.map((metric) => METRICS[metric].additive);
  const counters = counterColumns(kernels.flatMap(({ before, after }) => [before, after]));
  const width = metrics.length + counters.length;
  const values = new Float32Array(2 * kernels.length * width).fill(Number.NaN);
  const write = (row: number, kernel: KernelSummary | undefined) => {
    if (!kernel) return;
    let at = row * width;
    metrics.forEach((metric, column) => {
      values[at++] = (kernel.metrics[metric] ?? Number.NaN) / (additive[column] ? kernel.calls : 1);
    });
    for (const counter of counters) {
      values[at++] = (kernel.counters[counter] ?? Number.NaN) / (kernel.counterDispatches?.[counter] ?? kernel.calls);
    }
  };
  kernels.forEach(({ before, after }, place) => {
    write(rowOf(place, 'before'), before);
    write(rowOf(place, 'after'), after);
  });
  return { metrics, counters, values: Buffer.from(values.buffer).toString('base64') };
}

function packHistory(points: HistoryPoint[], commits: Map<string, number>): PageHistory {
  const history: PageHistory = { ns: [], commits: [], steps: [], outliers: [] };
  const next = () => commits.size;
  points.forEach(({ ns, commit = '', step, outlier }, place) => {
    history.ns.push(Math.round(ns));
    history.commits.push(entry(commits, commit, next));
    if (step) history.steps.push(place);
    if (outlier) history.outliers.push(place);
  });
  return history;
}

function packSide(kernel: KernelSummary | undefined): PageSide | undefined {
  if (!kernel) return undefined;
  const { name, counters, counterDispatches, metrics, code, samples, hotspots, ...side } = kernel;
  return side;
}

function packCode(kernel: KernelComparison): PageCode | undefined {
  const tables = codeTables(kernel);
  return tables.length > 0 ? { tables, diff: kernel.codeDiff && terminalSafe(kernel.codeDiff) } : undefined;
}

function judgedShapes(findings: Finding[] = []): PageKernel['judgedShapes'] {
  const shapes = findings.flatMap(({ kind, metric, shape, before, after, change }) =>
    shape && metric === 'time' && (kind === 'slower' || kind === 'faster') ? { ...shape, before, after, change } : [],
  );
  return shapes.length > 0 ? shapes : undefined;
}

function packKernels(digest: Digest, findings: Finding[]): Pick<PageSection, 'kernels' | 'figures' | 'commits'> {
  const { index } = digest;
  // A metric that only merits a note is in the kernel's own table of metrics.
  const findingsOf = groupBy(
    findings.filter(({ kind, level }) => kind !== 'metric' || level !== 'info'),
    ({ kernel }) => kernel,
  );
  const flags = flagsOf(findings, index);
  const ranks = new Map([...new Set([...flags.keys(), ...findingsOf.keys()])].map((name, rank) => [name, rank]));
  const commits = new Map<string, number>();
  const kernels = index.kernels.map((kernel, place): PageKernel => {
    const { name, status, before, after, fromBaseline, time, history, codeChanged } = kernel;
    return {
      place,
      id: kernelId(digest, place),
      name,
      shortName: index.shortNames[place] ?? name,
      formerName: before && before.name !== name ? before.name : undefined,
      status,
      before: packSide(before),
      after: packSide(after),
      fromBaseline,
      time,
      roof: roofLabel(kernel),
      codeChanged,
      code: packCode(kernel),
      flag: flags.get(name),
      judgedShapes: judgedShapes(findingsOf.get(name)),
      remarks: findingsOf.get(name)?.map((finding) => ({
        level: levelOf(finding),
        phrase: findingPhrase(finding, index, Number.POSITIVE_INFINITY),
      })),
      history: history && packHistory(history, commits),
    };
  });
  kernels.sort((a, b) => (ranks.get(a.name) ?? ranks.size) - (ranks.get(b.name) ?? ranks.size));
  return { kernels, figures: packFigures(index.kernels), commits: [...commits.keys()] };
}

function packDigest(digest: Digest, findings: Finding[], judged: boolean) {
  const { title, outcome, subject, facts, table, remarks, output } = digest;
  const notes = [...(judged ? digest.legend : []), ...digest.notes];
  // Without a verdict the digest's table lists every kernel, as the page's own does.
  const slowdowns = judged ? table.rows : [];
  const unlisted = remarks.length - MOST_REMARKS;
  return {
    title,
    outcome,
    subject,
    facts,
    judged,
    slowdowns: { columns: table.columns, rows: slowdowns.slice(0, MOST_SLOWDOWNS) },
    slowdownCount: slowdowns.length,
    remarks: remarks.slice(0, MOST_REMARKS),
    leading: digest.leading,
    output: output && terminalSafe(output),
    notes:
      unlisted > 0 ? [[`${unlisted} more remarks are with their kernels, and in the JSON output`], ...notes] : notes,
    ...packKernels(digest, findings),
  };
}

export function resultSection(digest: ResultDigest): PageSection {
  const { comparison } = digest.result;
  const { candidate, baseline, findings = [] } = comparison ?? {};
  return {
    ...packDigest(digest, findings, comparison !== undefined && comparison.verdict !== 'no-baseline'),
    devices: { before: baseline?.device, after: candidate?.device },
    deviceLabel: candidate ? deviceLabel(candidate) : '',
    isBuild: candidate !== undefined && isBuild(candidate),
    loops: packLoops(comparison?.loops ?? [], digest.index),
    breakdowns: usageTables(candidate, baseline),
    measurement: measurementTable(candidate, baseline, digest.result),
  };
}

export function summarySection(digest: Digest, summary: Summary): PageSection {
  return {
    ...packDigest(digest, [], false),
    devices: { after: summary.device },
    deviceLabel: deviceLabel(summary),
    isBuild: isBuild(summary),
    loops: [],
    breakdowns: usageTables(summary),
    measurement: measurementTable(summary),
  };
}
