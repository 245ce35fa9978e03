// What a visit has moved, written before each move, so that the next run can undo it after a kill.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { UserError } from '../../errors.ts';
import { writeWhole } from '../../system/files.ts';

const moveSchema = v.object({
  /** From the top of the checkout: empty for the checkout itself, or a submodule's path. */
  path: v.string(),
  branch: v.optional(v.string()),
  home: v.string(),
  target: v.string(),
  /** Until then, any file in which the two commits differ may be of either, or missing. */
  arrived: v.boolean(),
});

const entriesSchema = v.object({
  /** Each repository comes before its submodules. */
  moves: v.array(moveSchema),
  /** Submodules that only the visited commit has, each with the path of the repository that holds it. */
  added: v.array(v.object({ parent: v.string(), path: v.string() })),
});

export type Move = v.InferOutput<typeof moveSchema>;
export type Entries = v.InferOutput<typeof entriesSchema>;

export class Journal {
  private readonly file: string;

  constructor(folder: string) {
    this.file = join(folder, 'visit.json');
  }

  get exists(): boolean {
    return existsSync(this.file);
  }

  read(): Entries {
    if (!this.exists) return { moves: [], added: [] };
    try {
      return v.parse(entriesSchema, JSON.parse(readFileSync(this.file, 'utf8')));
    } catch {
      throw new UserError(
        `An earlier run may have left another commit checked out, and its record is damaged. Switch to your branch, run "git submodule update --recursive", and delete ${this.file}.`,
      );
    }
  }

  update(change: (entries: Entries) => void): void {
    const entries = this.read();
    change(entries);
    writeWhole(this.file, JSON.stringify(entries));
  }

  clear(): void {
    rmSync(this.file, { force: true });
  }
}
