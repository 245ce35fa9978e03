// What the runtime's loader does with -dump-code.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from '@msgpack/msgpack';
import { FLAG, METADATA_NOTE, SECTION, SIZE, SYMBOL } from '../../src/code/files/elf.ts';
import { PROCESSOR_FLAGS } from '../../src/code/files/processors.ts';
import { writeElf } from '../../src/code/files/write-elf.ts';
import { roundUp } from '../../src/collections.ts';
import type { GpuEvent, Kernel } from '../workload/gpu.ts';
import { machineCode } from './instructions.ts';
import { faults, gpu } from './machine.ts';

function noteOf(kernels: Kernel[]): Buffer {
  const metadata = encode({
    'amdhsa.kernels': kernels.map(({ name, vgprs, ldsBytes = 0, scratchBytes = 0 }) => ({
      '.symbol': `${name}.kd`,
      '.vgpr_count': vgprs,
      '.sgpr_count': 32,
      '.vgpr_spill_count': Math.floor(scratchBytes / 4),
      '.group_segment_fixed_size': ldsBytes,
      '.private_segment_fixed_size': scratchBytes,
    })),
  });
  const header = Uint32Array.of(METADATA_NOTE.owner.length + 1, metadata.length, METADATA_NOTE.type);
  const parts = [Buffer.from(header.buffer), Buffer.from(`${METADATA_NOTE.owner}\0\0`), metadata];
  return Buffer.concat(parts, 20 + roundUp(metadata.length, 4));
}

/** Its symbols are the kernels' plain names, since nothing here can mangle one. */
function codeObject(kernels: Kernel[], elfFlags: number): Buffer {
  const functions = kernels.map(machineCode);
  const names = Buffer.from(['', ...kernels.map(({ name }) => name), ''].join('\0'));
  const symbols = Buffer.alloc(SIZE.symbol * (kernels.length + 1));
  let [nameAt, address] = [1, 0];
  kernels.forEach(({ name }, index) => {
    const at = SIZE.symbol * (index + 1);
    symbols.writeUInt32LE(nameAt, at);
    symbols.writeUInt8(SYMBOL.function, at + 4);
    symbols.writeUInt16LE(1, at + 6);
    symbols.writeUInt32LE(address, at + 8);
    nameAt += Buffer.byteLength(name) + 1;
    address += functions[index]?.length ?? 0;
  });
  return writeElf(elfFlags, [
    { name: '.text', type: SECTION.code, flags: FLAG.loaded | FLAG.executable, content: Buffer.concat(functions) },
    { name: '.note', type: SECTION.note, content: noteOf(kernels) },
    { name: '.strtab', type: SECTION.strings, content: names },
    { name: '.symtab', type: SECTION.symbols, link: 3, content: symbols },
  ]);
}

/** Every process starts at the same file name. */
export function dumpCode(events: GpuEvent[]): void {
  const folder = /-dump-code .*-dump-dir=(\S+)/.exec(process.env.LOADER_OPTIONS_APPEND ?? '')?.[1];
  const elfFlags = PROCESSOR_FLAGS.get(gpu.target);
  if (!folder || !elfFlags || !existsSync(folder) || faults.includes('no-code')) return;
  const launched = events.flatMap((event) => ('launch' in event ? [event.launch] : []));
  const object = codeObject([...new Map(launched.map((kernel) => [kernel.name, kernel])).values()], elfFlags);
  writeFileSync(join(folder, 'amdcode000.hsaco'), faults.includes('code-cut') ? object.subarray(0, 100) : object);
}
