// Imports one of the project's TypeScript files, which Node 20 cannot do by itself.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { inlinePlugin } from './inline.mjs';

/** `paths` are relative to the repository's root. Their exports come back as one object, and share their modules. */
export async function importTypeScript(...paths) {
  const folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-import-'));
  const outfile = join(folder, 'module.mjs');
  const contents = paths.map((path) => `export * from ${JSON.stringify(`./${path}`)};`).join('\n');
  const resolveDir = fileURLToPath(new URL('..', import.meta.url));
  try {
    await build({
      stdin: { contents, resolveDir },
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
      plugins: [inlinePlugin],
    });
    return await import(outfile);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
