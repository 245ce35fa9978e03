import { defineConfig } from 'vitest/config';
import { INLINED, inlineModule } from './scripts/inline.mjs';

export default defineConfig({
  plugins: [{ name: 'inline', enforce: 'pre', load: (path) => (INLINED.test(path) ? inlineModule(path) : null) }],
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
