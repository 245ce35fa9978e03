// What the counters setting and the rules ask for, before the GPU is known.
import { resolve } from 'node:path';
import type { Settings } from '../../config/settings.ts';
import { suggest } from '../../config/suggest.ts';
import { UserError } from '../../errors.ts';
import { isMetric, TRACED_QUANTITIES } from '../../metrics/catalog.ts';
import { readCounterFile } from './counter-file.ts';

const SETS = ['auto', 'full', 'roofline', 'none'] as const;
const MAX_COUNTERS = 1000;

export interface Selection {
  set?: (typeof SETS)[number];
  /** Asked for by name, in the setting or by a rule. */
  names: string[];
}

/** Every counter has a capital, so a word without one is a mistyped set. */
const isCounterName = (word: string) => /^[A-Za-z]\w*$/.test(word) && /[A-Z]/.test(word);

export async function selectCounters({
  counters,
  rules = [],
  workingDirectory = '.',
}: Pick<Settings, 'counters' | 'rules' | 'workingDirectory'>): Promise<Selection> {
  const isFile = /\/|\.(txt|json|ya?ml)$/i.test(counters);
  const words = isFile ? await readCounterFile(resolve(workingDirectory, counters)) : counters.split(/[\s,]+/);
  const set = SETS.find((each) => words.includes(each));
  const names = words.filter((word) => word !== set && word !== '');

  const bad = names.find((name) => set === 'none' || !isCounterName(name));
  if (bad !== undefined) {
    throw new UserError(
      `counters has "${bad.slice(0, 80)}". Give one of ${SETS.join(', ')}, counter names, or a rocprofv3 input file.${suggest(bad, SETS)}`,
    );
  }
  if (names.length > MAX_COUNTERS) throw new UserError(`counters names over ${MAX_COUNTERS} counters. Name fewer.`);
  if (set === 'none') return { set, names };

  const ruled = rules
    .flatMap(({ metric, level }) => (metric === undefined || level === 'ignore' ? [] : [metric]))
    .filter((metric) => isCounterName(metric) && !isMetric(metric) && !TRACED_QUANTITIES.includes(metric));
  return { set, names: [...new Set([...names, ...ruled])] };
}
