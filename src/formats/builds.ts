// Paths among which are binaries. Alone they are a build; beside profiler output they are the code that it ran.
import { readBinaries } from '../code/binary.ts';
import { type Build, buildOf, profileOfBuild } from '../code/build.ts';
import { type CompiledKernel, digestOf } from '../code/kernels/code-object.ts';
import { launchedCode, launchedNames } from '../code/launched.ts';
import { UserError } from '../errors.ts';
import { isBuild, type KernelCode } from '../profile/code.ts';
import type { Profile } from '../profile/profile.ts';

/** A profile that is compared and never stored can hold this much of listings. */
const COMPARED_LISTING_BYTES = 2 ** 22;

export interface Side {
  binaries: string[];
  /** What the other paths hold, oldest first. */
  profiles: Profile[];
}

const keyOf = ({ symbol, fingerprint }: Pick<KernelCode, 'symbol' | 'fingerprint'>) => `${symbol} ${fingerprint}`;
const identityOf = ({ symbol, fingerprint }: CompiledKernel) => keyOf({ symbol: digestOf(symbol), fingerprint });

async function withCodeOf(binaries: string[], profile: Profile, asked?: string): Promise<Profile> {
  if (isBuild(profile))
    throw new UserError(`${binaries[0]} cannot join a stored build. Pass all of the binaries instead.`);
  const { target, kernels } = readBinaries(binaries, asked ?? profile.environment.target);
  const symbols = kernels.map(({ symbol }) => symbol);
  const names = await launchedNames(profile, symbols);
  if (names.size > 0) return { ...profile, code: await launchedCode(profile, kernels, names, target) };
  throw new UserError(
    `${binaries[0]} holds none of the kernels that were measured. Pass the program that was profiled.`,
  );
}

export async function readBuild(
  binaries: string[],
  measured: Profile | undefined,
  { target, disassemble = true }: { target?: string; disassemble?: boolean },
): Promise<Profile> {
  if (measured) return withCodeOf(binaries, measured, target);
  const build = buildOf(readBinaries(binaries, target));
  return profileOfBuild(build, disassemble ? build.kernels : []);
}

/** A side's binaries go with its newest profile. Of two builds, only the kernels that differ are disassembled. */
export async function readBuildSides(baseline: Side, candidate: Side, options: { target?: string }) {
  const target = options.target ?? [...baseline.profiles, ...candidate.profiles].at(-1)?.environment.target;
  const [before, after] = [baseline, candidate].map(({ binaries, profiles }) =>
    profiles.length === 0 ? buildOf(readBinaries(binaries, target)) : undefined,
  );
  const kernelsOf = ({ profiles }: Side, build?: Build) =>
    new Set(build?.kernels.map(identityOf) ?? Object.values(profiles.at(-1)?.code ?? {}).map(keyOf));
  const profilesOf = async ({ binaries, profiles }: Side, build: Build | undefined, shared: Set<string>) => {
    if (binaries.length === 0) return profiles;
    if (!build) return profiles.with(-1, await withCodeOf(binaries, profiles.at(-1) as Profile, options.target));
    const differing = build.kernels.filter((kernel) => !shared.has(identityOf(kernel)));
    return [await profileOfBuild(build, differing, COMPARED_LISTING_BYTES)];
  };
  const [history, [newest]] = await Promise.all([
    profilesOf(baseline, before, kernelsOf(candidate, after)),
    profilesOf(candidate, after, kernelsOf(baseline, before)),
  ]);
  return { history, candidate: newest as Profile };
}
