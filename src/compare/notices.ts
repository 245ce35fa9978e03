// What a pass must not be silent about: kernels that came and went, and losses outside the kernels.
import type { ProfileView } from '../metrics/profile-view.ts';
import { hostCallsOf } from '../metrics/summarize.ts';
import type { Kernel } from '../profile/kernels.ts';
import { roleOf } from '../profile/names.ts';
import { FEWEST_BENCHMARK_CALLS } from './autotuning.ts';
import type { Finding } from './comparison.ts';
import { decide } from './decide.ts';
import { changeBetween, figuresOf, type Outcome } from './findings.ts';
import { fitSeries } from './fit.ts';
import { WALL_TIME_PRIOR } from './priors.ts';
import type { Trial } from './trial.ts';
import { NO_WIDENING } from './widening.ts';

/** Start-up and the host vary far more than kernels do. */
const WALL_TIME = { threshold: 0.15, leastNs: 0.5e9 };

export function comingsAndGoings({ added, removed, iterations, isSuite, matters, rules }: Trial): Finding[] {
  const isShown = ({ kernel }: { kernel: Kernel }) =>
    roleOf(kernel.name) !== 'runtime' && rules.forChange(kernel.name, 'time')?.level !== 'ignore';
  const findings: Finding[] = [
    ...added.filter(isShown).map(({ kernel, totalNs }): Finding => {
      const level = !isSuite && matters(totalNs, 'after') ? 'warn' : 'info';
      return { kind: 'new', kernel: kernel.name, metric: 'time', ...changeBetween(0, totalNs), level, causes: [] };
    }),
    ...removed.filter(isShown).map(({ kernel, totalNs, calls }): Finding => {
      const level = (isSuite ? calls >= FEWEST_BENCHMARK_CALLS : matters(totalNs, 'before')) ? 'warn' : 'info';
      return { kind: 'removed', kernel: kernel.name, metric: 'time', ...changeBetween(totalNs, 0), level, causes: [] };
    }),
  ];
  if (!iterations) return findings;
  const { before, after } = iterations.leader;
  return [
    ...findings,
    {
      kind: 'iterations',
      kernel: null,
      metric: 'calls',
      ...changeBetween(before.calls, after.calls),
      level: 'warn',
      causes: [],
    },
  ];
}

/** More wall time than the kernels account for: the loss is on the host, where this gate does not block. */
export function wallTime(trial: Trial, gpuNsAdded: number): Finding[] {
  const wallsOf = ({ runs }: ProfileView) => runs.flatMap(({ wallNs }) => wallNs || []);
  const series = { jobs: trial.history.map(wallsOf), candidate: wallsOf(trial.candidate), prior: WALL_TIME_PRIOR };
  const fit = trial.iterations ? undefined : fitSeries(series, WALL_TIME.threshold);
  const decision = fit && decide(fit, { ...trial.conditions, widening: NO_WIDENING }, WALL_TIME.threshold, 1);
  if (!fit || decision?.outcome !== 'slower') return [];
  const figures = figuresOf(fit, decision);
  if (figures.after - figures.before - Math.max(0, gpuNsAdded) < WALL_TIME.leastNs) return [];
  return [{ kind: 'wall-time', kernel: null, metric: 'time', ...figures, level: 'warn', causes: [] }];
}

/** Calls that stall the GPU or move data. */
const COSTLY_CALL = /Synchronize|Malloc|Alloc|Free|Memcpy|HostRegister|memory_pool_(allocate|free)|async_copy/;
/** How often these are called depends on how long the wait was. */
const POLLING_CALL = /Query|^hsa_(signal|queue_load|system_get_info)/;
/** One or two more calls are set-up, not a loop. */
const FEWEST_EXTRA_CALLS = 3;

export function hostCalls({ history, candidate, iterations, isSuite, rules, settings }: Trial): Outcome {
  const now = hostCallsOf(candidate.profile);
  const baseline = history.findLast(({ profile }) => profile.hostRuns.length > 0);
  const isUnchecked =
    (now.length === 0 || !baseline) &&
    settings.rules?.some(({ metric, level }) => metric === 'hostCalls' && level === 'fail');
  if (!baseline || now.length === 0) {
    const warning =
      'Host calls were not compared, since they were not traced on both sides. Turn host-calls on for the baseline too.';
    return {
      findings: [],
      warnings: isUnchecked || (now.length > 0 && candidate.profile.measuredAt) ? [warning] : [],
      isUnchecked,
    };
  }

  const before = new Map(hostCallsOf(baseline.profile).map(({ name, calls }) => [name, calls]));
  const findings = now.flatMap(({ name, kind, calls }): Finding[] => {
    const rule = rules.forChange(name, 'hostCalls');
    const was = before.get(name) ?? 0;
    const expected = was * Math.max(1, iterations?.factor ?? 1);
    const isMore =
      calls > expected * (1 + (rule?.threshold ?? settings.threshold)) &&
      calls >= expected + (rule ? 1 : FEWEST_EXTRA_CALLS);
    if (!isMore || rule?.level === 'ignore' || POLLING_CALL.test(name) || (isSuite && was > 0)) return [];
    const level = rule?.level ?? (kind === 'copy' || COSTLY_CALL.test(name) ? 'warn' : 'info');
    return [
      {
        kind: 'host-call',
        kernel: null,
        metric: 'calls',
        hostCall: name,
        ...changeBetween(was, calls),
        level,
        causes: [],
      },
    ];
  });
  return { findings, warnings: [] };
}
