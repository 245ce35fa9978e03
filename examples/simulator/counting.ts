// Which counters a pass gets and for which dispatches, with the real tool's ways of failing.
import { blockOf } from '../../src/hardware/targets.ts';
import { faults, gpu, hardware, release } from './machine.ts';
import type { Options } from './options.ts';

interface CounterRequest {
  names: string[];
  /** Logged at the first dispatch. */
  complaint?: string;
  ending?: 'abort' | 'hang';
}

const exists = (name: string) => hardware.counters.has(name) && !faults.includes(`lacks:${name}`);

export function checkRequest(options: Options): CounterRequest {
  const asked = (options.get('--pmc') ?? []).flatMap((word) => word.split(','));
  if (asked.length === 0) return { names: [] };
  if (faults.includes('counters-hang')) return { names: [], ending: 'hang' };

  const names = asked.filter(exists);
  const blocks = [...new Set(names.flatMap((name) => hardware.counters.get(name) ?? []))].map(blockOf);
  const overfull = blocks.some(
    (block) => blocks.filter((each) => each === block).length > (hardware.slots[block] ?? 0),
  );
  if (overfull || faults.includes('counters-abort')) {
    const complaint =
      'Could not construct profile cfg failed with error code 38: Request exceeds the capabilities of the hardware to collect';
    return { names: [], complaint, ending: 'abort' };
  }
  if (names.length === asked.length) return { names };

  const complaint = `Unable to find all counters for agent 2 (gpu-0, ${gpu.target}) in [${asked.join(', ')}]. Found: [${names.join(', ')}]`;
  return release < 604 ? { names: [], complaint, ending: 'abort' } : { names, complaint };
}

/** The newer releases' own engine accepts these constructs and then never matches. */
const BEYOND_NEW_ENGINE = /\(\?|\\b|\[\[:/;

function search(pattern: string, name: string): boolean {
  return !(release > 700 && BEYOND_NEW_ENGINE.test(pattern)) && new RegExp(pattern).test(name);
}

/** `iteration` counts the kernel's dispatches in its process, from 1. */
export function isCounted(options: Options, name: string, iteration: number): boolean {
  const [include] = options.get('--kernel-include-regex') ?? [];
  const [exclude] = options.get('--kernel-exclude-regex') ?? [];
  const ranges = options
    .get('--kernel-iteration-range')
    ?.join()
    .match(/\d+(-\d+)?/g);
  const inRange = (range: string) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return first <= iteration && iteration <= last;
  };
  return (!include || search(include, name)) && !(exclude && search(exclude, name)) && (ranges?.some(inRange) ?? true);
}

export function counterListing(): string {
  const blocks = [...hardware.counters].map(([name, bases]) => {
    const source = bases[0] === name ? ['Block', blockOf(name)] : ['Expression', bases.join('+')];
    if (release < 604) return `gpu-agent2:\t${name}\nDescription:\tSimulated\n${source.join(':\t')}\n`;
    if (release < 700) return `gpu-agent:2\nName:\t${name}\nDescription:\tSimulated\n${source.join(':\t')}\n`;
    const rows = [['Counter_Name', name], ['Description', 'Simulated'], source];
    return rows.map(([key = '', value]) => `${key.padEnd(20)}:\t${value}\n`).join('');
  });
  const heading = release < 700 ? '' : `GPU:0\n${release === 700 ? 'NAME' : 'Name'}:${gpu.target}\n`;
  return heading + blocks.join('\n');
}
