// Times the command line on libraries of real kernels, which clang-22 compiles first.
// Usage: node bench/code.mjs [kernels]
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from 'simple-statistics';

const KERNELS = Number(process.argv[2] ?? 5000);
const REPEATS = 5;
const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-bench-'));
const at = (name) => join(folder, name);

const PRELUDE = `
struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);
template <typename T, int ID, int VALUES> __attribute__((global)) void smooth(T* out, const T* in, int steps, long stride) {
  T values[VALUES];
  const int item = __builtin_amdgcn_workitem_id_x() + __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x();
#pragma unroll
  for (int i = 0; i < VALUES; i++) values[i] = in[item + stride * i];
#pragma nounroll
  for (int step = 0; step < steps; step++)
#pragma unroll
    for (int i = 0; i < VALUES; i++) values[i] = values[i] * values[(i + 3) % VALUES] + ID;
#pragma unroll
  for (int i = 0; i < VALUES; i++) out[item + stride * i] = values[i];
}
`;

/** Compiles the kernels once, and returns host objects with a plain and a compressed bundle of them. */
function objects(name, ids, values) {
  const instance = (id) =>
    `template __attribute__((global)) void smooth<float, ${id}, ${values(id)}>(float*, const float*, int, long);\n`;
  const [source, code, bundle] = ['hip', 'hsaco', 'bundle'].map((suffix) => at(`${name}.${suffix}`));
  writeFileSync(source, PRELUDE + ids.map(instance).join(''));
  const hip = ['-x', 'hip', '-nogpulib', '-nogpuinc', '--offload-arch=gfx942', '-fPIC', '-c', source];
  execFileSync('clang-22', [...hip, '-O3', '--cuda-device-only', '--no-gpu-bundle-output', '-o', code]);
  return [[], ['--compress']].map((flags) => {
    const targets = '--targets=host-x86_64-unknown-linux-gnu,hipv4-amdgcn-amd-amdhsa--gfx942';
    const files = ['--input=/dev/null', `--input=${code}`, `--output=${bundle}`];
    execFileSync('clang-offload-bundler-22', ['--type=o', targets, ...files, ...flags]);
    const object = at(`${name}${flags}.o`);
    execFileSync('clang-22', [
      ...hip,
      '--cuda-host-only',
      '-Xclang',
      '-fcuda-include-gpubinary',
      '-Xclang',
      bundle,
      '-o',
      object,
    ]);
    return object;
  });
}

function library(name, ...objects) {
  execFileSync('clang-22', ['-shared', ...objects, '-o', at(name)]);
  return at(name);
}

function time(label, args, exitCode = 0) {
  const times = Array.from({ length: REPEATS }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (status !== exitCode) throw new Error(`${label} ended with ${status}: ${stderr}`);
    return performance.now() - start;
  });
  console.log(`| ${label} | ${(median(times) / 1000).toFixed(2)} s |`);
}

const megabytes = (path) => `${(statSync(path).size / 1e6).toFixed(1)} MB`;

try {
  const ids = Array.from({ length: KERNELS - 1 }, (_, id) => id + 1);
  const values = (id) => 4 + (id % 16);
  const [many, packed] = objects('many', ids, values);
  const [[lean], [spilling]] = [objects('lean', [0], () => 8), objects('spilling', [0], () => 160)];
  const [plain, compressed] = [library('plain.so', many, lean), library('compressed.so', packed, lean)];
  const worse = library('worse.so', many, spilling);

  console.log(`| ${KERNELS} kernels | Median of ${REPEATS} |\n| --- | ---: |`);
  time('show, one kernel', ['show', lean]);
  time(`show, a library of ${megabytes(plain)}`, ['show', plain]);
  time(`show, compressed to ${megabytes(compressed)}`, ['show', compressed]);
  time('compare, one kernel spills', ['compare', '--baseline', plain, '--candidate', worse], 1);
  time('import, which disassembles every kernel', ['import', plain, '--output', at('build.json')]);
  time(
    `compare with that profile of ${megabytes(at('build.json'))}`,
    ['compare', '--baseline', at('build.json'), '--candidate', worse],
    1,
  );
} finally {
  rmSync(folder, { recursive: true });
}
