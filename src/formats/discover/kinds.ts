// Tells what a file is from its content. Names decide only which files belong together.
import { PROFILE_FORMAT } from '../../profile/file.ts';
import { isDispatchTable } from '../parse/dispatch-table.ts';
import { isHostTable } from '../parse/host-table.ts';
import { isAgentTable, isCeilingsTable, isSystemTable } from '../parse/machine-tables.ts';
import { isRoctracerText } from '../parse/roctracer.ts';
import { headerOf } from '../parse/table.ts';
import { headOf } from '../parse/text.ts';

export type Kind =
  | 'profile'
  | 'json'
  | 'rocpd'
  | 'other-database'
  | 'dispatches'
  | 'host-events'
  | 'agents'
  | 'system'
  | 'ceilings'
  | 'roctracer'
  | 'empty'
  | 'other';

const SHORT_HEAD = 1 << 12;
/** rocprof-compute's header runs to thousands of columns, and a trace may follow much of a program's own output. */
const LONG_HEAD = 1 << 20;

function kindOfHead(head: string): Kind {
  if (head.startsWith('SQLite format 3\0')) return head.includes('rocpd_') ? 'rocpd' : 'other-database';
  if (/^\s*\{/.test(head) && head.includes(`"${PROFILE_FORMAT}"`)) return 'profile';
  if (/^\s*\{\s*"rocprofiler-sdk-tool"/.test(head)) return 'json';
  const header = headerOf(head);
  if (header && isDispatchTable(header)) return 'dispatches';
  if (header && isHostTable(header)) return 'host-events';
  if (header && isAgentTable(header)) return 'agents';
  if (header && isSystemTable(header)) return 'system';
  if (header && isCeilingsTable(header)) return 'ceilings';
  if (isRoctracerText(head)) return 'roctracer';
  return head.trim() === '' ? 'empty' : 'other';
}

export async function kindOf(path: string): Promise<Kind> {
  const head = await headOf(path, SHORT_HEAD);
  const kind = kindOfHead(head);
  return kind.startsWith('other') && head.length >= SHORT_HEAD ? kindOfHead(await headOf(path, LONG_HEAD)) : kind;
}
