// Binaries as a profile with code and no runs.
import { type KernelCode, NO_PROFILER } from '../profile/code.ts';
import { emptyProfile, type Profile } from '../profile/profile.ts';
import { namesOf } from './demangle.ts';
import { figuresOf, readInstructions, tightestFirst } from './describe.ts';
import { type CompiledKernel, digestOf } from './kernels/code-object.ts';

export interface Build {
  target: string;
  /** Without copies, and tightest first: those are the likeliest to start spilling. */
  kernels: CompiledKernel[];
}

export function buildOf({ target, kernels }: Build): Build {
  const distinct = new Map(kernels.map((kernel) => [`${kernel.symbol} ${kernel.fingerprint}`, kernel]));
  return { target, kernels: [...distinct.values()].sort(tightestFirst) };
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
  const namesakes = new Map<string, number>();
  for (const kernel of kernels) {
    const { symbol, workgroup } = kernel;
    // Static kernels of several source files, JIT variants and xnack modes share a name, and each can get worse.
    const [plain = symbol] = names(symbol);
    const number = (namesakes.get(plain) ?? 0) + 1;
    namesakes.set(plain, number);
    const name = number > 1 ? `${plain} (${number})` : plain;
    code.set(name, { ...figuresOf(kernel), workgroup, symbol: digestOf(symbol), ...instructions.get(kernel) });
  }
  return { ...emptyProfile(), environment: { target, profiler: NO_PROFILER }, code: Object.fromEntries(code) };
}
