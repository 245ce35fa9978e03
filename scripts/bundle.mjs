// Builds dist/. The bundles are unminified and split, so diffs stay small and each command loads only what it needs.
import { existsSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { inlinePlugin } from './inline.mjs';

const ENTRIES = {
  action: 'src/action/main.ts',
  cli: 'src/cli/main.ts',
  simulator: 'examples/simulator/main.ts',
  'example-workload': 'examples/workload/main.ts',
  'read-worker': 'src/formats/read-worker.ts',
};

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: Object.fromEntries(Object.entries(ENTRIES).filter(([, path]) => existsSync(path))),
  outdir: 'dist',
  chunkNames: '[name]-[hash]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  plugins: [inlinePlugin],
  // CommonJS dependencies call require, which an ES module lacks.
  banner: {
    js: "import { createRequire as createBundleRequire } from 'node:module';\nconst require = createBundleRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
