// More launches of one kernel in a lap.
import { sumBy } from '../../collections.ts';
import { rangeToBlame } from '../causes/kernel.ts';
import type { Finding, Level } from '../comparison.ts';
import type { Line } from '../match/ledger.ts';
import type { LoopPair } from '../match/loops.ts';
import type { Sides } from '../match/sides.ts';
import type { Excuses } from '../policy/excuses.ts';
import type { OwnTime } from './own-time.ts';

/** A loop's own finding speaks for launches that are less of its loss than this. */
const LEAST_SHARE = 1 / 3;

const extraNs = ({ afterNs, afterCalls, beforeCalls }: Line) => afterNs * (1 - beforeCalls / afterCalls);

/** `slowerLaps` has the findings on kernel time per lap. Without a rule, extra launches block only if one of those does. */
export function extraLaunches(
  sides: Sides,
  excuses: Excuses,
  { pair, isJudged, isHot }: OwnTime,
  slowerLaps: Map<LoopPair, Finding>,
): Finding[] {
  const { rules, settings, ledgers, tracks, baseline, candidate } = sides;
  const { name, before, after } = pair;
  const rule = rules.forChange(name, 'calls');
  const droppedRows = baseline.profile.droppedRows + candidate.profile.droppedRows;
  if (rule ? rule.level === 'ignore' : !isJudged) return [];
  const lines = ledgers
    .ofKernel(tracks.of(after.kernel))
    .filter(({ loop }) => loop.isMain || rule?.kernel !== undefined);
  const extra = lines.filter((line) => line.isRecounted && line.isSteady && line.afterCalls > line.beforeCalls);
  const [was, now] = [sumBy(lines, (line) => line.beforeCalls), sumBy(lines, (line) => line.afterCalls)];
  const threshold = rule?.threshold ?? settings.threshold;
  if (extra.length === 0 || was === 0 || now <= was * (1 + threshold) + droppedRows) return [];

  const lostNs = sumBy(extra, extraNs);
  const isCountJudged = rule?.metric === 'calls' || (settings.judge === 'work' && isHot);
  const isCostlier = sumBy(lines, (line) => line.afterNs) > (1 + threshold) * sumBy(lines, (line) => line.beforeNs);
  const lap = extra
    .map((line) => slowerLaps.get(line.loop))
    .find((finding) => finding && lostNs >= LEAST_SHARE * (finding.lostNs ?? 0));
  let grade: { level: Level; unsure?: boolean };
  if (isCountJudged || (isCostlier && rule?.kernel !== undefined))
    grade = { level: rule?.level === 'warn' ? 'warn' : 'fail' };
  else if (isCostlier && lap) grade = { level: lap.level, unsure: lap.unsure };
  else if (isCostlier && isHot && !extra.every((line) => excuses.ofKernel(line))) grade = { level: 'warn' };
  else return [];

  const rescaled = extra.some(({ loop }) => loop.after.some(({ lapRatio }) => lapRatio !== 1)) || undefined;
  const figures = { before: before.calls, after: after.calls, change: now / was - 1, lostNs, rescaled };
  return [
    {
      kind: 'launches',
      kernel: name,
      metric: 'calls',
      ...figures,
      ...grade,
      range: rangeToBlame(pair, pair.slices),
      causes: [],
    },
  ];
}
