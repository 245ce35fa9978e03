import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { readBinaries } from '../../src/code/binary.ts';
import { Bytes, Damaged, TooLarge } from '../../src/code/files/bytes.ts';
import { codeObjectsIn } from '../../src/code/files/containers.ts';
import { SECTION } from '../../src/code/files/elf.ts';
import { writeElf } from '../../src/code/files/write-elf.ts';
import { CodeObject } from '../../src/code/kernels/code-object.ts';
import { type Compilation, compile, hasClang, KERNELS, TARGETS } from '../support/hip.ts';
import { scratch } from '../support/scratch.ts';

const SECOND = join(KERNELS, '../second.hip');
const COMPRESS = ['--offload-compress'];

const fingerprints = (path: string, target = 'gfx942') =>
  Object.fromEntries(readBinaries([path], target).kernels.map(({ symbol, fingerprint }) => [symbol, fingerprint]));
const saved = (content: Buffer) => join(scratch({ binary: content }), 'binary');

function changed(before: string, after: string, target?: string): string[] {
  const [was, now] = [fingerprints(before, target), fingerprints(after, target)];
  return Object.keys(was).filter((symbol) => was[symbol] !== now[symbol]);
}

function made(tool: string, args: (output: string) => string[]): string {
  const output = join(scratch(), 'output');
  execFileSync(tool, args(output));
  return output;
}

/** Version 1 with zlib, which clang no longer writes. */
function oldCompressed(plain: Buffer): Buffer {
  const header = Buffer.alloc(20);
  header.write('CCOB\x01');
  header.writeUInt32LE(plain.length, 8);
  createHash('md5').update(plain).digest().copy(header, 12);
  return Buffer.concat([header, deflateSync(plain)]);
}

describe.skipIf(!hasClang)('figures', () => {
  test.each(TARGETS)('agree with llvm-readelf on %s', (target) => {
    const path = compile({ targets: [target], flags: ['-DWORSE'] });
    const notes = execFileSync('llvm-readelf-22', ['--notes', path], { encoding: 'utf8' });
    const listed = load(/---\n(.*)\n\.\.\./s.exec(notes)?.[1] ?? '') as Record<string, Record<string, number>[]>;
    const expected = listed['amdhsa.kernels']?.map((kernel) => ({
      symbol: kernel['.name'],
      vgprs: kernel['.vgpr_count'],
      agprs: kernel['.agpr_count'],
      sgprs: kernel['.sgpr_count'],
      ldsBytes: kernel['.group_segment_fixed_size'],
      scratchBytes: kernel['.private_segment_fixed_size'],
      spills: Number(kernel['.vgpr_spill_count']) + Number(kernel['.sgpr_spill_count']),
    }));
    expect(expected?.some(({ spills }) => spills > 0)).toBe(true);
    expect(readBinaries([path])).toMatchObject({ target, kernels: expected });
  });
});

describe.skipIf(!hasClang)('a fingerprint', () => {
  test.each([...TARGETS, 'gfx1100', 'gfx1201'])('on %s stays when a neighbour moves every address', (target) => {
    // RDNA has no MFMA, which WORSE leaves out.
    const flags = TARGETS.includes(target) ? [] : ['-DWORSE'];
    const [alone, beside] = [[], ['-DNEIGHBOUR']].map((more) =>
      compile({ targets: [target], flags: [...flags, ...more] }),
    );
    expect(changed(alone as string, beside as string, target)).toEqual([]);
  });

  test.each([
    ['-DCALLEE=7', 'caller'],
    ['-DPOINTED=7', 'dispatcher'],
  ])('follows a callee: %s changes %s alone, also when stripped', (flag, kernel) => {
    expect(changed(compile(), compile({ flags: [flag] }))).toEqual([kernel]);
    const stripped = made('llvm-strip-22', (output) => [compile({ flags: [flag] }), '-o', output]);
    expect(changed(compile(), stripped)).toEqual([kernel]);
  });

  test('changes with the code, and not with the name', () => {
    const same = ['_Z5saxpyfPKfPf', 'caller', 'dispatcher'];
    const all = Object.keys(fingerprints(compile()));
    expect(changed(compile(), compile({ flags: ['-DWORSE'] }))).toEqual(all.filter((symbol) => !same.includes(symbol)));
    expect(fingerprints(compile({ flags: ['-DSAXPY=other'] }))._Z5otherfPKfPf).toBe(
      fingerprints(compile())[same[0] ?? ''],
    );
  });

  test.each<[string, Compilation]>([
    ['line tables', { flags: ['-gline-tables-only'] }],
    ['a bundle', { form: 'bundle' }],
    ['a compressed bundle', { form: 'bundle', flags: COMPRESS }],
    ['version 2 of it', { form: 'bundle', flags: COMPRESS, env: { COMPRESSED_BUNDLE_FORMAT_VERSION: '2' } }],
    ['a host object', { form: 'object' }],
    ['a library for three targets', { form: 'library', targets: TARGETS }],
  ])('is the same with %s', (_, compilation) => {
    expect(fingerprints(compile(compilation))).toEqual(fingerprints(compile()));
  });

  // With a full -g, clang itself emits other instructions for some kernels.
  test('is the same with debug information and after it is stripped', () => {
    const full = compile({ flags: ['-g'] });
    expect(
      changed(
        full,
        made('llvm-strip-22', (output) => ['--strip-debug', full, '-o', output]),
      ),
    ).toEqual([]);
    expect(changed(full, compile())).not.toContain('caller');
  });

  test('is the same in an archive, an offload image and old compressed bundles', () => {
    const archive = made('llvm-ar-22', (output) => ['rc', output, KERNELS, compile({ form: 'object' })]);
    const image = made('llvm-offload-binary-22', (output) => [
      '-o',
      output,
      `--image=file=${compile()},triple=amdgcn-amd-amdhsa,kind=openmp`,
    ]);
    const old = oldCompressed(readFileSync(compile({ form: 'bundle' })));
    const twice = saved(Buffer.concat([Buffer.concat([old], 4096 * Math.ceil(old.length / 4096)), old]));
    for (const path of [archive, image, twice]) expect(fingerprints(path)).toEqual(fingerprints(compile()));
    expect(readBinaries([twice]).kernels).toHaveLength(2 * readBinaries([compile()]).kernels.length);
  });

  test('follows a callee before linking', () => {
    const [before, after] = [[], ['-DCALLEE=7', '-DNEIGHBOUR']].map((flags) => {
      const assembly = compile({ flags: [...flags, '-S', '-Qunused-arguments'] });
      return made('llvm-mc-22', (output) => [
        '-triple=amdgcn-amd-amdhsa',
        '-mcpu=gfx942',
        '-filetype=obj',
        assembly,
        '-o',
        output,
      ]);
    });
    expect(changed(before as string, after as string)).toEqual(['caller']);
  });
});

describe.skipIf(!hasClang)('a library', () => {
  test.each([[[]], [COMPRESS]])('of two source files and three targets, built with %j', (flags) => {
    const library = compile({ form: 'library', targets: TARGETS, sources: [KERNELS, SECOND], flags });
    for (const target of TARGETS) {
      const expected = { ...fingerprints(compile({ targets: [target] }), target), fill: expect.any(String) };
      expect(fingerprints(library, `${target}:xnack-`)).toEqual(expected);
    }
    expect(() => readBinaries([library])).toThrow('has code for gfx90a, gfx942, gfx950. Choose one with --target.');
    expect(() => readBinaries([library], 'gfx908')).toThrow('has no code for gfx908, only for gfx90a, gfx942, gfx950.');
  });

  test('with bitcode alone, or no GPU code, is refused', () => {
    const bitcode = compile({ form: 'object', sources: [SECOND], flags: ['-fgpu-rdc'] });
    for (const path of [bitcode, process.execPath])
      expect(() => readBinaries([path])).toThrow('holds no AMD GPU kernels');
  });
});

describe.skipIf(!hasClang)('damage', () => {
  test('is named: a cut file, a flipped bit, a size past the limit', () => {
    const whole = readFileSync(compile({ form: 'bundle', flags: COMPRESS }));
    const path = saved(whole.subarray(0, -10));
    expect(() => readBinaries([path])).toThrow(
      `${path} is damaged: a compressed bundle is cut short. Build or copy it again.`,
    );
    writeFileSync(path, whole.with(2000, ~(whole[2000] ?? 0)));
    expect(() => readBinaries([path])).toThrow('does not match its checksum');
    writeFileSync(path, whole.with(21, 1));
    expect(() => readBinaries([path])).toThrow('is past the limit of 1 GiB');
  });

  const edit = fc.record({
    // Headers and tables are at the two ends of each form.
    at: fc.oneof(fc.nat(128), fc.integer({ min: -4000, max: -1 }), fc.nat(1 << 17)),
    bytes: fc.oneof(
      fc.uint8Array({ minLength: 1, maxLength: 4 }),
      fc.constantFrom(new Uint8Array(8), new Uint8Array(8).fill(255)),
    ),
  });
  const runs = Number(process.env.FUZZ_RUNS ?? 200);

  test.each<[string, () => string]>([
    ['code object', () => compile()],
    ['bundle', () => compile({ form: 'bundle' })],
    ['compressed bundle', () => compile({ form: 'bundle', flags: COMPRESS })],
    ['library', () => compile({ form: 'library', sources: [SECOND] })],
    ['archive', () => made('llvm-ar-22', (output) => ['rc', output, compile({ form: 'object', sources: [SECOND] })])],
  ])('anywhere in a %s is refused or harmless', (_, build) => {
    const whole = readFileSync(build());
    let refused = 0;
    const property = fc.property(
      fc.array(edit, { minLength: 1, maxLength: 6 }),
      fc.option(fc.nat(whole.length), { freq: 2 }),
      (edits, cut) => {
        const content = Buffer.from(whole);
        for (const { at, bytes } of edits) Buffer.from(bytes).copy(content, (at + 8 * whole.length) % whole.length);
        try {
          for (const { bytes } of codeObjectsIn(Bytes.of(content.subarray(0, cut ?? undefined))))
            new CodeObject(bytes).kernels();
        } catch (error) {
          if (!(error instanceof Damaged || error instanceof TooLarge)) throw error;
          refused++;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: runs });
    expect(refused).toBeGreaterThan(runs / 4);
  });
});

test('metadata of nested lists, each said to be long, is refused before it takes all memory', () => {
  const metadata = Buffer.alloc(600_000, 'dcffff', 'hex');
  const header = Buffer.from(Uint32Array.of(7, metadata.length, 32).buffer);
  const content = Buffer.concat([header, Buffer.from('AMDGPU\0\0'), metadata]);
  const path = saved(writeElf(0x4c, [{ name: '.note', type: SECTION.note, content }]));
  expect(() => readBinaries([path])).toThrow('its kernel metadata is not MessagePack');
});
