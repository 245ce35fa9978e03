import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judge } from '../../src/compare/judge.ts';
import { ROOT } from '../support/cli.ts';
import { DEFAULTS } from '../support/profiles.ts';
import { casesIn, isWrong, namesTheKernel, pullRequestsOf } from '../support/recordings.ts';

const FOLDER = join(ROOT, 'bench/recordings/programs');

test.for([...new Set(casesIn(FOLDER).map(({ workload }) => workload))])('every verdict on %s is right', (workload) => {
  const wrong = pullRequestsOf(FOLDER, workload).flatMap((pull) =>
    Object.entries(pull.histories).flatMap(([setUp, history]) => {
      const judged = judge(history, pull.candidate, DEFAULTS);
      const isRight = !isWrong(pull, judged) && (pull.want !== 'block' || namesTheKernel(pull, judged));
      return isRight ? [] : `${pull.variant} on card ${pull.card}, against ${setUp}: ${judged.verdict}`;
    }),
  );
  expect(wrong).toEqual([]);
});
