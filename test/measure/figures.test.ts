import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FigureReader, parseNumber } from '../../src/measure/figures.ts';
import { BENCH } from '../support/simulator.ts';
import { ONE_RUN, runner } from './support.ts';

function figure(pattern: string, ...texts: string[]) {
  const reader = new FigureReader({ it: { pattern, better: 'lower' } });
  for (const text of texts) reader.read(text);
  return reader.found?.it;
}

test.each<[string, string, number | undefined]>([
  ['^took (\\S+) ms$', '\u001b[1mtook \u001b[32m12.5\u001b[0m ms\r\n', 12.5],
  ['(\\d+) tokens', 'made 1,234,567 tokens, in all\n', 1234567],
  ['([\\d,.]+) tokens', '1,234.5 tokens\n', 1234.5],
  ['^\\d+,(\\d+),', '100,200,300\n', 200],
  ['rate (\\S+)', 'rate 1\rrate 2\rrate 3.\nrate nan\n', 3],
  ['residual (\\S+)', 'residual -1.5e-07, done\n', -1.5e-7],
  ['took (\\S+)', 'took 12ms\n', undefined],
  ['took (\\d+)', `${'x'.repeat(20_000)} took 5\n`, undefined],
])('%s in %#', (pattern, text, value) => {
  expect(figure(pattern, text)).toBe(value);
});

test('a number reads the same in any locale, unless three decimals make it ambiguous', () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH');
  fc.assert(
    fc.property(fc.nat(), locale, (cents, name) => {
      const text = (cents / 100).toLocaleString(name, { minimumFractionDigits: 2 }).replaceAll('’', "'");
      expect(parseNumber(text), text).toBe(cents / 100);
    }),
    { seed: 1 },
  );
  expect(['0,125', '1,250', '1.250', '1.250.000', '1.2.3'].map(parseNumber)).toEqual([
    0.125,
    1250,
    1.25,
    1250000,
    undefined,
  ]);
});

test('a figure is found in the middle of a long output, and one that is not is named', async () => {
  const figures =
    "figures:\n  rate: { pattern: 'rate (\\S+)', better: higher }\n  gone: { pattern: 'absent (\\d+)', better: lower }";
  const run = `seq 400000; echo rate 1; echo rate 1,250.5; seq 400000; ${BENCH}`;
  const { profile } = await runner({}, { 'checkout/rocprof-gate.yml': figures }).measure([...ONE_RUN, '--run', run]);
  expect(profile.runs.map((each) => each.figures)).toEqual([{ rate: 1250.5 }]);
  expect(profile.warnings).toEqual([expect.stringContaining('figure gone found no number')]);
});
