// The stored series of each workload, environment and matrix job, along the checkout's own past.
import { recordsOfWorkload } from '../baselines/find.ts';
import { jobHistories } from '../baselines/histories.ts';
import { Lineage } from '../baselines/lineage.ts';
import { openStore } from '../baselines/open.ts';
import { kernelHistories } from '../compare/history.ts';
import type { Settings } from '../config/settings.ts';
import { UserError } from '../errors.ts';
import { openLocalRepository, requireCheckout } from '../git/local-repository.ts';
import { matchesPattern } from '../profile/pattern.ts';
import type { Job } from '../system/job.ts';

interface Series {
  workload: string;
  environment: string;
  /** The GPU's own name. */
  product?: string;
  kernels: ReturnType<typeof kernelHistories>;
}

export async function readHistory(
  settings: Settings,
  job: Job,
  pattern: string | undefined,
  last: number,
): Promise<{ series: Series[]; warnings: string[] }> {
  const repository = await openLocalRepository(settings, job);
  const { head } = requireCheckout(repository);
  const store = await openStore(repository, settings, head);
  const lineage = new Lineage(repository, store, { commit: head });
  const wanted = settings.name === undefined ? store.records : recordsOfWorkload(lineage, settings.name);

  const series: Series[] = [];
  const warnings: string[] = [];
  for (const own of await jobHistories(lineage, wanted, last)) {
    const [first] = own;
    const profiles = [...(await lineage.read(own, last, warnings)).values()].reverse();
    if (!first || profiles.length === 0) continue;
    const kernels = kernelHistories(profiles, settings).filter(({ kernel }) => matchesPattern(pattern ?? '*', kernel));
    series.push({
      workload: profiles[0]?.workload ?? first.workload,
      environment: first.environment,
      product: profiles.at(-1)?.environment.product,
      kernels,
    });
  }
  if (series.length === 0) {
    const whose = settings.name === undefined ? '' : ` for "${settings.name}"`;
    throw new UserError(
      `No baseline of HEAD or its ancestors is in ${store.place}${whose}. "check --record" stores one.`,
    );
  }
  const matching = series.filter(({ kernels }) => kernels.length > 0);
  if (matching.length === 0) throw new UserError(`No kernel matches "${pattern}". Try "*${pattern}*", or no pattern.`);
  return { series: matching, warnings };
}
