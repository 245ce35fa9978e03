// What differs between the two measurements besides the code, and what could therefore not be asked.
import { sumBy } from '../../collections.ts';
import type { ProfileView } from '../../metrics/profile-view.ts';
import { matchesPattern } from '../../profile/pattern.ts';
import { median } from '../../stats/order.ts';
import { sampledClock } from '../causes/kernel.ts';
import type { Sides } from '../match/sides.ts';
import type { Graded } from '../policy/grade.ts';
import { changeOf, type Outcome } from './answer.ts';
import type { OwnTime } from './own-time.ts';

const OTHER_CLOCK = 1.05;
const FEWEST_TO_MOVE_TOGETHER = 3;

const percent = (fraction: number) => `${(100 * fraction).toFixed(fraction < 0.0995 ? 1 : 0)}%`;
const when = (holds: unknown, text: string) => (holds ? [text] : []);

function whyWhole({ whole, baseline, candidate }: Sides): string[] {
  if (whole === 'irregular')
    return [
      'The loops differ from run to run or between the sides, so each run was judged as a whole, and elapsed time was not.',
    ];
  const isUntraced = ({ runs }: ProfileView) => runs.some(({ loops }) => !loops);
  const isOld = isUntraced(baseline) && !isUntraced(candidate) && !baseline.runs[0]?.serialised;
  const why = isOld
    ? 'The baseline holds no loops, as in format 1, until a newer one is recorded'
    : 'A side has no timeline of a timing run';
  return when(whole, `${why}, so elapsed time, single benchmarks and runs of another length could not be compared.`);
}

function hiddenByRules({ rules, pairs, added, candidate }: Sides): string[] {
  const isIgnored = (name: string) => rules.forChange(name, 'time')?.level === 'ignore';
  const all = [...pairs.map(({ after }) => after), ...added];
  const ignored = all.filter(({ kernel }) => isIgnored(kernel.name));
  if (ignored.length === 0 || candidate.runs.length === 0) return [];
  const [hiddenNs = 0, allNs = 0] = [ignored, all].map((some) => sumBy(some, ({ totalNs }) => totalNs));
  const wasNs = sumBy(pairs, ({ name, before }) => (isIgnored(name) ? before.totalNs : 0));
  const ms = (ns: number) => `${(ns / 1e6).toPrecision(3)} ms`;
  const which = ignored.length === 1 ? '1 kernel' : `${ignored.length} kernels`;
  return [
    `Rules ignore ${which} with ${percent(hiddenNs / allNs || 0)} of the GPU time: ${ms(hiddenNs)} a run, from ${ms(wasNs)}.`,
  ];
}

function looksLikeTheCard({ places, settings }: Sides, kernels: OwnTime[]): string[] {
  const changes = kernels.flatMap(({ whole, isHot, pair }) =>
    whole && isHot && !pair.isChanged ? changeOf(whole) : [],
  );
  const typical = median(changes);
  const isAll =
    changes.length === kernels.filter(({ isHot }) => isHot).length && changes.length >= FEWEST_TO_MOVE_TOGETHER;
  const isTogether =
    isAll && typical > settings.threshold && changes.every((change) => change > typical / 2 && change < 2 * typical);
  return when(
    isTogether && !places.isSameSitting,
    `Every hot kernel is slower together, by about ${percent(typical)}, which looks like the card or its clock and not the code. With build set, the base is measured on this card.`,
  );
}

/** `graded` are the answers on time. */
export function conditions(sides: Sides, kernels: OwnTime[], graded: Graded[]): Outcome {
  const { baseline, candidate, places, settings } = sides;
  const [was, now] = [baseline.profile.environment.rocm, candidate.profile.environment.rocm];
  const clocks = [sampledClock(baseline), sampledClock(candidate)];
  const [disturbedBefore, disturbedAfter] = [baseline, candidate].map(({ runs }) => runs[0]?.disturbed);
  const isOtherCard =
    !places.isSameSitting &&
    [baseline, candidate].every(({ profile }) => profile.environment.card !== undefined) &&
    !places.jobs.includes(places.candidate);
  const aliases = Object.values(settings.aliases ?? {}).filter(
    (pattern) => !candidate.kernels.some(({ name }) => matchesPattern(pattern, name)),
  );
  return {
    warnings: [
      ...when(
        was && now && was !== now && !places.isSameSitting,
        `ROCm changed from ${was} to ${now}, so a difference may be the upgrade's and not the code's.`,
      ),
      ...when(
        disturbedAfter,
        `Every timing run was disturbed (${disturbedAfter}), so only a slowdown beyond what that explains could block.`,
      ),
      ...when(
        disturbedBefore,
        `The baseline was disturbed (${disturbedBefore}), so it may hide a slowdown. Record it again.`,
      ),
      ...when(
        Math.max(...clocks) > OTHER_CLOCK * Math.min(...clocks),
        `The baseline ran at ${clocks.map(Math.round).join(' MHz and this job at ')} MHz, so their times differ for that reason too.`,
      ),
      ...when(
        graded.some(({ finding, isAboveEarlierLevel }) => finding?.unsure && isAboveEarlierLevel),
        'The newest baseline is slower than those before it, and no later one confirms that yet, so it excuses no slowdown. Another record would settle it, as would build.',
      ),
      ...looksLikeTheCard(sides, kernels),
      // A job that the gate measured gave its warnings then. Nobody has seen those of files that are read now.
      ...(baseline.profile.droppedRows > 0 || baseline.profile.measuredAt === undefined
        ? baseline.profile.warnings
            .filter((warning) => !candidate.profile.warnings.includes(warning))
            .map((warning) => `In the baseline: ${warning}`)
        : []),
      ...aliases.map(
        (pattern) => `The alias "${pattern}" matches no kernel. Correct the pattern, or remove the alias.`,
      ),
    ],
    notes: [
      ...whyWhole(sides),
      ...hiddenByRules(sides),
      ...when(isOtherCard, 'No baseline ran on this card, so a small slowdown of one kernel is less sure.'),
    ],
  };
}
