// The counters that rocprofv3 says the GPU offers.
import { join as joinWords } from 'shlex';
import { UserError } from '../../errors.ts';
import { ask } from '../launchers/ask.ts';
import type { Workload } from '../launchers/launcher.ts';
import { hostGpus } from '../machine/gpus.ts';
import type { Workspace } from '../workspace.ts';
import { lastOutput } from './failure.ts';
import type { Profiler } from './profiler.ts';

export interface Listing {
  target?: string;
  /** Descriptions by name. */
  counters: Map<string, string>;
}

/** Reads the layouts of 6.3, 6.4 and 7.0 onward. */
export function parseListing(text: string): Listing {
  const counter = /^(?:gpu-agent\d+:|Counter_Name\s*:|Name:)\t(\w+)\s*\nDescription\s*:(.*)/gm;
  return {
    target: /^name\s*:\s*(gfx\w+)/im.exec(text)?.[1],
    counters: new Map([...text.matchAll(counter)].map(([, name = '', description = '']) => [name, description.trim()])),
  };
}

export async function listCounters(workspace: Workspace, workload: Workload, profiler: Profiler): Promise<Listing> {
  const option = ['--list-avail', '--list-metrics'].find((each) => profiler.options.has(each));
  if (!option) {
    throw new UserError(`${profiler.path} has no option that lists counters. Use "counters --target", such as gfx942.`);
  }
  const { finished, answer } = await ask(workspace, workload, `${joinWords([profiler.path, option])} >listing`);
  const { counters, target = hostGpus()[0]?.target } = parseListing(answer('listing'));
  if (counters.size > 0) return { target, counters };
  throw new UserError(
    `rocprofv3 listed no counters, so it reaches no GPU. Check access to /dev/kfd and /dev/dri. "counters --target" needs no GPU.`,
    lastOutput(finished),
  );
}
