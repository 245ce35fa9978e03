// Tells what a file is from its content. Names decide only which files belong together.
import { isBinary } from '../../code/magic.ts';
import { PROFILE_FORMAT } from '../../profile/file.ts';
import { isDispatchTable, isOperationsTable } from '../parse/csv/dispatch-columns.ts';
import { type Header, headerOf } from '../parse/csv/header.ts';
import { isHostTable } from '../parse/csv/host-events.ts';
import { inHeadOf } from '../parse/file.ts';
import { isRocminfo } from '../parse/rocminfo.ts';
import { isRoctracerText } from '../parse/roctracer/lines.ts';

const TABLES = {
  samples: (header: Header) => header.has('instruction_comment') && header.has('dispatch_id'),
  operations: isOperationsTable,
  dispatches: isDispatchTable,
  'host-events': isHostTable,
  statistics: (header: Header) => header.has('name') && header.has('calls') && header.has('totaldurationns'),
  agents: (header: Header) => header.has('agent_type') && header.has('node_id'),
  system: (header: Header) => header.has('gpu_arch', 'gpu_soc'),
  ceilings: (header: Header) => header.has('hbmbw'),
};

export type Kind =
  | keyof typeof TABLES
  | 'profile'
  | 'binary'
  | 'json'
  | 'pytorch'
  | 'rocpd'
  /** Any other: its reader tells by its tables whether it is rocmProfileData's or rocprof's. */
  | 'database'
  | 'roctracer'
  | 'rocminfo'
  /** Or nothing but the NUL bytes that a crash leaves. */
  | 'empty'
  | 'other';

function kindOfJson(head: string): Kind | undefined {
  if (head.includes(`"${PROFILE_FORMAT}"`)) return 'profile';
  if (/^\s*\{\s*"rocprofiler-sdk-tool"/.test(head)) return 'json';
  return /"deviceProperties"|"cat": ?"(kernel|cpu_op|cuda_runtime|Operator)"/.test(head) ? 'pytorch' : undefined;
}

function kindOfTable(head: string, isAll: boolean): Kind | undefined {
  const header = headerOf(head, isAll);
  return header && (Object.entries(TABLES).find(([, fits]) => fits(header))?.[0] as Kind | undefined);
}

function kindOfHead(head: string, isAll: boolean): Kind | undefined {
  if (head.startsWith('SQLite format 3\0'))
    return /rocpd_(info_|metadata_\w{8}_)/.test(head) ? 'rocpd' : isAll ? 'database' : undefined;
  if (isBinary(head)) return 'binary';
  const kind = /^\s*\{/.test(head) ? kindOfJson(head) : kindOfTable(head, isAll);
  if (kind) return kind;
  if (isRoctracerText(head)) return 'roctracer';
  if (isRocminfo(head)) return 'rocminfo';
  return isAll && !/[^\s\0]/.test(head) ? 'empty' : undefined;
}

export async function kindOf(path: string): Promise<Kind> {
  return (await inHeadOf(path, kindOfHead)) ?? 'other';
}
