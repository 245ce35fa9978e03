import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { INLINED, inlineModule } from './scripts/inline.mjs';

const SOURCE = fileURLToPath(new URL('src/', import.meta.url));
const BUNDLE = JSON.stringify(new URL('dist/cli.js', import.meta.url));

const inline = { name: 'inline', enforce: 'pre', load: (path) => (INLINED.test(path) ? inlineModule(path) : null) };

/** The source looks for its worker and its other programs beside itself, which is in dist/ once it is built. */
const locatedInDist = {
  name: 'located-in-dist',
  enforce: 'pre',
  transform: (code, path) =>
    path.startsWith(SOURCE) && code.includes('import.meta.url') ? code.replaceAll('import.meta.url', BUNDLE) : null,
};

export default defineConfig({
  plugins: [inline, locatedInDist],
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.mjs',
    // Many files mostly wait for a timeout, a retry or another process.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
