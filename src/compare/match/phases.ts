// A run as its loops and what ran outside them.
import { entry, maxBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { steadyNs } from '../../profile/kernels.ts';
import type { Loop, Trend } from '../../profile/loops.ts';
import type { Launch, Run } from '../../profile/profile.ts';
import type { Track, Tracks } from './tracks.ts';

export interface Stretch {
  track: Track;
  calls: number;
  /** Per call, after warm-up. */
  ns: number;
  launch: Launch;
  trend?: Trend;
  isIrregular: boolean;
}

export class Phase {
  /** Both leave out collectives, whose time is mostly waiting. */
  readonly calls: number = 0;
  readonly totalNs: number = 0;
  private latest = 0;
  private places?: Map<Track, number>;

  /** `callsInRun` gives a kernel's calls in the whole run, on all ranks. What ran outside loops has no `loop`. */
  constructor(
    readonly rank: number,
    readonly stretches: Stretch[],
    readonly callsInRun: (track: Track) => number,
    readonly loop?: Loop,
  ) {
    for (const stretch of stretches) {
      if (stretch.track.role === 'collective') continue;
      this.calls += stretch.calls;
      this.totalNs += timeIn(stretch);
    }
  }

  /** Runs mostly have the same kernels in the same order, and are gone through side by side, so few need an index. */
  stretchOf(track: Track): Stretch | undefined {
    const { stretches, latest } = this;
    if (stretches[latest]?.track === track) return stretches[latest];
    const next = (latest + 1) % stretches.length;
    if (stretches[next]?.track !== track) this.places ??= new Map(stretches.map((each, at) => [each.track, at]));
    const place = stretches[next]?.track === track ? next : this.places?.get(track);
    if (place === undefined) return undefined;
    this.latest = place;
    return stretches[place];
  }
}

export const timeIn = ({ calls, ns }: Stretch) => calls * ns;

export function loopsIn(view: ProfileView, run: Run, tracks: Tracks): Phase[] {
  const trackAt = tracks.in(view);
  return (run.loops ?? []).map((loop) => {
    const { launch, calls, ns } = loop.stretches;
    const trends = new Map(loop.trends?.map((trend) => [trend.stretch, trend]));
    const irregular = new Set(loop.irregular);
    const stretches = launch.map((place, at) => ({
      track: trackAt[place] as Track,
      calls: calls[at] ?? 0,
      ns: ns[at] ?? 0,
      launch: view.launch(place),
      trend: trends.get(at),
      isIrregular: irregular.has(at),
    }));
    return new Phase(view.launch(launch[0] ?? 0).rank, stretches, tracks.callsIn(view, run), loop);
  });
}

/** For each launch that ran, the first of its kernel that ran on its rank. A kernel's launches lie together. */
function firstOfKind(view: ProfileView, run: Run, trackAt: Track[]): (number | undefined)[] {
  const latestOnRank = new Map<number, number>();
  return run.calls.map((calls, at) => {
    if (calls === 0) return undefined;
    const { rank } = view.launch(at);
    if (!latestOnRank.has(rank) || trackAt[latestOnRank.get(rank) ?? 0] !== trackAt[at]) latestOnRank.set(rank, at);
    return latestOnRank.get(rank);
  });
}

/** For each rank, what it ran besides these loops. */
export function restOf(view: ProfileView, run: Run, tracks: Tracks, loops: Loop[]): Phase[] {
  const trackAt = tracks.in(view);
  const firsts = firstOfKind(view, run, trackAt);
  const [calls, totalNs] = [new Float64Array(firsts.length), new Float64Array(firsts.length)];
  const add = (launch: number, count: number, ns: number) => {
    const first = firsts[launch];
    if (first === undefined) return;
    calls[first] = (calls[first] as number) + count;
    totalNs[first] = (totalNs[first] as number) + (count * ns || 0);
  };
  run.calls.forEach((count, at) => void add(at, count, steadyNs(run, [at])));
  for (const { stretches } of loops) {
    for (const [at, launch] of stretches.launch.entries())
      add(launch, -(stretches.calls[at] ?? 0), stretches.ns[at] ?? 0);
  }

  const ranks = new Map<number, Stretch[]>();
  const none = () => [];
  calls.forEach((count, at) => {
    if (firsts[at] !== at) return;
    const [track, launch] = [trackAt[at] as Track, view.launch(at)];
    const ofRank = entry(ranks, launch.rank, none);
    const ns = Math.max(0, totalNs[at] as number) / count;
    if (count > 0) ofRank.push({ track, calls: count, ns, launch, trend: undefined, isIrregular: false });
  });
  return [...ranks].map(([rank, stretches]) => new Phase(rank, stretches, tracks.callsIn(view, run)));
}

export function heaviestIn({ stretches }: Phase): Track | undefined {
  return maxBy(stretches, (stretch) => (stretch.track.role === 'compute' ? timeIn(stretch) : 0))?.track;
}
