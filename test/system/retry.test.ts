import { expect, test } from 'vitest';
import { retry } from '../../src/system/retry.ts';

const failUntil = (last: number) => async (attempt: number) => {
  if (attempt < last) throw new Error(`failure ${attempt}`);
  return attempt;
};

test('tries again while there is a delay, and then throws the last failure', async () => {
  const delayAfter = (_: unknown, attempt: number) => [0, 1][attempt];
  expect(await retry(failUntil(2), { delayAfter })).toBe(2);
  await expect(retry(failUntil(3), { delayAfter })).rejects.toThrow('failure 2');
});

test('a signal ends the wait, and no further attempt is made', async () => {
  const controller = new AbortController();
  const retrying = retry(failUntil(1), { delayAfter: () => 3_600_000, signal: controller.signal });
  setTimeout(() => controller.abort(new Error('cancelled')));
  await expect(retrying).rejects.toThrow('cancelled');
});
