// The programs in bench/recordings/programs, which were traced on NVIDIA H100 cards, as pull requests.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { entry } from '../../src/collections.ts';
import type { Comparison } from '../../src/compare/comparison.ts';
import { mergeProfiles } from '../../src/profile/merge.ts';
import type { Profile } from '../../src/profile/profile.ts';
import { type Launched, runOf } from './profiles.ts';

export interface Case {
  workload: string;
  variant: string;
  kind: string;
  want: 'block' | 'pass' | 'warn';
  /** A regular expression for the kernel that should be named. */
  kernel: string | null;
  cards: string[];
  judgeOn?: string[];
}

type Launch = [what: number | string, stream: number, ...sizes: number[]];

interface Recording {
  names: string[];
  launches: Launch[];
  sequences: number[][];
  runs: { variant: string; card: string; run: number; sequence: number; gapsNs: number[]; durationsNs: number[] }[];
}

/** ROCm runs these as kernels. */
const RUNTIME: Record<string, string> = {
  fill: '__amd_rocclr_fillBufferAligned',
  DEVICE_TO_DEVICE: '__amd_rocclr_copyBuffer',
};

export const casesIn = (folder: string): Case[] => JSON.parse(readFileSync(join(folder, 'cases.json'), 'utf8'));

function dispatchesOf({ names, launches, sequences }: Recording, run: Recording['runs'][number]): Launched[] {
  let sinceKernelNs = 0;
  return sequences[run.sequence].flatMap((launch, at) => {
    const [what, , x, y, z, width, height, depth, vgprs, ldsBytes] = launches[launch];
    const [gapNs, ns] = [sinceKernelNs + run.gapsNs[at], run.durationsNs[at]];
    const isCopy = typeof what === 'string' && !(what in RUNTIME);
    sinceKernelNs = isCopy ? gapNs + ns : 0;
    if (typeof what === 'string') return isCopy ? [] : { name: RUNTIME[what], ns, gapNs, grid: x };
    const workgroup = width * height * depth;
    return { name: names[what], ns, gapNs, grid: x * y * z * workgroup, workgroup, vgprs, ldsBytes };
  });
}

/** For each of a program's cases and cards: the candidate, and its history in each set-up. */
export function pullRequestsOf(folder: string, workload: string) {
  const recording: Recording = JSON.parse(gunzipSync(readFileSync(join(folder, `${workload}.json.gz`))).toString());
  const jobs = new Map<string, Profile>();
  const job = (variant: string, card: string, numbers: number[]) =>
    entry(jobs, [variant, card, numbers].join(), () => {
      const runs = recording.runs.filter(
        (run) => run.variant === variant && run.card === card && numbers.includes(run.run),
      );
      return mergeProfiles(...runs.map((run) => runOf(dispatchesOf(recording, run), { card })));
    });
  const base = (card: string) => job('base', card, [1, 3, 5]);
  const cases = casesIn(folder).filter((each) => each.workload === workload);

  return cases.flatMap((each) =>
    (each.judgeOn ?? each.cards).map((card) => {
      const place = each.cards.indexOf(card);
      const others = [...each.cards.slice(place + 1), ...each.cards.slice(0, place)];
      const isUnchanged = each.variant === 'base';
      const otherCode = isUnchanged ? cases[1].variant : each.variant;
      return {
        ...each,
        card,
        candidate: { ...job(each.variant, card, isUnchanged ? [2, 4, 6] : [1, 2, 3]), job: 'this' },
        histories: {
          'one job on another card': [base(others[0])],
          'a history on other cards': [job(otherCode, others[0], [1, 2, 3]), ...others.map(base)],
          'the base on the same card': [{ ...base(card), job: 'this' }],
        },
      };
    }),
  );
}

export function isWrong({ want }: Case, { verdict, findings }: Pick<Comparison, 'verdict' | 'findings'>): boolean {
  if (want === 'warn') return verdict === 'pass' && findings.every(({ level }) => level === 'info');
  return (verdict === 'regression') !== (want === 'block');
}

export function namesTheKernel({ kernel }: Case, { findings }: Pick<Comparison, 'findings'>): boolean {
  const blamed = findings.filter(({ level }) => level === 'fail').flatMap((finding) => [finding, ...finding.causes]);
  return blamed.some((each) => new RegExp(kernel ?? '').test(each.kernel ?? ''));
}
