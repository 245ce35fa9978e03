import type { Repository } from '../../git/repository.ts';
import type { Change } from '../check.ts';
import { type Measured, type MeasureRequest, measure } from '../measuring/measure.ts';
import { Builds } from './builds.ts';
import { type Evidence, gatherEvidence } from './evidence.ts';

/** Measures the change. With `build`, it measures the base too where that could change the verdict. */
export async function measureChange(
  request: MeasureRequest & { repository: Repository; change: Change },
): Promise<Measured & Evidence> {
  const { settings, repository, change, findHistory } = request;
  const { checkout, access } = repository;
  if (settings.build === undefined || !checkout || !findHistory) return measure(request);
  return Builds.use(request, checkout, access, async (builds) => {
    const evidence = await gatherEvidence({ builds, settings, change, findHistory });
    return { ...evidence, executions: builds.executions };
  });
}
