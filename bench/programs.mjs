// Error rates on real programs with known changes, traced on NVIDIA H100 cards.
// Usage: node bench/programs.mjs [FOLDER]
import { fileURLToPath } from 'node:url';
import { importTypeScript } from '../scripts/import-typescript.mjs';

const { casesIn, DEFAULTS, groupBy, isWrong, judge, namesTheKernel, pullRequestsOf } = await importTypeScript(
  'src/collections.ts',
  'src/compare/judge.ts',
  'test/support/profiles.ts',
  'test/support/recordings.ts',
);
const [folder = fileURLToPath(new URL('recordings/programs', import.meta.url))] = process.argv.slice(2);

const trials = [...new Set(casesIn(folder).map(({ workload }) => workload))]
  .flatMap((workload) => pullRequestsOf(folder, workload))
  .flatMap((pull) =>
    Object.entries(pull.histories).map(([setUp, history]) => {
      const judged = judge(history, pull.candidate, DEFAULTS);
      return {
        ...pull,
        setUp,
        verdict: judged.verdict,
        isWrong: isWrong(pull, judged),
        isNamed: namesTheKernel(pull, judged),
      };
    }),
  );

const share = (among, holds) => `${among.filter(holds).length} of ${among.length}`;
const table = {};
for (const [setUp, all] of groupBy(trials, ({ setUp }) => setUp)) {
  const [harmless, harmful] = [true, false].map((wanted) => all.filter(({ want }) => (want === 'pass') === wanted));
  table[setUp] = {
    'false blocks': share(harmless, ({ isWrong }) => isWrong),
    misses: share(harmful, ({ isWrong }) => isWrong),
    'harmless, undecided': share(harmless, ({ verdict }) => verdict === 'inconclusive'),
    'kernel named': share(
      harmful.filter(({ want, kernel, isWrong }) => want === 'block' && kernel && !isWrong),
      ({ isNamed }) => isNamed,
    ),
  };
}
console.table(table);
for (const { workload, variant, card, setUp, verdict } of trials.filter(({ isWrong }) => isWrong)) {
  console.log(`Wrong: ${workload}.${variant} on card ${card}, against ${setUp}: ${verdict}`);
}
