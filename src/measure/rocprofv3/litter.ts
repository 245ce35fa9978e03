// On SDK 0.5.0 a process of a bash pipeline can ignore -d, and write HOST/PID_agent_info.csv into the checkout.
import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

function agentFiles(folder: string): string[] {
  try {
    return readdirSync(folder).filter((file) => /^\d+_agent_info\.csv$/.test(file));
  } catch {
    return [];
  }
}

/** Removes the files of that kind that appear while `run` runs, and no others. */
export async function withoutLitter<Result>(cwd: string, hosts: string[], run: () => Promise<Result>): Promise<Result> {
  const folders = [...new Set(hosts)].map((host) => join(cwd, host));
  const before = folders.map((folder) => ({ folder, existed: existsSync(folder), files: agentFiles(folder) }));
  const result = await run();
  for (const { folder, existed, files } of before) {
    const litter = agentFiles(folder).filter((file) => !files.includes(file));
    try {
      for (const file of litter) rmSync(join(folder, file));
      if (litter.length > 0 && !existed) rmdirSync(folder);
    } catch {
      // It holds the workload's own files too, or belongs to a container's root.
    }
  }
  return result;
}
