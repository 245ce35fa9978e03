// The counters that rocprofv3 says the GPU offers.
import { join as joinWords } from 'shlex';
import { UserError } from '../../errors.ts';
import { ask } from '../launchers/ask.ts';
import type { Workload } from '../launchers/launcher.ts';
import type { Workspace } from '../workspace.ts';
import { lastOutput } from './failure.ts';
import type { Profiler } from './profiler.ts';

/** It says nothing about the devices. */
export class ListingCrashed extends UserError {}

export interface Listing {
  text: string;
  target?: string;
  /** Descriptions by name. */
  counters: Map<string, string>;
}

/** Reads the layouts of 6.3, 6.4 and 7.0 onward. */
export function parseListing(text: string): Listing {
  const counter = /^(?:gpu-agent\d+:|Counter_Name\s*:|Name:)\t(\w+)\s*\nDescription\s*:(.*)/gm;
  return {
    text,
    target: /^name\s*:\s*(gfx\w+)/im.exec(text)?.[1],
    counters: new Map([...text.matchAll(counter)].map(([, name = '', description = '']) => [name, description.trim()])),
  };
}

export async function listCounters(workspace: Workspace, workload: Workload, profiler: Profiler): Promise<Listing> {
  const option = ['--list-avail', '--list-metrics'].find((each) => profiler.options.has(each));
  if (!option) {
    throw new UserError(`${profiler.path} has no option that lists counters. Use "counters --target", such as gfx942.`);
  }
  const list = joinWords([profiler.path, option]);
  const { finished, answer } = await ask(workspace, workload, `${list} >listing; echo $? >status`);
  const listing = parseListing(answer('listing'));
  if (listing.counters.size > 0) return { ...listing, target: listing.target ?? profiler.gpus[0]?.target };
  const status = Number(answer('status'));
  if (status > 128 || finished.tail.includes('Traceback')) {
    throw new ListingCrashed(
      `"${list}" crashed${status > 128 ? ` with signal ${status - 128}` : ''}. Run it by itself to see why; a measurement may work all the same. "counters --target" needs no GPU.`,
      lastOutput(finished),
    );
  }
  throw new UserError(
    'rocprofv3 listed no counters, so it found no GPU that it supports. "rocprof-gate doctor" checks the devices, and "counters --target" needs no GPU.',
    lastOutput(finished),
  );
}
