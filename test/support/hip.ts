// Real AMD GPU binaries from Debian's clang, which needs no ROCm.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli.ts';

const version = spawnSync('clang-22', ['--version'], { encoding: 'utf8' }).stdout;
export const hasClang =
  Boolean(version) &&
  ['ld.lld-22', 'llvm-objdump-22', 'clang-offload-bundler-22'].every(
    (program) => spawnSync(program, ['--version']).status === 0,
  );

export const TARGETS = ['gfx90a', 'gfx942', 'gfx950'];
export const KERNELS = join(ROOT, 'test/code/kernels.hip');
const CACHE = join(ROOT, 'node_modules/.cache/hip');

export const FORMS = {
  codeObject: ['--cuda-device-only', '--no-gpu-bundle-output', '-c'],
  bundle: ['--cuda-device-only', '-c'],
  object: ['-c', '-fPIC'],
  library: ['-shared', '-fPIC', '-no-hip-rt'],
};

export interface Compilation {
  targets?: string[];
  form?: keyof typeof FORMS;
  flags?: string[];
  sources?: string[];
  env?: Record<string, string>;
}

/** The path of the result, which all test files share. */
export function compile({
  targets = ['gfx942'],
  form = 'codeObject',
  flags = [],
  sources = [KERNELS],
  env,
}: Compilation = {}) {
  const archs = targets.map((target) => `--offload-arch=${target}`);
  const args = ['-x', 'hip', '-O3', '-nogpulib', '-nogpuinc', ...archs, ...FORMS[form], ...flags, ...sources];
  const inputs = JSON.stringify([version, args, env, sources.map((source) => readFileSync(source, 'utf8'))]);
  const path = join(CACHE, createHash('sha256').update(inputs).digest('hex').slice(0, 16));
  if (existsSync(path)) return path;
  mkdirSync(CACHE, { recursive: true });
  const draft = `${path}.${process.pid}`;
  execFileSync('clang-22', [...args, '-o', draft], { env: { ...process.env, ...env } });
  renameSync(draft, path);
  return path;
}
