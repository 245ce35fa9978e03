import { UserError } from '../../errors.ts';
import { counterNames } from '../../profile/profile.ts';
import type { Execution } from '../discover/executions.ts';
import type { Part } from './part.ts';

/** Every kernel that runs at all raises these. Others, such as bank conflicts, may truly be zero throughout. */
const NEVER_ZERO =
  /^(SQ_WAVES|SQ_WAVE_CYCLES|SQ_(BUSY_)?CYCLES|SQ_INSTS(_[SV]ALU)?|GRBM_(COUNT|GUI_ACTIVE)|TCC_(REQ|MISS|EA0?_RDREQ)|TCP_TOTAL_(CACHE_)?ACCESSES|FETCH_SIZE)(_sum)?$/;

/** These tell even of one process among several, however little it ran. */
const RAISED_BY_ANY_WAVE = /^(SQ|GRBM)_/;

const isZero = ({ profile }: Part) =>
  Object.values(profile.passes[0]?.counters ?? {}).every(({ sums }) => sums.every((sum) => sum === 0));

const describe = (part: Part | undefined) => `${part?.path}:${part?.firstLine}: the counters are all zero from here on`;

/** Refuses a pass in which the hardware counted nothing, and gives a warning where that cannot be told. */
export function checkCounted(passes: Execution[]): string[] {
  const zeros = passes.filter(({ parts }) => parts.every(isZero));
  for (const [part, pass] of passes.flatMap((each) => each.parts.filter(isZero).map((one) => [one, each] as const))) {
    const witness = counterNames(part.profile).find(
      (name) => NEVER_ZERO.test(name) && (RAISED_BY_ANY_WAVE.test(name) || zeros.includes(pass)),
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
