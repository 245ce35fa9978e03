// A repository on the GitHub double, and a runner that starts the built Action as GitHub's does.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test as base } from 'vitest';
import type { Comparison } from '../../../src/compare/comparison.ts';
import { serializeProfile } from '../../../src/profile/file.ts';
import type { Profile } from '../../../src/profile/profile.ts';
import { ROOT } from '../cli.ts';
import { runtimeToken } from './artifact-routes.ts';
import { GitHubDouble, TOKEN } from './double.ts';
import { type Files, GIT_ENV, Origin, recordOf } from './origin.ts';
import type { Job, Pull } from './rest-routes.ts';
import { timed } from './timed.ts';

/** One workflow run. */
export interface Run {
  id: number;
  attempt: number;
  event: string;
  sha: string;
  ref: string;
  payload: object;
}

export interface JobOptions {
  /** Judged in place of a measurement, which keeps a test quick. */
  profile?: Profile;
  /** `artifact` is off unless it is set here. */
  inputs?: Record<string, string>;
  env?: NodeJS.ProcessEnv;
  /** The job's id. */
  name?: string;
  /** The values of every job of its matrix, and which it is. */
  matrix?: [all: object[], index: number];
  /** The commit to check out, if not the run's. */
  checkout?: string | false;
  /** Origin's URL, if not its path. */
  url?: string;
  action?: string;
  prepare?(workspace: string): void;
  started?(child: ChildProcess): void;
}

export const rerun = (run: Run): Run => ({ ...run, attempt: run.attempt + 1 });

function readOutputs(file: string): Record<string, string> {
  const entries = readFileSync(file, 'utf8').matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

export class World {
  readonly folder = mkdtempSync(join(tmpdir(), 'rocprof-gate-test-'));
  readonly origin = new Origin(join(this.folder, 'acme/solver'));
  readonly github = new GitHubDouble(this.folder);
  /** The first commit of main. */
  readonly root = this.origin.commit('main', { 'bench.args': '' });
  private runs = 0;

  newFolder(): string {
    return mkdtempSync(join(this.folder, 'folder-'));
  }

  /** Stores a baseline of the first commit. */
  withBaseline(profile = timed()): void {
    this.origin.store(recordOf(this.root, profile));
  }

  run(event: string, sha: string, ref: string, payload: object = {}): Run {
    const repository = { default_branch: 'main' };
    return { id: ++this.runs, attempt: 1, event, sha, ref, payload: structuredClone({ repository, ...payload }) };
  }

  push(branch = 'main', event = 'push'): Run {
    return this.run(event, this.origin.tip(branch), `refs/heads/${branch}`);
  }

  openPull(base = 'main', owner = 'acme'): Pull {
    const number = this.github.pulls.length + 1;
    const sha = this.origin.tip(base);
    const head = { sha, label: `${owner}:change-${number}` };
    const pull = { number, state: 'open', head, base: { ref: base, sha }, updated_at: '', labels: [], events: [] };
    this.github.pulls.push(pull);
    return pull;
  }

  /** Pushes to a pull request. The run's commit is the test merge onto the base branch as it is now. */
  pushTo(pull = this.openPull(), files: Files = {}): Run {
    const { origin, github } = this;
    pull.head.sha = origin.commit(`change-${pull.number}`, files, [pull.head.sha]);
    pull.updated_at = github.now();
    const merge = origin.commit(`merge-${pull.number}`, files, [origin.tip(pull.base.ref), pull.head.sha]);
    const run = this.run('pull_request', merge, `refs/pull/${pull.number}/merge`, { pull_request: pull });
    github.runs.push({ id: run.id, name: 'Performance', head_sha: pull.head.sha });
    return run;
  }

  /** The run that adding a label starts. */
  labelled(run: Run, pull: Pull, name = 'perf-accepted'): Run {
    this.github.label(pull, name);
    return this.run(run.event, run.sha, run.ref, { action: 'labeled', label: { name }, pull_request: pull });
  }

  /** Squashes a pull request onto its base. */
  merge(pull: Pull, files: Files = {}): string {
    const commit = this.origin.commit(pull.base.ref, files);
    const time = this.github.now();
    Object.assign(pull, { state: 'closed', merged_at: time, updated_at: time, merge_commit_sha: commit });
    return commit;
  }

  /** Puts a pull request into the merge queue, on top of `base`. */
  enqueue({ number }: Pull, base = this.origin.tip('main'), files: Files = {}): Run {
    const ref = `refs/heads/gh-readonly-queue/main/pr-${number}-${base}`;
    const sha = this.origin.commit(ref.slice('refs/heads/'.length), files, [base]);
    this.github.queue.push({ ref, object: { sha } });
    return this.run('merge_group', sha, ref, { merge_group: { base_sha: base, head_ref: ref } });
  }

  /** The workflow_run event that follows a pull request's run. */
  ended(run: Run, { head }: Pull, conclusion = 'failure'): Run {
    const [login, branch] = head.label.split(':');
    const source = { id: run.id, name: 'Performance', event: run.event, head_sha: head.sha, head_branch: branch };
    const repository = { full_name: `${login}/solver`, owner: { login } };
    return this.run('workflow_run', this.origin.tip('main'), 'refs/heads/main', {
      workflow_run: { ...source, conclusion, head_repository: repository },
    });
  }

  /** What the runner sets for an action, but for its inputs. */
  private runnerEnv(run: Run, job: Job, temp: string, workspace: string) {
    const file = (name: string, content = '') => {
      writeFileSync(join(temp, name), content);
      return join(temp, name);
    };
    return {
      ...GIT_ENV,
      PATH: process.env.PATH,
      NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      HOME: temp,
      TMPDIR: temp,
      RUNNER_TEMP: temp,
      RUNNER_NAME: job.runner_name,
      GITHUB_ACTIONS: 'true',
      GITHUB_ACTION: '__acme_rocprof-gate',
      GITHUB_ACTION_REPOSITORY: 'acme/rocprof-gate',
      GITHUB_WORKFLOW: 'Performance',
      GITHUB_JOB: job.name,
      GITHUB_REPOSITORY: 'acme/solver',
      GITHUB_SERVER_URL: this.github.url,
      GITHUB_API_URL: this.github.api,
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: run.event,
      GITHUB_EVENT_PATH: file('event.json', JSON.stringify(run.payload)),
      GITHUB_SHA: run.sha,
      GITHUB_REF: run.ref,
      GITHUB_RUN_ID: String(run.id),
      GITHUB_RUN_ATTEMPT: String(run.attempt),
      GITHUB_ENV: file('env'),
      GITHUB_OUTPUT: file('output'),
      GITHUB_STEP_SUMMARY: file('summary'),
      ACTIONS_RESULTS_URL: this.github.api,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(run.id, String(job.runner_name)),
    };
  }

  /** Lists a job in a run, on a runner of its own. */
  addJob(run: Run, name: string, fields: Partial<Job> = {}): Job {
    const runner = { runner_name: `runner-${this.github.jobs.length}` };
    const job = {
      id: name,
      run_id: run.id,
      name,
      status: 'in_progress',
      started_at: this.github.now(),
      ...runner,
      ...fields,
    };
    this.github.jobs.push(job);
    return job;
  }

  async job(run: Run, options: JobOptions = {}) {
    const { profile, name = 'perf', checkout = run.sha, action = ROOT } = options;
    const temp = this.newFolder();
    const workspace = join(temp, 'workspace');
    mkdirSync(workspace);
    if (checkout) this.origin.checkOut(checkout, workspace, options.url);
    if (profile) writeFileSync(join(workspace, 'profile.json'), serializeProfile(profile));
    options.prepare?.(workspace);

    const [all, index] = options.matrix ?? [[null], 0];
    const job = this.addJob(run, name, { id: `${name} ${index}` });
    const told = { matrix: JSON.stringify(all[index], null, 2), 'job-index': index, 'job-total': all.length };
    const own = { artifact: 'false', profile: profile && 'profile.json', ...options.inputs };
    const inputs = { 'github-token': TOKEN, ...told, ...own };
    const inputEnv = Object.entries(inputs).map(([input, value]) => [`INPUT_${input.toUpperCase()}`, value]);
    const env = { ...this.runnerEnv(run, job, temp, workspace), ...Object.fromEntries(inputEnv), ...options.env };
    const child = spawn(process.execPath, [join(action, 'dist/action.js')], { cwd: workspace, env, detached: true });
    options.started?.(child);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
    Object.assign(job, {
      status: 'completed',
      conclusion: code === 0 ? 'success' : 'failure',
      completed_at: this.github.now(),
    });

    const outputs = readOutputs(env.GITHUB_OUTPUT);
    const path = outputs['comparison-path'] ?? '';
    const comparison: Comparison = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
    const summary = readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8');
    return { code, verdict: outputs.verdict, outputs, comparison, summary, log: stdout + stderr, workspace, temp };
  }

  /** A job in report mode, which has no checkout. */
  report(run: Run, options: JobOptions = {}) {
    return this.job(run, {
      name: 'report',
      checkout: false,
      ...options,
      inputs: { mode: 'report', ...options.inputs },
    });
  }
}

export const test = base.extend<{ world: World }>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  world: async ({}, use) => {
    const world = new World();
    await world.github.listen();
    await use(world);
    world.github.close();
    rmSync(world.folder, { recursive: true, force: true, maxRetries: 3 });
  },
}).concurrent;
