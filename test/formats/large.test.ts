import { expect, test } from 'vitest';
import { serializeProfile } from '../../src/profile/file.ts';
import { emptyProfile } from '../../src/profile/profile.ts';
import { scratch } from '../support/scratch.ts';
import { show } from '../support/show.ts';
import { text, traceCsv } from '../support/writers.ts';

test('very long names are shortened, and stay apart wherever they differ', async () => {
  const named = (middle: string) => ({
    name: `void k<${'a'.repeat(10_000)}${middle}${'b'.repeat(10_000)}>()`,
    ns: 1000,
  });
  const { kernels } = await show(scratch({ 'long.csv': text(traceCsv(['x', 'y', 'x'].map(named))) }));
  expect(kernels).toMatchObject(
    [2, 1].map((calls) => ({ calls, name: expect.stringMatching(/^void k<a+…\w{12}…b+>\(\)$/) })),
  );
});

test('a profile that could not be read again is not written', () => {
  expect(() => serializeProfile({ ...emptyProfile(), warnings: ['x'.repeat(2 ** 28)] })).toThrow(
    /past the limit of 256 MiB/,
  );
});
