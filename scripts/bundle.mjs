// Builds dist/ and the JSON Schema. The bundles are unminified and split, so diffs stay small and each command loads
// only what it needs.
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { importTypeScript } from './import-typescript.mjs';
import { inlinePlugin } from './inline.mjs';
import { licencesOf } from './licences.mjs';

const ENTRIES = {
  action: 'src/action/main.ts',
  cli: 'src/cli/main.ts',
  simulator: 'examples/simulator/main.ts',
  'example-workload': 'examples/workload/main.ts',
  'read-worker': 'src/formats/read-worker.ts',
};

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ENTRIES,
  metafile: true,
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

const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
writeFileSync('dist/licences.txt', licencesOf(bundled));

const { settingsJsonSchema } = await importTypeScript('src/config/json-schema.ts');
writeFileSync('rocprof-gate.schema.json', `${JSON.stringify(settingsJsonSchema(), null, 2)}\n`);
