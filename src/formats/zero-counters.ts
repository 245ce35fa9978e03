import { UserError } from '../errors.ts';
import type { Execution } from './executions.ts';

/** Every kernel that runs at all raises these. Others, such as bank conflicts, may truly be zero throughout. */
const NEVER_ZERO =
  /^(SQ_WAVES|SQ_WAVE_CYCLES|SQ_(BUSY_)?CYCLES|SQ_INSTS(_[SV]ALU)?|GRBM_(COUNT|GUI_ACTIVE)|TCC_(REQ|MISS|EA0?_RDREQ)|TCP_TOTAL_(CACHE_)?ACCESSES|FETCH_SIZE)(_sum)?$/;

/** Refuses a pass in which the hardware counted nothing. */
export function checkCounted({ counters, parts }: Execution): void {
  const isZero = parts.every(({ profile }) =>
    Object.values(profile.passes[0]?.counters ?? {}).every(({ sums }) => sums.every((sum) => sum === 0)),
  );
  const witness = counters.find((name) => NEVER_ZERO.test(name));
  if (!isZero || witness === undefined) return;
  throw new UserError(
    `${parts[0]?.path}:${parts[0]?.firstLine}: the counters are all zero from here on, even ${witness}, so the GPU counted nothing. ` +
      'On Radeon, set the performance level to stable_std and measure again; or leave this file out.',
  );
}
