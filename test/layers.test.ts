import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

function lint(file: string, text: string) {
  const args = [join(ROOT, 'scripts/check-imports.mjs'), scratch({ [file]: text })];
  return spawnSync(process.execPath, args, { encoding: 'utf8' });
}

test.for([
  ['measure/a/b.ts', "import type { X } from '../../gate/x.ts';", /not below measure/],
  ['profile/a.ts', "await import('../metrics/x.ts');", /not below profile/],
  ['errors.ts', "import { x } from './stats/x.ts';", /not below/],
  ['compare/a.ts', "import { readFileSync } from 'node:fs';", /node:fs, and the core does no I\/O/],
  ['report/a.ts', 'const home = process.env.HOME;', /process.env, and the core/],
  ['utils/a.ts', '', /in no layer/],
] as const)('the lint refuses %s with %s', ([file, text, message]) => {
  expect(lint(file, text)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('the lint allows an import that runs down', () => {
  expect(lint('gate/a.ts', "import { x } from '../stats/x.ts';\nimport 'node:fs';").status).toBe(0);
});
