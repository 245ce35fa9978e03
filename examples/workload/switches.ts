import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

/** Committing this file changes the workload, as editing a real kernel would. */
const SWITCH_FILE = 'bench.args';

const on = { type: 'boolean' } as const;
const OPTIONS = {
  iterations: { type: 'string', default: '20' },
  'bank-conflicts': on,
  spills: on,
  uncoalesced: on,
  divergence: on,
  'no-mfma': on,
  'extra-launches': on,
  slowdown: { type: 'string', default: '0' },
  kernel: { type: 'string', default: '' },
  rank: { type: 'string' },
  'slow-setup': on,
  'extra-sync': on,
  'extra-malloc': on,
  'extra-copies': on,
  winner: { type: 'string', default: '0' },
  collective: on,
  'one-big-kernel': on,
  serve: { type: 'string' },
  drive: { type: 'string' },
  killed: on,
  crash: on,
  fail: on,
  hang: on,
  'no-kernels': on,
} as const;

const parse = (args: string[]) => parseArgs({ args, options: OPTIONS }).values;

/** The file's switches, then the command line's. With `--rank N`, every other rank ignores them all. */
export function readSwitches() {
  const saved = existsSync(SWITCH_FILE) ? readFileSync(SWITCH_FILE, 'utf8').replace(/#.*/g, '') : '';
  const switches = parse([...saved.split(/\s+/).filter(Boolean), ...process.argv.slice(2)]);
  const { OMPI_COMM_WORLD_RANK, SLURM_PROCID, RANK } = process.env;
  const rank = OMPI_COMM_WORLD_RANK ?? SLURM_PROCID ?? RANK ?? '0';
  return (switches.rank ?? rank) === rank ? switches : parse([]);
}

export type Switches = ReturnType<typeof readSwitches>;
