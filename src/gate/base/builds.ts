// Builds commits in the user's checkout to measure them, and leaves it built as it was found.
import { randomUUID } from 'node:crypto';
import type { Settings } from '../../config/settings.ts';
import { UserError } from '../../errors.ts';
import { type Checkout, uncommittedFiles } from '../../git/checkout.ts';
import type { Access } from '../../git/remote.ts';
import { differences } from '../../git/visit/obstacles.ts';
import { Visitor } from '../../git/visit/visitor.ts';
import { prepare } from '../../measure/execute.ts';
import { CANCELLED } from '../../measure/rocprofv3/failure.ts';
import { type Measuring, Workspace } from '../../measure/workspace.ts';
import type { Profile } from '../../profile/profile.ts';
import { withJob } from '../../system/job.ts';
import { type MeasureRequest, measure } from '../measuring/measure.ts';
import { sourceAmong } from './sources.ts';

/** Another commit gave no usable profile, and the checkout is back. The message completes "The base …". */
export class Unmeasurable extends UserError {}

/** How to measure, where it differs from the job's own way. */
export interface Plan extends Partial<Pick<MeasureRequest, 'record' | 'findHistory' | 'outlookOf' | 'label'>> {
  settings?: Partial<Settings>;
}

export async function build(job: Measuring, what: string): Promise<void> {
  if (job.settings.build === undefined) return;
  job.log.progress(`Building ${what}`);
  const workspace = new Workspace(job);
  await prepare(workspace, 'build', job.settings.build).finally(() => workspace.close());
}

/**
 * Each stay at a commit is a whole measurement. So `setup` runs for every build, no server outlives the build that it
 * was started from, and the GPU is free while the compiler works.
 */
export class Builds {
  executions = 0;
  /** Marks the profiles as those of one card. */
  private readonly id = randomUUID();
  private measuringMs = 0;
  private built: 'nothing' | 'checkout' | 'another' = 'nothing';

  private constructor(
    private readonly job: Measuring,
    private readonly checkout: Checkout,
    private readonly visitor: Visitor,
  ) {}

  /** However `body` ends, what is built afterwards is the commit that is checked out. */
  static async use<T>(job: Measuring, checkout: Checkout, access: Access, body: (builds: Builds) => Promise<T>) {
    const visitor = await Visitor.of(checkout, job.log.progress, access);
    const unlock = await visitor.lock(job.signal).catch(() => Promise.reject(new UserError(CANCELLED)));
    const builds = new Builds(job, checkout, visitor);
    return body(builds)
      .finally(() => builds.buildAgain())
      .finally(unlock);
  }

  get timeLeftMs(): number {
    return this.job.settings.timeBudget - this.measuringMs;
  }

  /** A tracked file with changes that no commit holds. */
  async uncommitted(): Promise<string | undefined> {
    return (await uncommittedFiles(this.checkout, this.job.settings.baselineDir))[0];
  }

  /** The paths in which the checkout differs from a commit that has been measured. */
  async editedSince(commit: string): Promise<string[]> {
    const { git, head } = this.checkout;
    return (await differences(git, commit, head)).map(({ path }) => path);
  }

  /** One of those paths that names one of these kernels. */
  async editedSourceOf(commit: string, kernels: string[]): Promise<string | undefined> {
    return sourceAmong(this.checkout.git.folder, await this.editedSince(commit), kernels);
  }

  /** Measures what is checked out. */
  async measureHere(plan: Plan): Promise<Profile> {
    await (this.built === 'nothing' ? build(this.job, 'the change') : this.buildAgain());
    this.built = 'checkout';
    return this.measure(plan);
  }

  async measureAt(commit: string, plan: Plan & { label: string }): Promise<Profile> {
    const { signal } = this.job;
    let failure = 'could not be checked out';
    const stay = async () => {
      signal.throwIfAborted();
      this.built = commit === this.checkout.head ? 'checkout' : 'another';
      failure = 'did not build';
      await build(this.job, plan.label);
      failure = 'did not run';
      return { ...(await this.measure(plan)), commit };
    };
    try {
      return await this.visitor.visit(commit, stay, signal);
    } catch (error) {
      const isAway = this.visitor.journal.exists;
      if (signal.aborted && !isAway) throw new UserError(CANCELLED);
      if (isAway || !(error instanceof UserError)) throw error;
      // The rest is a remedy, which is not for someone who changed another commit.
      const [cause] = error.message.replaceAll('\n\t', ' ').split(/\.(?:\s|$)|\n/);
      throw new Unmeasurable(`${failure}. ${cause}.`, error.output);
    }
  }

  private async measure({ record = false, outlookOf, ...plan }: Plan): Promise<Profile> {
    const { workDir, log, signal } = this.job;
    const settings = { ...this.job.settings, timeBudget: this.timeLeftMs, build: undefined, ...plan.settings };
    const marked = (profile: Profile) => ({ ...profile, job: this.id });
    const started = performance.now();
    const request = { ...plan, workDir, log, signal, settings, record };
    const { profile, executions } = await measure({
      ...request,
      outlookOf: outlookOf && ((own) => outlookOf(marked(own))),
    });
    this.measuringMs += performance.now() - started;
    this.executions += executions;
    return marked(profile);
  }

  /** It has a signal of its own: a cancelled job still builds, and only a further cancel stops that. */
  private async buildAgain(): Promise<void> {
    if (this.built !== 'another' || this.visitor.journal.exists) return;
    this.built = 'checkout';
    try {
      await withJob(this.job.log.progress, ({ signal }) => build({ ...this.job, signal }, 'the checkout again'));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(
        `The checkout is back where it was, but was not built again, so what is built may be another commit's. Build it before you use it. ${error.message}`,
        error.output,
      );
    }
  }
}
