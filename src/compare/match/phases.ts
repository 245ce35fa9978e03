// A run as its loops and what ran outside them.
import { maxBy } from '../../collections.ts';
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
    for (const { track, calls, ns } of stretches) {
      if (track.role === 'collective') continue;
      this.calls += calls;
      this.totalNs += calls * ns;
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

/** For each rank, what it ran besides these loops. */
export function restOf(view: ProfileView, run: Run, tracks: Tracks, loops: Loop[]): Phase[] {
  const trackAt = tracks.in(view);
  const { length } = run.calls;
  // A kernel's launches lie together, and on each rank the first that ran holds the sums of them all.
  const [holders, calls, totalNs] = [
    new Int32Array(length).fill(-1),
    new Float64Array(length),
    new Float64Array(length),
  ];
  const add = (at: number, count: number, ns: number) => {
    const holder = holders[at] as number;
    if (holder < 0) return;
    calls[holder] = (calls[holder] as number) + count;
    totalNs[holder] = (totalNs[holder] as number) + (count * ns || 0);
  };
  const latest = new Map<number, number>();
  run.calls.forEach((count, at) => {
    if (count === 0) return;
    const { rank } = view.launch(at);
    const previous = latest.get(rank) ?? at;
    holders[at] = trackAt[previous] === trackAt[at] ? previous : at;
    latest.set(rank, holders[at]);
    add(at, count, steadyNs(run, [at]));
  });
  for (const { stretches } of loops) {
    for (const [at, place] of stretches.launch.entries())
      add(place, -(stretches.calls[at] ?? 0), stretches.ns[at] ?? 0);
  }

  const ranks = new Map([...latest.keys()].map((rank): [number, Stretch[]] => [rank, []]));
  calls.forEach((count, at) => {
    if (count <= 0) return;
    const [track, launch] = [trackAt[at] as Track, view.launch(at)];
    const ns = Math.max(0, totalNs[at] as number) / count;
    ranks.get(launch.rank)?.push({ track, calls: count, ns, launch, trend: undefined, isIrregular: false });
  });
  return [...ranks].map(([rank, stretches]) => new Phase(rank, stretches, tracks.callsIn(view, run)));
}

export function heaviestIn({ stretches }: Phase): Track | undefined {
  return maxBy(stretches, (stretch) => (stretch.track.role === 'compute' ? timeIn(stretch) : 0))?.track;
}
