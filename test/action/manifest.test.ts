import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect } from 'vitest';
import { SETTINGS, settingName } from '../../src/config/settings.ts';
import { ROOT } from '../support/cli.ts';
import { timed } from '../support/github/timed.ts';
import { test } from '../support/github/world.ts';

type Entries = Record<string, { description: string; default?: string }>;

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const { inputs, outputs } = load(read('action.yml')) as { inputs: Entries; outputs: Entries };
const settings = SETTINGS.filter(([, { only }]) => only !== 'file');

function manualRows(heading: string): string[][] {
  const section = read('docs/action.md').split(`## ${heading}\n`)[1]?.split('\n## ')[0] ?? '';
  const rows = section.match(/^\| `.*/gm) ?? [];
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.replace(/[`\\]/g, '').trim()),
  );
}

test('action.yml has an input for each setting, and a default only for what the workflow tells it', () => {
  const expected = settings.map(([key, { help, default: value, context }]) => [
    settingName(key),
    {
      description: value ? `${help} Default: ${value}.` : help,
      default: context && `\${{ ${context} }}`,
    },
  ]);
  expect(inputs).toEqual(Object.fromEntries(expected));
});

test('the manual lists the inputs and outputs of action.yml', () => {
  const described = manualRows('Inputs').map(([name, value, help]) => [
    name,
    value && !inputs[name ?? '']?.default ? `${help} Default: ${value}.` : help,
  ]);
  const descriptions = (entries: Entries) =>
    Object.entries(entries).map(([name, { description }]) => [name, description]);
  expect(described).toEqual(descriptions(inputs));
  expect(manualRows('Outputs')).toEqual(descriptions(outputs));
});

test('the Action sets the outputs that it declares', async ({ world }) => {
  const job = await world.job(world.pushTo(), { profile: timed(), inputs: { artifact: 'true' } });
  expect(
    Object.keys(outputs)
      .filter((name) => job.outputs[name])
      .sort(),
  ).toEqual(Object.keys(job.outputs).sort());
  expect(Object.keys(job.outputs)).toHaveLength(Object.keys(outputs).length);
});
