// The other pull requests whose code a measurement has and its baseline lacks: merged, queued or stacked below it.
import { DEPTHS } from '../../git/repository.ts';
import { explain } from '../../github/client.ts';
import { type PullSummary, queuedPulls, recentPulls } from '../../github/pulls.ts';
import type { Measured } from '../measured.ts';
import type { Step } from '../step.ts';

/** The commits of this step's pull request, among which is the head of any that it was stacked on. */
async function commitsOfPull({ repository, pull }: Step, base?: string): Promise<string[]> {
  if (!pull || !base) return [];
  const ofBase = new Set(await repository.ancestors(base, DEPTHS[0]));
  return (await repository.ancestors(pull.head, DEPTHS[0])).filter((commit) => !ofBase.has(commit));
}

/** Gives a function that picks a measurement's. It costs a request for a hundred pull requests, and none for a commit. */
export async function includedPulls(step: Step, measured: Measured[]): Promise<(each: Measured) => PullSummary[]> {
  const { client, trigger, repository, pull, notes } = step;
  const oldest = measured
    .map(({ unmeasured }) => unmeasured)
    .sort((a, b) => b.length - a.length)[0]
    ?.at(-1);
  if (!oldest && !pull) return () => [];
  try {
    const since = oldest ? await repository.committedAt(oldest) : Infinity;
    const others = (await recentPulls(client, since)).filter(({ number }) => number !== pull?.number);
    const queue = trigger.payload.merge_group ? await queuedPulls(client) : undefined;
    const mayBeStacked = others.some(({ isOpen, hasLabel }) => isOpen && hasLabel);
    const own = mayBeStacked ? await commitsOfPull(step, measured[0]?.base) : [];
    return ({ unmeasured }) => {
      const commits = new Set([...unmeasured, ...own]);
      const queued = new Set(unmeasured.map((commit) => queue?.get(commit)));
      return others.filter(
        ({ number, head, isOpen, mergedAs }) =>
          queued.has(number) || (mergedAs ? unmeasured.includes(mergedAs) : isOpen && commits.has(head)),
      );
    };
  } catch (error) {
    notes.push(`What earlier pull requests accepted is not known: ${explain(error, 'pull-requests: read')}`);
    return () => [];
  }
}
