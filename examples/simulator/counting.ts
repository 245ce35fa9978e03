// Which counters a pass gets and for which dispatches, with the real tool's ways of failing.
import { readFileSync } from 'node:fs';
import { blockOf } from '../../src/hardware/targets.ts';
import { faults, gpu, hardware, release } from './machine.ts';
import { type Options, refuse } from './options.ts';

export interface CounterRequest {
  /** The dispatches that are counted take turns through these. */
  groups: string[][];
  interval: number;
  /** Logged at the first dispatch. */
  complaint?: string;
  ending?: 'abort' | 'hang';
}

const OVERFULL = ` :: [tool.cpp:1444]
\trocprofiler_create_counter_config( agent_id, counters_v.data(), counters_v.size(), &profile_v)

Could not construct profile cfg failed with error code 38: Request exceeds the capabilities of the hardware to collect
*** Check failure stack trace: ***`;

const isTooNew = (name: string) => release === 603 && gpu.target === 'gfx942' && name.endsWith('MFMA_MOPS_F8');
const exists = (name: string) => hardware.counters.has(name) && !isTooNew(name) && !faults.includes(`lacks:${name}`);

function askedIn(options: Options): Pick<CounterRequest, 'groups' | 'interval'> {
  const [input] = options.get('--input') ?? [];
  const counters = options.get('--pmc')?.flatMap((word) => word.split(','));
  if (input === undefined) return { groups: counters ? [counters] : [], interval: 1 };
  const [job, ...others] = JSON.parse(readFileSync(input, 'utf8')).jobs;
  if (counters || others.length > 0 || !job.pmc_groups || release < 700) {
    refuse('an input file must hold one job with pmc_groups, from ROCm 7.0, and cannot go with --pmc');
  }
  return { groups: job.pmc_groups, interval: job.pmc_group_interval ?? 1 };
}

function isOverfull(names: string[]): boolean {
  const blocks = [...new Set(names.flatMap((name) => hardware.counters.get(name) ?? []))].map(blockOf);
  return blocks.some((block) => blocks.filter((each) => each === block).length > (hardware.slots[block] ?? 0));
}

export function checkRequest(options: Options): CounterRequest {
  const { groups: asked, interval } = askedIn(options);
  const none = { groups: [], interval };
  if (asked.length === 0) return none;
  if (faults.includes('counters-hang')) return { ...none, ending: 'hang' };

  const groups = asked.map((group) => group.filter(exists)).filter((group) => group.length > 0);
  if (groups.some(isOverfull) || faults.includes('counters-abort')) {
    // It aborts, and sticks in its own signal handler unless a late release is told to have none.
    const sticks = release >= 700 && !(release >= 714 && options.has('--disable-signal-handlers'));
    return { ...none, complaint: OVERFULL, ending: sticks ? 'hang' : 'abort' };
  }
  const short = asked.find((group) => !group.every(exists));
  if (!short) return { groups, interval };

  const complaint = `Unable to find all counters for agent 2 (gpu-0, ${gpu.target}) in [${short.join(', ')}]. Found: [${short.filter(exists).join(', ')}]`;
  return release < 604 ? { ...none, complaint, ending: 'abort' } : { groups, interval, complaint };
}

/** The newer releases' own engine accepts these constructs and then never matches. */
const BEYOND_NEW_ENGINE = /\(\?|\\b|\[\[:/;

function search(pattern: string, name: string): boolean {
  return !(release > 700 && BEYOND_NEW_ENGINE.test(pattern)) && new RegExp(pattern).test(name);
}

/** Gives the counters of each dispatch of one process in turn. `iteration` counts its kernel's dispatches, from 1. */
export function counterTurns(options: Options, { groups, interval }: CounterRequest) {
  const [include] = options.get('--kernel-include-regex') ?? [];
  const [exclude] = options.get('--kernel-exclude-regex') ?? [];
  const ranges = options
    .get('--kernel-iteration-range')
    ?.join()
    .match(/\d+(-\d+)?/g)
    ?.map((range) => range.split('-').map(Number));
  let counted = 0;
  return (name: string, iteration: number): string[] => {
    const isNamed = (!include || search(include, name)) && !(exclude && search(exclude, name));
    const isInRange = ranges?.some(([first = 0, last = first]) => first <= iteration && iteration <= last) ?? true;
    return (isNamed && isInRange && groups[Math.floor(counted++ / interval) % groups.length]) || [];
  };
}

export function counterListing(): string {
  const offered = [...hardware.counters].filter(([name]) => exists(name));
  const blocks = offered.map(([name, bases]) => {
    const source = bases[0] === name ? ['Block', blockOf(name)] : ['Expression', bases.join('+')];
    if (release < 604) return `gpu-agent2:\t${name}\nDescription:\tSimulated\n${source.join(':\t')}\n`;
    if (release < 700) return `gpu-agent:2\nName:\t${name}\nDescription:\tSimulated\n${source.join(':\t')}\n`;
    const rows = [['Counter_Name', name], ['Description', 'Simulated'], source];
    return rows.map(([key = '', value]) => `${key.padEnd(20)}:\t${value}\n`).join('');
  });
  const heading = release < 700 ? '' : `GPU:0\n${release === 700 ? 'NAME' : 'Name'}:${gpu.target}\n`;
  return heading + blocks.join('\n');
}
