import { UserError } from '../errors.ts';
import { PROFILE_LIMIT } from '../profile/file.ts';

const MIB = 2 ** 20;

export const LIMITS = {
  fileBytes: { most: 64 * 1024 * MIB, text: '64 GiB for one file' },
  profileBytes: PROFILE_LIMIT,
  lineLength: { most: 16 * MIB, text: '16 MiB for one line' },
  files: { most: 100_000, text: '100,000 files under one path' },
  kernels: { most: 200_000, text: '200,000 distinct kernels' },
  rows: { most: 2_000_000, text: '2,000,000 dispatches for --dispatches, those of counter passes included' },
  counters: { most: 20_000, text: '20,000 distinct counters' },
};

export function checkLimit(limit: keyof typeof LIMITS, amount: number, place: string): void {
  if (amount <= LIMITS[limit].most) return;
  throw new UserError(
    `${place} is past the limit of ${LIMITS[limit].text}. Check that it is profiler output; if it is, profile a shorter run.`,
  );
}
