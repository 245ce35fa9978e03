// Turns the data and text files that the source imports into modules, for the bundler and the test runner alike.
import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';

export const INLINED = /\.(yaml|py)$/;

export function inlineModule(path) {
  const text = readFileSync(path, 'utf8');
  if (!path.endsWith('.yaml')) return `export default ${JSON.stringify(text)};`;
  return `export default ${JSON.stringify(load(text))};`;
}
