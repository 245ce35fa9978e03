// Which of a store's records belong to a base commit's past.
import { compareText } from '../collections.ts';
import { UserError } from '../errors.ts';
import { type Commit, DEPTHS, type Repository } from '../git/repository.ts';
import { isBuild } from '../profile/code.ts';
import { parseProfile } from '../profile/file.ts';
import type { Profile } from '../profile/profile.ts';
import type { StoredRecord } from './layout.ts';
import type { Store } from './store.ts';

export interface Base {
  commit: string;
  /** Start at its parent: the commit itself is the one being measured. */
  exclusive?: boolean;
}

/** Or why it cannot be used. */
function parseRecord(text: string, path: string): Profile | string {
  try {
    const profile = parseProfile(text, path);
    return isEmpty(profile) ? `${path} holds no measurement. Delete it, or record its commit again.` : profile;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

export const isEmpty = (profile: Profile) =>
  !isBuild(profile) && (profile.launches.length === 0 || profile.runs.length + profile.passes.length === 0);

export class Lineage {
  /** The base and its first parents, as far as they have been looked up. */
  commits: Commit[] = [];
  private distances = new Map<string, number>();
  private depth = 0;

  constructor(
    private readonly repository: Repository,
    readonly store: Store,
    readonly base: Base,
  ) {}

  async lookBack(depth: number): Promise<void> {
    if (depth <= this.depth) return;
    const log = await this.repository.log(this.base.commit, depth);
    this.commits = log.slice(this.base.exclusive ? 1 : 0);
    this.distances = new Map(this.commits.map(({ id }, distance) => [id, distance]));
    this.depth = log.length < depth ? Infinity : depth;
  }

  distanceOf(commit: string): number | undefined {
    return this.distances.get(commit);
  }

  /** The commits from the base back to this one, which is left out. Nothing if it is not an ancestor. */
  since(commit: string): string[] | undefined {
    const distance = this.distances.get(commit);
    return distance === undefined ? undefined : this.commits.slice(0, distance).map(({ id }) => id);
  }

  /** Nearest first. Looks further back only if that could bring the count of commits up to `wanted`. */
  async nearest(records: StoredRecord[], wanted: number): Promise<StoredRecord[]> {
    const newestFirst = records.toSorted((a, b) => compareText(b.time, a.time));
    const distanceOf = (record: StoredRecord) => this.distances.get(record.commit) ?? -1;
    let placed: StoredRecord[] = [];
    for (const depth of DEPTHS) {
      if (placed.length === records.length || new Set(placed.map(({ commit }) => commit)).size >= wanted) break;
      await this.lookBack(depth);
      placed = newestFirst.filter((record) => distanceOf(record) >= 0).sort((a, b) => distanceOf(a) - distanceOf(b));
    }
    return this.store.travelsWithCode && placed.length < records.length ? newestFirst : placed;
  }

  /** The first `count` of these records, or the next ones if all are damaged. Each damaged one adds a warning. */
  async read(records: StoredRecord[], count: number, warnings: string[]): Promise<Map<StoredRecord, Profile>> {
    const profiles = new Map<StoredRecord, Profile>();
    for (let start = 0; start < records.length && profiles.size === 0; start += count) {
      const batch = records.slice(start, start + count);
      for (const [index, parsed] of (await this.store.read(batch, parseRecord)).entries()) {
        const record = batch[index] as StoredRecord;
        if (typeof parsed === 'string') warnings.push(`A baseline was skipped. ${parsed}`);
        else profiles.set(record, { ...parsed, commit: record.commit });
      }
    }
    return profiles;
  }
}
