// Files whose names fit one execution may still be of several. Their clocks and ages tell.
import { groupBy } from '../../collections.ts';
import type { Process } from './ranks.ts';

const MINUTE_NS = 60e9;
/** Between the steps of one script. */
const LONGEST_PAUSE_NS = 10 * MINUTE_NS;
/** Between ranks whose kernels are too few to overlap. */
const LONGEST_SKEW_NS = 1e9;
/** Between the first and the last file of one job, even as it is copied. */
const LONGEST_WRITING_NS = 60 * MINUTE_NS;
/** Clocks count from boot. Those of two runs on one machine are seldom further apart, and those of two hosts often. */
const DAY_NS = 24 * 60 * MINUTE_NS;

type Span = (process: Process) => [start: number, end: number];
const byClock: Span = ({ firstStart, lastEnd }) => [firstStart, lastEnd];
const byAge: Span = ({ modifiedMs }) => [1e6 * modifiedMs, 1e6 * modifiedMs];

/** Cuts the processes wherever none ran for this long. */
function cutAtGaps(processes: Process[], longestNs: number, spanOf = byClock): Process[][] {
  const groups: Process[][] = [];
  let latest = Number.NEGATIVE_INFINITY;
  for (const process of processes.toSorted((a, b) => spanOf(a)[0] - spanOf(b)[0])) {
    const [start, end] = spanOf(process);
    if (start - latest > longestNs) groups.push([]);
    groups.at(-1)?.push(process);
    latest = Math.max(latest, end);
  }
  return groups;
}

/** Files without timestamps cannot show it. */
const ranWithin = (processes: Process[], longestNs: number) =>
  processes.every(({ hasClock }) => hasClock) ? cutAtGaps(processes, longestNs) : processes.map((process) => [process]);

export interface Apart {
  runs: Process[][];
  why: string;
}

function staleFiles(processes: Process[]): Apart | undefined {
  // Ranks and the parts of a merged file may be of any host.
  const files = groupBy(processes, ({ path }) => path);
  const onOneClock = groupBy(processes, ({ host, rank, process, path }) =>
    [host, rank, files.get(path)?.length === 1 ? '' : process].join(),
  );
  const runs = [...onOneClock.values()]
    .map((each) => cutAtGaps(each, LONGEST_PAUSE_NS))
    .find(({ length }) => length > 1);
  if (runs) {
    return {
      runs,
      why: 'Their kernels ran more than 10 minutes apart; if that is because hosts differ, give each host a folder.',
    };
  }
  const written = cutAtGaps(processes, LONGEST_WRITING_NS, byAge);
  if (written.length === 1 || ranWithin(processes, LONGEST_PAUSE_NS).length === 1) return undefined;
  return { runs: written, why: 'Their files were written more than an hour apart.' };
}

function numberedRuns(processes: Process[]): Apart | undefined {
  const runs = [...groupBy(processes, ({ isNumbered, rank }) => (isNumbered ? rank : undefined)).values()];
  const ranTogether = ranWithin(processes, LONGEST_SKEW_NS).some(
    (each) => new Set(each.map(({ rank }) => rank)).size > 1,
  );
  if (runs.length === 1 || (ranTogether && processes.some(({ rank }) => rank === 0))) return undefined;
  return {
    runs,
    why: 'They did not run at one time; if they are ranks all the same, name their folders rank_0, rank_1 and so on.',
  };
}

function runsLikeHosts(processes: Process[]): Apart | undefined {
  const runs = [...groupBy(processes, ({ supposedHost }) => supposedHost).values()];
  if (runs.length === 1 || ranWithin(processes, 0).length === 1) return undefined;
  const firsts = runs.map(([first]) => first as Process);
  const hives = new Set(firsts.flatMap(({ hive }) => hive ?? []));
  const areMachines = hives.size > 0 ? hives.size === runs.length : cutAtGaps(firsts, DAY_NS).length > 1;
  if (areMachines && firsts.every(({ supposedHost = '0' }) => /\d/.test(supposedHost))) return undefined;
  return { runs, why: 'If they are the hosts of one run, name their folders host_1, host_2 and so on.' };
}

/** The runs that these processes are of, if there are several. */
export function findApart(processes: Process[]): Apart | undefined {
  return processes.length > 1
    ? (numberedRuns(processes) ?? runsLikeHosts(processes) ?? staleFiles(processes))
    : undefined;
}
