// A base that is really the change, through a stale cache, looks like a slow card. This tells them apart.
import type { Comparison, Finding } from '../../compare/comparison.ts';
import { codeOf } from '../../profile/code.ts';
import { shapeKey } from '../../profile/kernels.ts';
import { type Profile, RESOURCES } from '../../profile/profile.ts';
import { median } from '../../stats/order.ts';
import { mayBlock } from './shares.ts';

/** How much slower another card of one model makes one kernel, beyond the others. Recordings show up to 8.3%. */
const ONE_KERNEL = 0.1;
/** How much slower it makes them all, as a lower clock or power limit does. */
const ALL_KERNELS = 0.35;
const FEWEST_FOR_SPREAD = 3;

export const STALE_REMEDY = 'Check that build rebuilds all that differs between two commits.';

export function runSameCode({ code: one = {} }: Profile, other: Profile): boolean {
  const kernels = Object.entries(one);
  const isSame = kernels.every(([kernel, { fingerprint }]) => codeOf(other, kernel)?.fingerprint === fingerprint);
  return kernels.length > 0 && kernels.length === Object.keys(other.code ?? {}).length && isSame;
}

/** Whether a kernel of the rebuilt change has the base's fingerprint, and not the one that it had before. */
export function keptBase(rebuilt: Profile, base: Profile, change: Profile): boolean {
  return Object.entries(rebuilt.code ?? {}).some(([kernel, { fingerprint }]) => {
    const before = codeOf(change, kernel)?.fingerprint ?? fingerprint;
    return fingerprint !== before && fingerprint === codeOf(base, kernel)?.fingerprint;
  });
}

/** Each shape of the kernel with its registers and memory, which no card changes. */
function launchesOf({ launches }: Profile, kernel: string): string {
  const own = launches.filter((launch) => launch.kernel === kernel);
  const marks = own.map((launch) => [shapeKey(launch), ...RESOURCES.map((resource) => launch[resource])].join());
  return [...new Set(marks)].sort().join(' ');
}

/** The kernels that `gap` shows to be slower or new. */
function suspectsIn(gap: Comparison): string[] {
  const named = gap.findings.filter(({ level }) => level !== 'info').flatMap((each) => [each, ...each.causes]);
  const slower = gap.kernels.filter(({ time }) => (time?.change ?? 0) > gap.threshold);
  return [...new Set([...named.flatMap(({ kernel }) => kernel ?? []), ...slower.map(({ name }) => name)])];
}

/** Those of them that no fingerprint shows to differ between the base and the change. */
export function suspectsAlike(gap: Comparison, base: Profile, change: Profile): string[] {
  return suspectsIn(gap).filter((kernel) => codeOf(base, kernel)?.fingerprint === codeOf(change, kernel)?.fingerprint);
}

/** Whether one of them ran as the change has it, and not as it was stored. */
export function keptChange(gap: Comparison, built: Profile, change: Profile, stored: Profile): boolean {
  const follows = (markOf: (profile: Profile) => string | undefined) => {
    const [own, changed, known] = [built, change, stored].map(markOf);
    return own !== undefined && known !== undefined && own === changed && own !== known;
  };
  // Where a library picks other kernels and shapes from run to run, launches prove nothing.
  const isSteady = stored.runs.every(({ calls }) => calls.every((count) => count > 0));
  return suspectsIn(gap).some(
    (kernel) =>
      follows((profile) => codeOf(profile, kernel)?.fingerprint) ||
      (isSteady && follows((profile) => launchesOf(profile, kernel))),
  );
}

/** The slowdown that half of the kernels share. */
function sharedSlowdown({ kernels }: Comparison): number {
  const changes = kernels.flatMap(({ time }) => time?.change ?? []);
  return changes.length < FEWEST_FOR_SPREAD ? 0 : Math.min(ALL_KERNELS, Math.max(0, median(changes)));
}

/** What blocks in `gap`, or would if it were sure, and is more than another card accounts for. */
export function beyondCard(gap: Comparison): Finding[] {
  const shared = sharedSlowdown(gap);
  return gap.findings.filter(mayBlock).filter(({ kind, before, after, change = Number.POSITIVE_INFINITY }) => {
    if (kind !== 'slower' && kind !== 'figure') return true;
    // A figure such as tokens a second gets worse by falling.
    const factor = after < before ? 1 / (1 + change) : 1 + change;
    return factor / (1 + shared) > 1 + ONE_KERNEL;
  });
}

export const isBeyondCard = (gap: Comparison) => beyondCard(gap).some(({ unsure }) => !unsure);
