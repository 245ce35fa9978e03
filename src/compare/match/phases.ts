// A run as its loops and what ran outside them, with each kernel under one identity in every profile.
import { entry, maxBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { type Kernel, steadyNs, sumAt } from '../../profile/kernels.ts';
import type { Loop, Trend } from '../../profile/loops.ts';
import { type Role, roleOf } from '../../profile/names.ts';
import type { Launch, Run } from '../../profile/profile.ts';
import type { KernelPair, Pairing } from './pairs.ts';

/** One kernel through all the profiles, whatever it was called in each. */
export interface Track {
  /** Its latest name. */
  name: string;
  role: Role;
  /** Absent unless both the baseline and the candidate have it. */
  pair?: KernelPair;
}

export interface Stretch {
  calls: number;
  /** Per call, after warm-up. */
  ns: number;
  launch: Launch;
  trend?: Trend;
  isIrregular?: boolean;
}

export interface Phase {
  rank: number;
  /** Absent for what ran outside loops. */
  loop?: Loop;
  stretches: Map<Track, Stretch>;
  /** A kernel's calls in the whole run, on all ranks. */
  callsInRun(track: Track): number;
  /** Both leave out collectives, whose time is mostly waiting. */
  calls: number;
  totalNs: number;
}

export class Tracks {
  private readonly byKernel = new Map<Kernel, Track>();
  private readonly byLaunch = new Map<ProfileView, Track[]>();

  private readonly launches = new Map<ProfileView, Map<Track, number[]>>();

  constructor({ pairs }: Pairing) {
    for (const pair of pairs) {
      const track = { name: pair.name, role: pair.role, pair };
      for (const located of [...pair.earlier, pair.before, pair.after])
        if (located) this.byKernel.set(located.kernel, track);
    }
  }

  of(kernel: Kernel): Track {
    return entry(this.byKernel, kernel, () => ({ name: kernel.name, role: roleOf(kernel.name) }));
  }

  callsIn(view: ProfileView, run: Run): Phase['callsInRun'] {
    const index = () => new Map(view.kernels.map((kernel) => [this.of(kernel), kernel.launches]));
    return (track) => sumAt(run.calls, entry(this.launches, view, index).get(track) ?? []);
  }

  /** By launch. */
  in(view: ProfileView): Track[] {
    return entry(this.byLaunch, view, () =>
      view.kernels.flatMap((kernel) => kernel.launches.map(() => this.of(kernel))),
    );
  }
}

function phaseOf(rank: number, stretches: Map<Track, Stretch>, callsInRun: Phase['callsInRun'], loop?: Loop): Phase {
  const phase = { rank, loop, stretches, callsInRun, calls: 0, totalNs: 0 };
  for (const [{ role }, { calls, ns }] of stretches) {
    if (role === 'collective') continue;
    phase.calls += calls;
    phase.totalNs += calls * ns;
  }
  return phase;
}

export function loopsIn(view: ProfileView, run: Run, tracks: Tracks): Phase[] {
  const trackAt = tracks.in(view);
  return (run.loops ?? []).map((loop) => {
    const { launch, calls, ns } = loop.stretches;
    const trends = new Map(loop.trends?.map((trend) => [trend.stretch, trend]));
    const irregular = new Set(loop.irregular);
    const stretches = new Map<Track, Stretch>();
    launch.forEach((place, at) => {
      const stretch = {
        calls: calls[at] ?? 0,
        ns: ns[at] ?? 0,
        launch: view.launch(place),
        trend: trends.get(at),
        isIrregular: irregular.has(at),
      };
      stretches.set(trackAt[place] as Track, stretch);
    });
    return phaseOf(view.launch(launch[0] ?? 0).rank, stretches, tracks.callsIn(view, run), loop);
  });
}

/** For each rank, what it ran besides these loops. */
export function restOf(view: ProfileView, run: Run, tracks: Tracks, loops: Phase[]): Phase[] {
  const trackAt = tracks.in(view);
  const ranks = new Map<number, Map<Track, Stretch>>();
  const create = () => new Map<Track, Stretch>();
  // Until the end, `ns` is the total.
  run.calls.forEach((calls, at) => {
    if (calls === 0) return;
    const launch = view.launch(at);
    const stretch = entry(entry(ranks, launch.rank, create), trackAt[at] as Track, () => ({ calls: 0, ns: 0, launch }));
    stretch.calls += calls;
    stretch.ns += calls * steadyNs(run, [at]) || 0;
  });
  for (const { rank, stretches } of loops) {
    for (const [track, { calls, ns }] of stretches) {
      const stretch = ranks.get(rank)?.get(track);
      if (!stretch) continue;
      stretch.calls -= calls;
      stretch.ns -= calls * ns;
    }
  }
  return [...ranks].map(([rank, stretches]) => {
    for (const [track, stretch] of stretches) {
      if (stretch.calls > 0) stretch.ns = Math.max(0, stretch.ns) / stretch.calls;
      else stretches.delete(track);
    }
    return phaseOf(rank, stretches, tracks.callsIn(view, run));
  });
}

export function heaviestIn({ stretches }: Phase): Track | undefined {
  return maxBy(stretches, ([{ role }, { calls, ns }]) => (role === 'compute' ? calls * ns : 0))?.[0];
}
