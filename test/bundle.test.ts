import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { distFiles } from '../scripts/build-dist.mjs';

const built: Map<string, string> = await distFiles();

test('an edit to a module that every command shares changes one file of dist/, and renames none', async () => {
  const edit = ({ path }) => ({
    contents: readFileSync(path, 'utf8').replace("'UserError'", "'Edited'"),
    loader: 'ts',
  });
  const edited = await distFiles([
    { name: 'edit', setup: ({ onLoad }) => onLoad({ filter: /src\/errors\.ts$/ }, edit) },
  ]);
  expect([...edited.keys()].sort()).toEqual([...built.keys()].sort());
  expect([...built.keys()].filter((name) => built.get(name) !== edited.get(name))).toHaveLength(1);
});

test('the CLI starts with no reader, statistics or page loaded', () => {
  const loaded = new Set(['cli.js']);
  for (const name of loaded) {
    for (const [, imported] of built.get(name).matchAll(/(?:from|^import) "\.\/(.+)";$/gm)) loaded.add(imported);
  }
  const text = [...loaded].map((name) => built.get(name)).join('\n');
  expect(text).toContain('// src/errors.ts');
  expect(text.match(/^\/\/ (src\/(formats|measure|stats|report\/page)|node_modules\/@actions)\/.*/gm)).toBeNull();
});
