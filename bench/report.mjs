// Times each format on large and small results, each in a fresh process as the CLI runs it, and the page's opening.
// Usage: node bench/report.mjs
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { median } from 'simple-statistics';
import { inlinePlugin } from '../scripts/inline.mjs';
import { chromiumPath, launchChromium, openingMs } from '../test/support/chromium.mjs';

const REPEATS = 5;
const FORMATS = ['text', 'markdown', 'json', 'csv', 'html'];
/** Kernels, how many of them regressed, and the length of their names. */
const CASES = {
  '12 kernels': [12, 1, 400],
  '5,000 kernels': [5000, 200, 400],
  '5,000, all regressed': [5000, 5000, 400],
  '5,000, names of 5,000 characters': [5000, 200, 5000],
};

const folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-bench-'));
const RENDER = `
  import { writeFileSync } from 'node:fs';
  import { largeResult } from '${folder}/builders.mjs';
  import { renderResults } from '${folder}/render.mjs';
  const [format, file, ...size] = process.argv.slice(1);
  const result = JSON.parse(JSON.stringify(largeResult(...size.map(Number))));
  gc();
  const start = performance.now();
  const text = await renderResults([result], format);
  console.log(performance.now() - start);
  writeFileSync(file, text);`;

async function medianMs(time) {
  const times = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) times.push(await time());
  return Math.round(median(times));
}

try {
  await build({
    entryPoints: { render: 'src/report/render.ts', builders: 'test/report/builders.ts' },
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    plugins: [inlinePlugin],
  });
  const table = {};
  for (const [place, [name, size]] of Object.entries(CASES).entries()) {
    table[name] = {};
    for (const format of FORMATS) {
      const args = [
        '--expose-gc',
        '--input-type=module',
        '-e',
        RENDER,
        format,
        join(folder, `${place}.${format}`),
        ...size,
      ];
      table[name][format] = await medianMs(() => Number(execFileSync(process.execPath, args, { encoding: 'utf8' })));
    }
  }
  if (chromiumPath) {
    const browser = await launchChromium();
    for (const [place, row] of Object.values(table).entries()) {
      row['page opens'] = await medianMs(() => openingMs(browser, join(folder, `${place}.html`)));
    }
    await browser.close();
  }
  console.log(`Milliseconds, median of ${REPEATS}:`);
  console.table(table);
} finally {
  rmSync(folder, { recursive: true });
}
