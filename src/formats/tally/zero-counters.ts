import { UserError } from '../../errors.ts';
import { RAISED_BY_ANY_KERNEL, RAISED_BY_ANY_PROGRAM } from '../../profile/dead-counters.ts';
import { counterNames } from '../../profile/profile.ts';
import type { Execution } from '../discover/executions.ts';
import type { Part } from './part.ts';

const isZero = ({ profile }: Part) =>
  Object.values(profile.passes[0]?.counters ?? {}).every(({ sums }) => sums.every((sum) => sum === 0));

const describe = (part: Part | undefined) => `${part?.path}:${part?.firstLine}: the counters are all zero from here on`;

/** Refuses a pass in which the hardware counted nothing, and gives a warning where that cannot be told. */
export function checkCounted(passes: Execution[]): string[] {
  const zeros = passes.filter(({ parts }) => parts.every(isZero));
  for (const [part, pass] of passes.flatMap((each) => each.parts.filter(isZero).map((one) => [one, each] as const))) {
    const witness = counterNames(part.profile).find(
      (name) => RAISED_BY_ANY_KERNEL.test(name) || (RAISED_BY_ANY_PROGRAM.test(name) && zeros.includes(pass)),
    );
    if (witness === undefined) continue;
    throw new UserError(
      `${describe(part)}, even ${witness}, so the GPU counted nothing. ` +
        'On Radeon, set the performance level to stable_std and measure again; or leave this file out.',
    );
  }
  const [first] = zeros;
  if (!first || zeros.length < passes.length) return [];
  return [
    `${describe(first.parts[0])}. If the kernels should raise them, the GPU counted nothing: add SQ_WAVES to tell.`,
  ];
}
