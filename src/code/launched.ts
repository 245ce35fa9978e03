// The code of the kernels that a measurement launched.
import { groupBy, maxBy, roundUp, sumBy } from '../collections.ts';
import type { Environment } from '../hardware/device.ts';
import { trustedResources } from '../metrics/occupancy.ts';
import type { KernelCode } from '../profile/code.ts';
import { kernelsOf, sumAt } from '../profile/kernels.ts';
import { kernelName } from '../profile/names.ts';
import type { Launch, Profile } from '../profile/profile.ts';
import { namesOf } from './demangle.ts';
import { figuresOf, readInstructions, tightestFirst } from './describe.ts';
import { type CompiledKernel, digestOf } from './kernels/code-object.ts';

/** Demanglers differ in their blanks. */
const keyOf = (name: string) => kernelName(name).replaceAll(' ', '');

/** For each of the symbols that the profile launched, its name there. */
export async function launchedNames(profile: Profile, symbols: string[]): Promise<Map<string, string>> {
  const launched = new Map(kernelsOf(profile).map(({ name }) => [keyOf(name), name]));
  const names = await namesOf(symbols);
  const pairs = symbols.map((symbol) => [symbol, names(symbol).flatMap((name) => launched.get(keyOf(name)) ?? [])[0]]);
  return new Map(pairs.filter((pair): pair is [string, string] => pair[1] !== undefined));
}

/** An autotuner loads every variant under one name. The trace tells the winner by its registers and scratch. */
function likeLaunch(variants: CompiledKernel[], launch: Launch, environment: Environment): CompiledKernel[] {
  const { vgprs, agprs = 0, scratchBytes } = trustedResources(launch, environment);
  const hasRegisters = (variant: CompiledKernel) =>
    vgprs === undefined || roundUp(variant.vgprs, 8) === roundUp(vgprs + agprs, 8);
  const alike = variants.filter((variant) => hasRegisters(variant) && variant.scratchBytes === scratchBytes);
  return alike.length > 0 ? alike : variants;
}

/** A profiler sees one kernel under a name. The tightest variant stands for it, and all count in the fingerprint. */
function combine(variants: CompiledKernel[]): CompiledKernel {
  const [tightest] = variants.toSorted(tightestFirst) as [CompiledKernel];
  const fingerprints = [...new Set(variants.map(({ fingerprint }) => fingerprint))].sort();
  return fingerprints.length > 1 ? { ...tightest, fingerprint: digestOf(fingerprints.join()) } : tightest;
}

/** By the profile's names. The longest kernels are the first to get instructions and listings. */
export async function launchedCode(
  profile: Profile,
  compiled: CompiledKernel[],
  names: Map<string, string>,
  target: string,
): Promise<Record<string, KernelCode>> {
  const variants = groupBy(compiled, ({ symbol }) => names.get(symbol));
  const timeOf = (launches: number[]) => sumBy(profile.runs, ({ totalNs }) => sumAt(totalNs, launches));
  const found = kernelsOf(profile).flatMap(({ name, launches }) => {
    const own = variants.get(name);
    const longest = profile.launches[maxBy(launches, (at) => timeOf([at])) ?? -1];
    return own && longest
      ? { name, ns: timeOf(launches), kernel: combine(likeLaunch(own, longest, profile.environment)) }
      : [];
  });
  const longestFirst = found.toSorted((a, b) => b.ns - a.ns).map(({ kernel }) => kernel);
  const instructions = await readInstructions(longestFirst, target);
  return Object.fromEntries(
    found.map(({ name, kernel }) => [name, { ...figuresOf(kernel), ...instructions.get(kernel) }]),
  );
}
