// Error rates and timing runs of the decision rule, with a fixed three runs and with the gate's early stopping.
// Usage: node bench/verdicts.mjs [PULL_REQUESTS_PER_ROW] [SEED]
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { importTypeScript } from '../scripts/import-typescript.mjs';

const { DEFAULTS, judge, mergeProfiles, outlook, runOf, seeded } = await importTypeScript(
  'src/compare/judge.ts',
  'src/compare/outlook.ts',
  'src/profile/merge.ts',
  'test/support/noise.ts',
  'test/support/profiles.ts',
);
const [count = 300, seed = 1] = process.argv.slice(2).map(Number);
const { factor, pick, uniform } = seeded(seed);

const BASELINE_JOBS = 5;
const RUNS_IN_A_JOB = 3;
const volume = ([x, y, z]) => x * y * z;
const repeat = (draw, times) => Array.from({ length: times }, () => draw());

/** A source makes pull requests. In each, `job(n)` lands on a card and gives the dispatches of n runs there. */
function recorded(program) {
  const { launches, sequences, runs } = JSON.parse(
    gunzipSync(readFileSync(new URL(`recordings/h100-${program}.json.gz`, import.meta.url))),
  );
  const unchanged = runs
    .filter(({ change }) => change === 'none')
    .map(({ card, sequence, durationsNs }) => ({
      card,
      dispatches: sequences[sequence].map((launch, at) => {
        const { name, grid, workgroup } = launches[launch];
        return { name, grid: volume(grid), workgroup: volume(workgroup), ns: durationsNs[at] };
      }),
    }));
  return () => {
    const left = unchanged.map((run) => ({ ...run, order: uniform() })).sort((a, b) => a.order - b.order);
    return (runsNeeded) => {
      const on = (card) => left.filter((run) => run.card === card);
      const { card } = pick(left.filter((run) => on(run.card).length >= runsNeeded));
      return { card, runs: repeat(() => left.splice(left.indexOf(on(card)[0]), 1)[0].dispatches, runsNeeded) };
    };
  };
}

/** Eight kernels on one card whose noise is independent and far above the priors: the hardest case for the error rate. */
function noisy(jobNoise, runNoise) {
  const job = (runsNeeded) => {
    const kernels = Array.from({ length: 8 }, (_, at) => ({ name: `kernel_${at}`, ns: 2e5 * factor(jobNoise) }));
    const run = () => Array(10).fill(kernels.map(({ name, ns }) => ({ name, ns: ns * factor(runNoise) })));
    return { card: 'one', runs: repeat(() => run().flat(), runsNeeded) };
  };
  return () => job;
}

function profilesOf({ card, runs }, kernel, by) {
  const slowed = (dispatch) => (dispatch.name === kernel ? { ...dispatch, ns: by * dispatch.ns } : dispatch);
  return runs.map((dispatches) => runOf(dispatches.map(slowed), { card: String(card) }));
}

function pullRequest(source, slowdown) {
  const job = source();
  const history = repeat(() => mergeProfiles(...profilesOf(job(RUNS_IN_A_JOB))), BASELINE_JOBS);
  const kernel = pick(judge(history, history[0], DEFAULTS).kernels.filter(({ own }) => own.isHot)).own.pair.name;
  const runs = profilesOf(job(DEFAULTS.maxRuns), kernel, 1 + slowdown);
  const after = (taken) => mergeProfiles(...runs.slice(0, taken));

  let taken = 1;
  while (taken < runs.length && outlook(history, after(taken), DEFAULTS).isUnsettled) taken++;
  const outcomeOf = ({ verdict, findings }) => {
    const isNamed = findings.some((finding) => finding.level === 'fail' && finding.kernel === kernel);
    return { isWrong: slowdown > 0 ? !isNamed : verdict === 'regression', isUndecided: verdict === 'inconclusive' };
  };
  const [fixed, early] = [RUNS_IN_A_JOB, taken].map((each) => outcomeOf(judge(history, after(each), DEFAULTS)));
  return { fixed, early, taken };
}

const ROWS = [
  ...['solver', 'train', 'gemm'].map((program) => [`H100 ${program}`, recorded(program), 0.05]),
  ['made up, 0.7% between jobs, 3% between runs', noisy(0.007, 0.03), 0.1],
  ['made up, 2% between jobs, 1% between runs', noisy(0.02, 0.01), 0.1],
];
const table = {};
for (const [name, source, slowdown] of ROWS) {
  for (const planted of [0, slowdown]) {
    const outcomes = repeat(() => pullRequest(source, planted), count);
    const mean = (of) => outcomes.reduce((sum, outcome) => sum + Number(of(outcome)), 0) / count;
    const percent = (of) => Number((100 * mean(of)).toFixed(1));
    table[`${name}: ${planted ? `+${100 * planted}%` : 'unchanged'}`] = {
      '% wrong, 3 runs': percent(({ fixed }) => fixed.isWrong),
      '% wrong, early stop': percent(({ early }) => early.isWrong),
      '% undecided': percent(({ early }) => early.isUndecided),
      'timing runs': Number(mean(({ taken }) => taken).toFixed(2)),
    };
  }
}
console.table(table);
