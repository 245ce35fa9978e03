import type { Parse } from '../git/git.ts';
import type { StoredRecord } from './layout.ts';

export interface NewRecord {
  path: string;
  text: string;
}

export interface Store {
  /** Completes "the baselines in …". */
  place: string;
  records: StoredRecord[];
  /** The records came with the base commit, so they are its own even if a squash has replaced the commits they name. */
  travelsWithCode: boolean;
  read<Parsed>(records: StoredRecord[], parse: Parse<Parsed>): Promise<Parsed[]>;
  /** Resolves to what the user still has to do, if anything. */
  add(record: NewRecord): Promise<string | undefined>;
  remove(records: StoredRecord[]): Promise<void>;
}
