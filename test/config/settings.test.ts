import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { load } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { loadSettings, type Overrides } from '../../src/config/load.ts';
import { ROOT } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

const withFile = (yaml: string | Buffer, overrides: Overrides = {}, env = {}) =>
  loadSettings({ workingDirectory: scratch({ 'rocprof-gate.yml': yaml }), ...overrides }, env);

const FULL = `
threshold: 5%
timeout: 90s
operators: true
counters: [SQ_WAVES, FETCH_SIZE]
fail-on: [regression, warning]
max-runs: 5
aliases: { old_gemm: gemm }
rules:
  - { kernel: "gemm*", threshold: 10 }
  - { metric: percentOfRoof, min: 60, level: warn }
`;

test('a flag beats the environment, which beats the file, which beats the default', async () => {
  const env = { ROCPROF_GATE_THRESHOLD: '7', ROCPROF_GATE_MAX_RUNS: '4' };
  expect(await withFile(FULL, { threshold: '9%', timeout: '' }, env)).toMatchObject({
    threshold: 0.09,
    maxRuns: 4,
    timeout: 90_000,
    warmup: 1,
  });
});

test('a file with a BOM and CRLF reads the same, and an empty one is no error', async () => {
  const { rules, counters, failOn } = await withFile(`\uFEFF${FULL.replaceAll('\n', '\r\n')}`);
  expect({ rules, counters, failOn }).toEqual({
    rules: [
      { kernel: 'gemm*', threshold: 0.1, level: 'fail' },
      { metric: 'percentOfRoof', min: 60, level: 'warn' },
    ],
    counters: 'SQ_WAVES FETCH_SIZE',
    failOn: ['regression', 'warning'],
  });
  expect((await withFile('# nothing yet\n')).threshold).toBe(0.03);
});

describe.each([
  ['treshold: 3', /"treshold" is not a setting.*Did you mean threshold\?/],
  ['github-token: abc', /"github-token" is not a setting of this file/],
  ['threshold: -1', /yml: threshold is -1: expected a percentage/],
  ['timeout: 90', /timeout is 90: expected a duration with its unit/],
  ['comment: maybe', /comment is "maybe": expected true or false/],
  ['rules: [{ kernal: x }]', /rules, item 1, kernal is not a key of a rule\. Did you mean kernel\?/],
  ['rules: [{ level: block }]', /rules, item 1, level is "block": expected one of fail, warn, ignore/],
  ['- threshold', /must be one YAML mapping/],
])('%s', (yaml, message) => {
  test('is refused with its place and remedy', () => expect(withFile(yaml)).rejects.toThrow(message));
  test('is marked by an editor', () => expect(validInEditor(yaml)).toBe(false));
});

test.each([
  ['rules: [{ metric: percentofroof }]', /Did you mean percentOfRoof\?/],
  ['rules: [{ metric: hbmByte }]', /Did you mean hbmBytes\?/],
  ['threshold: .inf', /expected a percentage/],
  ['rules: [{ min: 2, max: 1 }]', /min to be no greater than max/],
  ['rules: [{ max: 50us }]', /max is "50us": expected a plain number without its unit/],
  ['rules: [gemm]', /item 1 is "gemm": expected a rule/],
  ['rules: [{ metric: hostCalls, max: 0 }]', /takes no min or max/],
  ['fail-on: regressions', /fail-on is "regressions": expected one of/],
  ['fail-on: never, regression', /never to stand alone/],
  ['threshold: 1\nthreshold: 2', /not valid YAML.*duplicate/s],
])('%s is refused', (yaml, message) => expect(withFile(yaml)).rejects.toThrow(message));

test('a bad variable is named', async () => {
  await expect(withFile('', {}, { ROCPROF_GATE_MAX_RUNS: '0' })).rejects.toThrow(
    /ROCPROF_GATE_MAX_RUNS: max-runs is 0: expected a whole number from 1/,
  );
});

function validInEditor(yaml: string): boolean {
  return new Ajv().validate(JSON.parse(readFileSync(join(ROOT, 'rocprof-gate.schema.json'), 'utf8')), load(yaml));
}

test('the JSON Schema accepts what the loader does', () => expect(validInEditor(FULL)).toBe(true));
