// Each kernel under one identity in every profile.
import { entry } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { type Kernel, sumAt } from '../../profile/kernels.ts';
import { type Role, roleOf } from '../../profile/names.ts';
import type { Run } from '../../profile/profile.ts';
import type { KernelPair, Pairing } from './pairs.ts';

/** One kernel through all the profiles, whatever it was called in each. */
export interface Track {
  /** Its latest name. */
  name: string;
  role: Role;
  /** Absent unless both the baseline and the candidate have it. */
  pair?: KernelPair;
}

export class Tracks {
  private readonly byKernel = new Map<Kernel, Track>();
  private readonly byLaunch = new Map<ProfileView, Track[]>();

  private readonly launches = new Map<ProfileView, Map<Track, number[]>>();

  constructor({ pairs }: Pairing) {
    for (const pair of pairs) {
      const track = { name: pair.name, role: pair.role, pair };
      for (const located of pair.earlier) if (located) this.byKernel.set(located.kernel, track);
      this.byKernel.set(pair.before.kernel, track).set(pair.after.kernel, track);
    }
  }

  of(kernel: Kernel): Track {
    return entry(this.byKernel, kernel, () => ({ name: kernel.name, role: roleOf(kernel.name) }));
  }

  callsIn(view: ProfileView, run: Run): (track: Track) => number {
    const index = () => new Map(view.kernels.map((kernel) => [this.of(kernel), kernel.launches]));
    return (track) => sumAt(run.calls, entry(this.launches, view, index).get(track) ?? []);
  }

  /** By launch. */
  in(view: ProfileView): Track[] {
    return entry(this.byLaunch, view, () => {
      const tracks: Track[] = [];
      for (const kernel of view.kernels) for (const at of kernel.launches) tracks[at] = this.of(kernel);
      return tracks;
    });
  }
}
