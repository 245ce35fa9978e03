// From a file to its code objects and kernels.
import { closeSync, fstatSync, openSync } from 'node:fs';
import { UserError } from '../errors.ts';
import { Bytes, checkSize, Damaged, TooLarge } from './files/bytes.ts';
import { codeObjectsIn } from './files/containers.ts';
import { processorOf } from './files/processors.ts';
import { CodeObject, type CompiledKernel } from './kernels/code-object.ts';

const GZIP = '\x1f\x8b';

/** Turns what goes wrong while reading the file into advice. */
export function withBinary<Result>(path: string, read: (bytes: Bytes) => Result): Result {
  const descriptor = openSync(path, 'r');
  try {
    return read(Bytes.ofFile(descriptor, fstatSync(descriptor).size));
  } catch (error) {
    if (error instanceof Damaged) throw new UserError(`${path} is damaged: ${error.message}. Build or copy it again.`);
    if (!(error instanceof TooLarge)) throw error;
    throw new UserError(`${path} is past the limit of ${error.message}. Pass its object files, a few at a time.`);
  } finally {
    closeSync(descriptor);
  }
}

function noKernels(path: string): UserError {
  return new UserError(
    `${path} holds no AMD GPU kernels. Pass the program or library that they are linked into, or a code object. ` +
      'Objects built with -fgpu-rdc hold only bitcode, and kpack libraries keep their kernels elsewhere.',
  );
}

/** The kernels of all these files for one target, which may be left out if there is only one. */
export function readBinaries(paths: string[], asked?: string): { target: string; kernels: CompiledKernel[] } {
  let chosen = asked && (processorOf(asked.toLowerCase()) ?? asked);
  const kernels: CompiledKernel[] = [];
  let codeBytes = 0;
  for (const path of paths) {
    const targets = new Set<string>();
    withBinary(path, (bytes) => {
      if (bytes.has(GZIP)) throw new UserError(`${path} is a gzipped binary. Unpack it with gunzip first.`);
      for (const { bytes: stored, target: named } of codeObjectsIn(bytes)) {
        const object = named && chosen && named !== chosen ? undefined : new CodeObject(stored);
        if (object?.declared.length === 0) continue;
        const target = named ?? (object as CodeObject).target;
        targets.add(target);
        chosen ||= target;
        for (const kernel of object && target === chosen ? object.kernels() : []) {
          checkSize('kernels', kernels.push(kernel));
          codeBytes += kernel.functions[0]?.code.length ?? 0;
          checkSize('codeBytes', codeBytes);
        }
      }
    });
    if (targets.size === 0) throw noKernels(path);
    const list = [...targets].sort().join(', ');
    if (!targets.has(chosen as string)) {
      throw new UserError(`${path} has no code for ${chosen}, only for ${list}. Build it for that, or set --target.`);
    }
    if (!asked && targets.size > 1) throw new UserError(`${path} has code for ${list}. Choose one with --target.`);
  }
  return { target: chosen as string, kernels };
}
