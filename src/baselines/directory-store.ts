// Baselines as files of the repository. They are read from the base commit, so a change cannot supply its own.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../errors.ts';
import { pathInRepository } from '../git/checkout.ts';
import type { Repository } from '../git/repository.ts';
import { writeWhole } from '../system/files.ts';
import { recordsAmong } from './layout.ts';
import type { Store } from './store.ts';

export async function openDirectoryStore(repository: Repository, folder: string, base?: string): Promise<Store> {
  const inside = pathInRepository(repository.checkout, folder);
  if (!inside) {
    throw new UserError(`baseline-dir is ${folder}. Name a folder inside the repository, such as "baselines".`);
  }
  const files = base ? await (await repository.holding(base)).files(base, [inside]) : [];
  return {
    place: `the folder ${inside}, as committed in the base`,
    records: recordsAmong(files, `${inside}/`),
    travelsWithCode: true,
    read: async (records, parse) => (base ? repository.contents(base, records, parse) : []),
    remove: async (records) => {
      for (const { path } of records) rmSync(join(folder, path.slice(inside.length)), { force: true });
    },
    add: async (record) => {
      writeWhole(join(folder, record.path), record.text);
      return `The baseline was written under ${inside}/ and counts once it is committed: "git add" that folder, commit and push. In a workflow, do that in a later step, or the file goes with the workspace.`;
    },
  };
}
