// The bundles are unminified and split, so diffs stay small and each command loads only what it needs.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build } from 'esbuild';
import { chunkNames } from './chunk-names.mjs';
import { inlinePlugin } from './inline.mjs';
import { licencesOf } from './licences.mjs';

const ENTRIES = {
  action: 'src/action/main.ts',
  cli: 'src/cli/main.ts',
  simulator: 'examples/simulator/main.ts',
  'example-workload': 'examples/workload/main.ts',
  'read-worker': 'src/formats/read-worker.ts',
};

/** The text of each file of dist/, by its name. */
export async function distFiles(plugins = []) {
  const { metafile, outputFiles } = await build({
    entryPoints: ENTRIES,
    metafile: true,
    write: false,
    outdir: 'dist',
    chunkNames: 'chunk-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    // The bundles name their inputs, and must be the same where node_modules is a link.
    preserveSymlinks: true,
    plugins: [...plugins, inlinePlugin],
    // CommonJS dependencies call require, which an ES module lacks.
    banner: {
      js: "import { createRequire as createBundleRequire } from 'node:module';\nconst require = createBundleRequire(import.meta.url);",
    },
    logLevel: 'warning',
  });
  const names = chunkNames(
    metafile.outputs,
    Object.keys(ENTRIES).map((entry) => `${entry}.js`),
  );
  const renamed = (text) => text.replace(/chunk-\w{8}\.js/g, (hashed) => names.get(hashed) ?? hashed);
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const files = new Map(outputFiles.map(({ path, text }) => [renamed(basename(path)), renamed(text)]));
  return files.set('licences.txt', licencesOf(bundled));
}

/** Files that are current stay untouched, since a test may be running them. A failed build leaves no stale bundle. */
export async function buildDist() {
  const files = await distFiles().catch((error) => {
    rmSync('dist', { recursive: true, force: true });
    throw error;
  });
  mkdirSync('dist', { recursive: true });
  for (const name of readdirSync('dist')) if (!files.has(name)) rmSync(join('dist', name), { recursive: true });
  for (const [name, text] of files) {
    const path = join('dist', name);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    writeFileSync(path, text, { mode: text.startsWith('#!') ? 0o777 : 0o666 });
  }
}
