// A change that edits what it is judged by answers to the base's rules too.
import { configFolders, configPaths } from '../config/file.ts';
import { withConfigFile } from '../config/load.ts';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { pathInRepository } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';
import type { CheckRequest } from './check.ts';

type Commits = [base: string, head: string];

interface BaseRules {
  /** Present if the base's settings are other than the change's. */
  settings?: Settings;
  warnings: string[];
}

/** The usual places count even if nothing is there, since the change may have deleted the file. */
function placesOfFile({ checkout }: Repository, { overrides, config, workingDirectory }: Settings): string[] {
  const folders = [...configFolders(overrides?.workingDirectory ?? workingDirectory), checkout?.git.folder ?? '.'];
  const paths = overrides?.config === undefined ? [config ?? [], configPaths(folders)].flat() : [overrides.config];
  return [...new Set(paths.flatMap((path) => pathInRepository(checkout, path) || []))];
}

async function fileOfBase(repository: Repository, settings: Settings, [base, head]: Commits): Promise<BaseRules> {
  const places = placesOfFile(repository, settings);
  if (places.length === 0) return { warnings: [] };
  const text = await repository.fileText(base, places);
  if (text === (await repository.fileText(head, places))) return { warnings: [] };
  const edits = `This change edits ${places[0]}: it changes its own rules`;
  try {
    const file = { path: `the base's ${places[0]}`, text: text ?? '', home: settings.configHome };
    return { settings: await withConfigFile(settings, file), warnings: [`${edits}, so the base's apply too.`] };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { warnings: [`${edits}, and the base's cannot be used. ${error.message}`] };
  }
}

async function editsStore(repository: Repository, { baselineDir }: Settings, commits: Commits): Promise<string[]> {
  const inside = baselineDir && pathInRepository(repository.checkout, baselineDir);
  if (!inside) return [];
  const listings = new Set<string>();
  for (const commit of commits) {
    listings.add(JSON.stringify(await (await repository.holding(commit)).files(commit, [inside])));
  }
  const warning = `This change edits ${baselineDir}: it changes its own baseline. It was judged by the base's files.`;
  return listings.size > 1 ? [warning] : [];
}

export async function baseRules(request: CheckRequest, commits: Commits): Promise<BaseRules> {
  const { repository, settings, withBaseInputs } = request;
  const file = await fileOfBase(repository, withBaseInputs ?? settings, commits);
  const inputs = "This change edits its step's inputs: it changes its own rules, so the base's apply too.";
  return {
    settings: file.settings ?? withBaseInputs,
    warnings: [
      ...file.warnings,
      ...(withBaseInputs ? [inputs] : []),
      ...(await editsStore(repository, settings, commits)),
    ],
  };
}

/** Measures enough to judge by either. */
export function settingsForBoth(own: Settings, base: Settings = own): Settings {
  if (base === own) return own;
  const needingCounters = own.rules?.filter(({ metric, level }) => metric !== undefined && level !== 'ignore') ?? [];
  return {
    ...own,
    threshold: Math.min(own.threshold, base.threshold),
    warmup: Math.min(own.warmup, base.warmup),
    maxRuns: Math.max(own.maxRuns, base.maxRuns),
    timeBudget: Math.max(own.timeBudget, base.timeBudget),
    counters: own.counters === 'none' ? base.counters : own.counters,
    figures: own.figures || base.figures ? { ...base.figures, ...own.figures } : undefined,
    rules: [...needingCounters, ...(base.rules ?? [])],
  };
}
