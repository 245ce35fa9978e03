// Turns the data, text and browser code that the source imports into modules, for the bundler and the test runner alike.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { load } from 'js-yaml';

export const INLINED = /(\.yaml|\.py|\.browser\.tsx(\?inline)?)$/;

/** The script and style sheet of a page, and the hash by which its Content-Security-Policy allows that script. */
async function browserModule(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    outdir: 'unwritten',
    write: false,
    bundle: true,
    minify: true,
    lineLimit: 160,
    target: 'es2022',
  });
  const [script, style] = ['.js', '.css'].map((type) => outputFiles.find(({ path }) => path.endsWith(type)).text);
  const scriptHash = `sha256-${createHash('sha256').update(script).digest('base64')}`;
  return `export default ${JSON.stringify({ script, style, scriptHash })};`;
}

export function inlineModule(path) {
  if (path.includes('.browser.tsx')) return browserModule(path.replace(/\?inline$/, ''));
  const text = readFileSync(path, 'utf8');
  if (!path.endsWith('.yaml')) return `export default ${JSON.stringify(text)};`;
  return `export default ${JSON.stringify(load(text))};`;
}

export const inlinePlugin = {
  name: 'inline',
  setup: (bundler) => bundler.onLoad({ filter: INLINED }, async ({ path }) => ({ contents: await inlineModule(path) })),
};
