// The code objects that the ROCm runtime saved as it loaded them.
import { createHash } from 'node:crypto';
import { UserError } from '../errors.ts';
import type { KernelCode } from '../profile/code.ts';
import type { Profile } from '../profile/profile.ts';
import { withBinary } from './binary.ts';
import { Bytes } from './files/bytes.ts';
import { CodeObject } from './kernels/code-object.ts';
import { launchedCode, launchedNames } from './launched.ts';

/** Every rank and GPU saves its own copy, and a library has far more kernels than a workload launches. */
export async function readLoaded(
  paths: string[],
  profile: Profile,
  unreadable: (error: UserError) => void,
): Promise<Record<string, KernelCode>> {
  const reading = <Item>(path: string, read: (bytes: Bytes) => Item[]) => {
    try {
      return withBinary(path, read);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      unreadable(error);
      return [];
    }
  };
  const seen = new Set<string>();
  const symbolsIn = (bytes: Bytes) => {
    const content = bytes.whole();
    const digest = createHash('sha1').update(content).digest('hex');
    if (seen.has(digest)) return [];
    seen.add(digest);
    return new CodeObject(Bytes.of(content)).declared.map(({ symbol }) => symbol);
  };
  const files = paths.map((path) => ({ path, symbols: reading(path, symbolsIn) }));
  const names = await launchedNames(
    profile,
    files.flatMap(({ symbols }) => symbols),
  );

  const launchedIn = (bytes: Bytes) => {
    const object = new CodeObject(bytes);
    return object.kernels(object.declared.filter(({ symbol }) => names.has(symbol)));
  };
  const wanted = files.filter(({ symbols }) => symbols.some((symbol) => names.has(symbol)));
  const compiled = wanted.flatMap(({ path }) => reading(path, launchedIn));
  return launchedCode(profile, compiled, names, profile.environment.target ?? '');
}
