// Binaries as a profile with code and no runs.
import { groupBy } from '../collections.ts';
import { type KernelCode, NO_PROFILER } from '../profile/code.ts';
import { emptyProfile, type Profile } from '../profile/profile.ts';
import { type CompiledKernel, digestOf } from './code-object.ts';
import { namesOf } from './demangle.ts';
import { combine, figuresOf, readInstructions, tightestFirst } from './describe.ts';

export interface Build {
  target: string;
  /** One for each symbol, tightest first: those are the likeliest to start spilling. */
  kernels: CompiledKernel[];
}

export function buildOf({ target, kernels }: Build): Build {
  const bySymbol = groupBy(kernels, ({ symbol }) => symbol);
  return { target, kernels: [...bySymbol.values()].map(combine).sort(tightestFirst) };
}

/** `disassembled` are the kernels whose instructions matter. */
export async function profileOfBuild(
  { target, kernels }: Build,
  disassembled: CompiledKernel[],
  listingBytes?: number,
): Promise<Profile> {
  const [names, instructions] = await Promise.all([
    namesOf(kernels.map(({ symbol }) => symbol)),
    readInstructions(disassembled, target, listingBytes),
  ]);
  const code = new Map<string, KernelCode>();
  for (const kernel of kernels) {
    const { symbol, workgroup } = kernel;
    // Different symbols can demangle alike, as a static kernel's and a global one's do.
    const name = names(symbol).find((each) => !code.has(each)) ?? symbol;
    code.set(name, { ...figuresOf(kernel), workgroup, symbol: digestOf(symbol), ...instructions.get(kernel) });
  }
  return { ...emptyProfile(), environment: { target, profiler: NO_PROFILER }, code: Object.fromEntries(code) };
}
