// Finds the commit behind a slowdown, on one card.
import { compare } from '../../compare/compare.ts';
import type { Comparison, Finding } from '../../compare/comparison.ts';
import { outlook } from '../../compare/outlook.ts';
import type { Settings } from '../../config/settings.ts';
import { UserError } from '../../errors.ts';
import { openLocalRepository } from '../../git/local-repository.ts';
import { type Commit, DEPTHS, type Repository } from '../../git/repository.ts';
import { RUNS_TO_BLOCK } from '../../measure/collectors/timing.ts';
import type { Profile } from '../../profile/profile.ts';
import { plural } from '../../report/numbers.ts';
import { shortCommit } from '../../report/wording/context.ts';
import type { Job } from '../../system/job.ts';
import { Builds, type Plan, Unmeasurable } from './builds.ts';
import { outlookBefore } from './same-card.ts';
import { type Mark, search } from './search.ts';
import { mayBlock } from './shares.ts';

/** Every other commit is compared with the bad one, which cannot be measured again without a build. */
const RUNS_OF_BAD = 3;

export interface Bisected {
  /** Oldest first. One, or several if all but the last could not be measured. None if nothing is slower. */
  suspects: Commit[];
  /** The last suspect against the commit before the first, or with none the bad commit against the good one. */
  comparison: Comparison;
  /** The bad commit against the good one. */
  whole: Comparison;
  steps: { commit: string; mark: Mark }[];
  executions: number;
  warnings: string[];
}

async function resolve(repository: Repository, flag: string, revision: string): Promise<string> {
  // A remote that cannot be asked knows no more than the checkout.
  const commit = await repository.resolve(revision).catch(() => repository.access.signal?.throwIfAborted());
  if (commit) return commit;
  throw new UserError(`${flag} is "${revision}", which this checkout does not know. Fetch it, or give its full id.`);
}

/** From the good commit to the bad one, along first parents, so that a merged pull request counts as one. */
async function commitsBetween(repository: Repository, good: string, bad: string): Promise<Commit[]> {
  if (good === bad) throw new UserError('--good and --bad are one commit. Give an older commit as --good.');
  for (const depth of DEPTHS) {
    const log = await repository.log(bad, depth);
    const distance = log.findIndex(({ id }) => id === good);
    if (distance > 0) return log.slice(0, distance + 1).reverse();
    if (log.length < depth) break;
  }
  throw new UserError(
    `--good, ${shortCommit(good)}, is not among the first parents of --bad, ${shortCommit(bad)}, up to ${DEPTHS[1]} back. Pick one from "git log --first-parent ${shortCommit(bad)}".`,
  );
}

const blocks = (finding: Finding) => mayBlock(finding) && !finding.unsure;

const subjectOf = ({ kind, kernel, metric, loop, shape }: Finding) =>
  JSON.stringify([kind, kernel, metric, loop, shape]);

/** A commit is good if the bad one has at least half of the slowdown over it. Findings use the bad commit's names. */
function halfOf(slowdown: Finding, settings: Settings) {
  const half = Math.sqrt(1 + Math.max(0, slowdown.change ?? 0)) - 1;
  const isAlike = (finding: Finding) => subjectOf(finding) === subjectOf(slowdown);
  return {
    settings: { ...settings, threshold: Math.min(settings.threshold, half || settings.threshold) },
    remainsIn: ({ findings }: Comparison) =>
      findings.some((finding) => isAlike(finding) && (half === 0 ? blocks(finding) : (finding.change ?? 0) >= half)),
  };
}

async function bisectCommits(builds: Builds, commits: Commit[], settings: Settings, say: (line: string) => void) {
  const profiles = new Map<number, Profile>();
  async function measureAt(place: number, plan: Plan): Promise<Profile> {
    const { id } = commits[place] as Commit;
    // Each commit gets the whole budget, or the last steps would be the least sure.
    const own = { timeBudget: settings.timeBudget, ...plan.settings };
    profiles.set(place, await builds.measureAt(id, { ...plan, settings: own, label: shortCommit(id) }));
    return profiles.get(place) as Profile;
  }
  const ofEnd = (flag: string) => (error: unknown) => {
    throw error instanceof Unmeasurable ? new UserError(`The ${flag} commit ${error.message}`, error.output) : error;
  };

  const bad = await measureAt(commits.length - 1, {
    settings: { maxRuns: Math.min(RUNS_OF_BAD, settings.maxRuns) },
    outlookOf: (own) => ({ ...outlook([own], own, settings), isUnsettled: true }),
  }).catch(ofEnd('--bad'));
  // Only the last pair is explained, so no commit is worth the passes that explain.
  const besideBad = (judging: Settings): Plan => ({
    outlookOf(own) {
      const seen = outlookBefore([], own, bad, judging);
      // Any two commits may end up as the last pair, which one run of each would leave in doubt.
      return { ...seen, isUnsettled: seen.isUnsettled || own.runs.length < RUNS_TO_BLOCK, hasMoved: false };
    },
  });
  const whole = compare([await measureAt(0, besideBad(settings)).catch(ofEnd('--good'))], bad, settings);
  const steps: Bisected['steps'] = [];
  const slowdown = whole.findings.find(blocks);
  if (!slowdown) return { suspects: [], comparison: whole, whole, steps };

  const half = halfOf(slowdown, settings);
  const [lastGood, firstBad] = await search(commits.length, async (place, left) => {
    const { id, subject } = commits[place] as Commit;
    say(`Trying ${shortCommit(id)}, with about ${plural(left, 'step')} left: ${subject}`);
    let mark: Mark = 'skipped';
    try {
      const profile = await measureAt(place, besideBad(half.settings));
      mark = half.remainsIn(compare([profile], bad, half.settings)) ? 'good' : 'bad';
      say(`${shortCommit(id)} is ${mark}.`);
    } catch (error) {
      if (!(error instanceof Unmeasurable)) throw error;
      say(`${shortCommit(id)} is skipped: it ${error.message}`);
    }
    steps.push({ commit: id, mark });
    return mark;
  });
  const comparison = compare([profiles.get(lastGood) as Profile], profiles.get(firstBad) as Profile, settings);
  return { suspects: commits.slice(lastGood + 1, firstBad + 1), comparison, whole, steps };
}

export async function bisect(settings: Settings, job: Job, range: { good: string; bad: string }): Promise<Bisected> {
  const repository = await openLocalRepository(settings, job);
  const { checkout, access } = repository;
  if (!checkout) throw new UserError('bisect switches between commits. Run it in a git checkout.');
  const good = await resolve(repository, '--good', range.good);
  const commits = await commitsBetween(repository, good, await resolve(repository, '--bad', range.bad));

  let found: Bisected | undefined;
  const unsampled = { ...job, settings: { ...settings, pcSampling: false } };
  return Builds.use(unsampled, checkout, access, async (builds) => {
    const uncommitted = await builds.uncommitted();
    if (uncommitted) {
      throw new UserError(`${uncommitted} has uncommitted changes, and bisect switches commits. Commit or stash them.`);
    }
    job.log.progress(`Searching ${plural(commits.length - 1, 'commit')}, after measuring both ends.`);
    const searched = await bisectCommits(builds, commits, settings, job.log.progress);
    found = { ...searched, executions: builds.executions, warnings: [] };
    return found;
  }).catch((error: unknown) => {
    // What is checked out need not be among the commits, and may never have built.
    if (found && error instanceof UserError) return { ...found, warnings: [error.message] };
    throw error;
  });
}
