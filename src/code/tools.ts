// The programs of LLVM and binutils that this machine has.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

const TIMEOUT_MS = 300_000;

/** ROCm's first, as it knows the newest GPUs; then the system's, from the highest version that is in a name. */
export function findTools(name: string): string[] {
  const roots = process.env.ROCM_PATH ? [process.env.ROCM_PATH] : ['/opt/rocm', '/opt/rocm/core'];
  const ofRocm = roots.flatMap((root) => [join(root, 'llvm/bin', name), join(root, 'lib/llvm/bin', name)]);
  const versionOf = (file: string) => (file === name ? 0 : Number(file.slice(name.length + 1)));
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => folder.startsWith('/') && existsSync(folder) && statSync(folder).isDirectory())
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((file) => file === name || (file.startsWith(`${name}-`) && versionOf(file) > 0))
        .map((file) => ({ path: join(folder, file), version: versionOf(file) })),
    )
    .sort((a, b) => b.version - a.version);
  return [...ofRocm.filter((path) => existsSync(path)), ...onPath.map(({ path }) => path)];
}

/** Hands over each line that the tool writes, and tells whether it succeeded. */
export async function runTool(
  path: string,
  args: string[],
  take: (line: string) => void,
  input = '',
): Promise<boolean> {
  const child = spawn(path, args, { stdio: ['pipe', 'pipe', 'ignore'], timeout: TIMEOUT_MS });
  // A tool that stops reading fails by its exit code.
  child.stdin.on('error', () => {}).end(input);
  createInterface({ input: child.stdout }).on('line', take);
  const [code] = await once(child, 'close').catch(() => []);
  return code === 0;
}
