// The counters command: what can be collected, and what it costs in passes.
import { DEFINITIONS, type Settings } from '../config/settings.ts';
import { suggest } from '../config/suggest.ts';
import { UserError } from '../errors.ts';
import { findTarget, TARGET_NAMES, type Target } from '../hardware/targets.ts';
import { slotsUsed } from '../measure/counters/pack.ts';
import { planGroups, planPasses } from '../measure/counters/plan.ts';
import { type Selection, selectCounters } from '../measure/counters/selection.ts';
import { type Listing, listCounters } from '../measure/rocprofv3/listing.ts';
import { findProfiler } from '../measure/rocprofv3/profiler.ts';
import { matchesPattern } from '../profile/pattern.ts';
import { clip } from '../report/escape.ts';
import { table } from '../report/table.ts';
import { CATALOGS } from './catalogs.ts';
import { onRunner } from './runner.ts';

export type CountersOptions = { target?: string } & Partial<Record<keyof typeof CATALOGS, boolean>>;

function matching(pattern: string | undefined, rows: string[][]): string[][] {
  const found = rows.filter(([name = '']) => matchesPattern(`*${pattern ?? ''}*`.toLowerCase(), name.toLowerCase()));
  if (found.length > 0) return found;
  const names = rows.map(([name = '']) => name);
  throw new UserError(
    `No name matches "${pattern}".${suggest(pattern ?? '', names) || ' Leave the pattern out to see all.'}`,
  );
}

function builtInListing(name: string): Listing {
  const target = findTarget(name);
  if (!target) throw new UserError(`There is no table for ${name}. Give --target one of ${TARGET_NAMES.join(', ')}.`);
  return { text: '', target: name, counters: new Map([...target.counters.keys()].map((counter) => [counter, ''])) };
}

function slotsText(names: string[], target: Target | undefined): string {
  const used = target ? [...slotsUsed(names, target)] : [];
  return used.map(([block, slots]) => `${block} ${slots}/${target?.slots[block]}`).join(', ');
}

function passesText(what: string, selection: Selection, { target: name, counters }: Listing): string {
  const target = findTarget(name);
  const passes = planPasses(selection, name);
  const lines = passes.map((pass, at) => {
    const notes = [
      slotsText(pass.counters, target),
      selection.set === 'auto' && !pass.screens && 'only if something moved',
    ];
    const note = notes.filter(Boolean).join('; ');
    return `Pass ${at + 1}${note && ` (${note})`}\n  ${pass.counters.join(' ')}`;
  });
  const absent = passes.flatMap((pass) => pass.counters).filter((counter) => !counters.has(counter));
  const rotates = passes.length > 1 && planGroups(selection, name);
  return [
    `${what}: ${passes.length} ${passes.length === 1 ? 'pass' : 'passes'} on ${name ?? 'this GPU'}${target ? '' : ', whose slots are not known'}`,
    ...lines,
    ...(rotates ? ['From ROCm 7.0 one multiplexed pass does, for kernels that are called often enough.'] : []),
    ...absent.map((counter) => `${counter} is not offered.${suggest(counter, [...counters.keys()])}`),
  ].join('\n');
}

export async function describeOffer(
  pattern: string | undefined,
  options: CountersOptions,
  loadSettings: () => Promise<Settings>,
  say: (line: string) => void,
): Promise<string> {
  const [, catalog] = Object.entries(CATALOGS).find(([name]) => name in options) ?? [];
  // Before the settings are read, since an error in their file points here.
  if (catalog) return table([...catalog.slice(0, 1), ...matching(pattern, catalog.slice(1))]);

  const settings = await loadSettings();
  const listing = options.target
    ? builtInListing(options.target)
    : await onRunner(settings, say, async ({ workspace, workload }) =>
        listCounters(workspace, workload, await findProfiler(workspace, workload, settings.rocprofv3)),
      );
  const target = findTarget(listing.target);
  const rows = [...listing.counters.keys()]
    .sort()
    .map((name) => [name, slotsText([name], target), clip(listing.counters.get(name) ?? '', 100)]);
  const found = matching(pattern, rows);

  const packsMatches = pattern !== undefined && settings.counters === DEFINITIONS.counters.default;
  const passes = packsMatches
    ? passesText('These counters', { names: found.map(([name = '']) => name) }, listing)
    : passesText(`counters: ${settings.counters}`, await selectCounters(settings), listing);
  return `${table([['Counter', 'Slots', options.target ? '' : 'Description'], ...found])}\n\n${passes}`;
}
