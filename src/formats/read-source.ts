import type { Source } from './discover/sources.ts';
import { readDispatchTable } from './parse/dispatch-table.ts';
import { readHostTable } from './parse/host-table.ts';
import { readAgentTable, readCeilings, readSystemTable } from './parse/machine-tables.ts';
import { readRoctracer } from './parse/roctracer.ts';
import type { TallyOptions } from './tally/process-tally.ts';
import { type Reading, SourceTally } from './tally/source-tally.ts';

export async function readSource({ main, companions }: Source, options: TallyOptions): Promise<Reading> {
  const tally = new SourceTally(main.path, options);
  const files = [...companions, main];
  for (const { path, kind } of files) {
    if (kind === 'agents') await readAgentTable(path, tally);
    else if (kind === 'system') await readSystemTable(path, tally);
    else if (kind === 'host-events') await readHostTable(path, tally);
    else if (kind === 'dispatches') await readDispatchTable(path, tally);
    else if (kind === 'json') await (await import('./parse/json.ts')).readJson(path, tally);
    else if (kind === 'rocpd') await (await import('./parse/rocpd.ts')).readRocpd(path, tally);
  }
  const pathsOf = (wanted: string) => files.filter(({ kind }) => kind === wanted).map(({ path }) => path);
  if (main.kind === 'roctracer') await readRoctracer(pathsOf('roctracer'), tally);

  const reading = tally.finish();
  const [ceilingsFile] = pathsOf('ceilings');
  const ceilings = ceilingsFile === undefined ? undefined : await readCeilings(ceilingsFile);
  for (const { profile } of reading.parts) profile.ceilings = ceilings;
  return reading;
}
