// Which of a store's records belong to a base commit's past.
import { UserError } from '../errors.ts';
import { DEPTHS, type Repository } from '../git/repository.ts';
import { parseProfile } from '../profile/file.ts';
import type { Profile } from '../profile/profile.ts';
import type { StoredRecord } from './layout.ts';
import type { Store } from './store.ts';

export interface Base {
  commit: string;
  /** Start at its parent: the commit itself is the one being measured. */
  exclusive?: boolean;
}

export class Lineage {
  /** The base and its first parents, as far as they have been looked up. */
  private commits: string[] = [];
  private depth = 0;

  constructor(
    private readonly repository: Repository,
    readonly store: Store,
    readonly base: Base,
  ) {}

  async lookBack(depth: number): Promise<void> {
    if (depth <= this.depth) return;
    this.commits = (await this.repository.ancestors(this.base.commit, depth)).slice(this.base.exclusive ? 1 : 0);
    this.depth = depth;
  }

  /** The commits from the base back to this one, which is left out. Nothing if it is not an ancestor. */
  since(commit: string): string[] | undefined {
    const distance = this.commits.indexOf(commit);
    return distance < 0 ? undefined : this.commits.slice(0, distance);
  }

  /** Nearest first. Looks further back only if that could bring the count up to `wanted`. */
  async nearest(records: StoredRecord[], wanted: number): Promise<StoredRecord[]> {
    const newestFirst = records.toSorted((a, b) => b.time.localeCompare(a.time));
    let placed: StoredRecord[] = [];
    for (const depth of DEPTHS) {
      if (placed.length >= Math.min(wanted, records.length)) break;
      await this.lookBack(depth);
      const distances = new Map(this.commits.map((commit, distance) => [commit, distance]));
      const distanceOf = (record: StoredRecord) => distances.get(record.commit) ?? -1;
      placed = newestFirst.filter((record) => distanceOf(record) >= 0).sort((a, b) => distanceOf(a) - distanceOf(b));
    }
    return this.store.travelsWithCode && placed.length < records.length ? newestFirst : placed;
  }

  /** The first `count` of these records, or the next ones if all are damaged. Each damaged one adds a warning. */
  async read(records: StoredRecord[], count: number, warnings: string[]): Promise<Map<StoredRecord, Profile>> {
    const profiles = new Map<StoredRecord, Profile>();
    for (let start = 0; start < records.length && profiles.size === 0; start += count) {
      const batch = records.slice(start, start + count);
      const texts = await this.store.read(batch);
      for (const [index, record] of batch.entries()) {
        try {
          profiles.set(record, { ...parseProfile(texts[index] ?? '', record.path), commit: record.commit });
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          warnings.push(`A baseline was skipped. ${error.message}`);
        }
      }
    }
    return profiles;
  }
}
