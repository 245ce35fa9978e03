// Some GPUs leave counters at 0, as a Radeon does outside its stable performance level. Judged as counts, these would
// hide a change, or make one up once they work.
import type { Launch, Pass, Profile } from './profile.ts';

/** Even a call that returns at once raises these. */
export const RAISED_BY_ANY_DISPATCH =
  /^(SQ_WAVES|SQ_WAVE_CYCLES|SQ_(BUSY_)?CYCLES|SQ_INSTS|GRBM_(COUNT|GUI_ACTIVE)|Wavefronts)(_sum)?$/;
/** Every kernel that does anything raises these. */
export const RAISED_BY_ANY_KERNEL = new RegExp(`${RAISED_BY_ANY_DISPATCH.source}|^(SQ_INSTS_VALU|VALUInsts)(_sum)?$`);
/** One kernel may leave these at 0, and a whole program cannot. Others, such as bank conflicts, may be 0 throughout. */
export const RAISED_BY_ANY_PROGRAM =
  /^(TCC_(REQ|MISS|EA0?_RDREQ)|GL2C_(HIT|MISS)|TCP_TOTAL_(CACHE_)?ACCESSES|FETCH_SIZE|FetchSize)(_sum)?$/;
/** A benchmark of one kernel may only read. */
const RAISED_BY_SEVERAL_KERNELS = /^(TCC_(WRITE|EA0?_WRREQ)|WRITE_SIZE|WriteSize)(_sum)?$/;

const MOST_NAMED = 6;

/** For each launch, a counter that was 0 there and cannot be. */
function witnessesOf({ calls, counters }: Pass, launches: Launch[]): (string | undefined)[] {
  const witnesses = new Array<string | undefined>(calls.length);
  for (const [name, { sums, dispatches = calls }] of Object.entries(counters)) {
    const kernels = () => new Set(launches.flatMap(({ kernel }, at) => (dispatches[at] ? kernel : []))).size;
    const isDead =
      RAISED_BY_ANY_KERNEL.test(name) ||
      (sums.every((sum) => sum === 0) &&
        (RAISED_BY_ANY_PROGRAM.test(name) || (RAISED_BY_SEVERAL_KERNELS.test(name) && kernels() > 1)));
    if (!isDead) continue;
    sums.forEach((sum, at) => {
      if (sum === 0 && dispatches[at]) witnesses[at] ??= name;
    });
  }
  return witnesses;
}

/** Release 1 stored such sums, where a counter had wrapped around. */
export function withoutNegativeCounts(profile: Profile): Profile {
  const negative = new Set<string>();
  const passes = profile.passes.map((pass) => {
    const counters = Object.entries(pass.counters).map(([name, counter]) => {
      const { sums, dispatches = pass.calls } = counter;
      if (sums.every((sum) => sum >= 0)) return [name, counter];
      negative.add(name);
      const believed = (values: number[]) => values.map((value, at) => ((sums[at] ?? 0) < 0 ? 0 : value));
      return [name, { sums: believed(sums), dispatches: believed(dispatches) }];
    });
    return { ...pass, counters: Object.fromEntries(counters) };
  });
  if (negative.size === 0) return profile;
  const warning = `Negative sums of ${[...negative].sort().slice(0, MOST_NAMED).join(', ')} were left out.`;
  return { ...profile, passes, warnings: [...profile.warnings, warning] };
}

/** Where one counter is dead, no zero beside it is believed. Their columns stay, and cover no dispatch there. */
export function withoutDeadCounters(profile: Profile): Profile {
  const dead = new Set<string>();
  const passes = profile.passes.map((pass) => {
    const witnesses = witnessesOf(pass, profile.launches);
    if (!witnesses.some(Boolean)) return pass;
    for (const name of witnesses) if (name) dead.add(name);
    const counters = Object.entries(pass.counters).map(([name, { sums, dispatches = pass.calls }]) => {
      const believed = dispatches.map((count, at) => (witnesses[at] && sums[at] === 0 ? 0 : count));
      return [name, { sums, dispatches: believed }];
    });
    return { ...pass, counters: Object.fromEntries(counters) };
  });
  if (dead.size === 0) return profile;
  const warning =
    `${[...dead].sort().slice(0, MOST_NAMED).join(', ')} stayed at 0 on kernels that ran, so their counters at 0 were left out. ` +
    'On Radeon, set the performance level to stable_std and measure again.';
  return { ...profile, passes, warnings: [...profile.warnings, warning] };
}
