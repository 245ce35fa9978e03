// The CSV files of one process, with each release's columns.
import { writeFileSync } from 'node:fs';
import { AGENTS, GPU_NODE } from './agents.ts';
import { log } from './log.ts';
import { release } from './machine.ts';
import type { Call, Dispatch, Span, Trace } from './trace.ts';

type Row = Record<string, string | number | bigint | { unquoted: string }>;

/** Like the real writer, this quotes text without escaping it. */
function cell(value: Row[string]): string {
  if (typeof value === 'object') return value.unquoted;
  return typeof value === 'string' ? `"${value}"` : String(value);
}

const agentId = (node: number) => (release >= 700 ? `Agent ${node}` : node);
const times = ({ start, end }: Span) => ({ Start_Timestamp: start, End_Timestamp: end });
const stream: Row = release >= 700 ? { Stream_Id: 0 } : {};

const resources = ({ kernel, registers }: Dispatch): Row => ({
  LDS_Block_Size: Math.ceil((kernel.ldsBytes ?? 0) / 512) * 512,
  Scratch_Size: kernel.scratchBytes ?? 0,
  VGPR_Count: registers.vgprs,
  ...(release >= 604 && { Accum_VGPR_Count: registers.agprs }),
  SGPR_Count: registers.sgprs,
});

function kernelRow(dispatch: Dispatch, pid: number): Row {
  const { kernel } = dispatch;
  return {
    Kind: 'KERNEL_DISPATCH',
    Agent_Id: agentId(GPU_NODE),
    Queue_Id: 1,
    ...stream,
    Thread_Id: pid,
    Dispatch_Id: dispatch.id,
    Kernel_Id: dispatch.kernelId,
    Kernel_Name: kernel.name,
    Correlation_Id: dispatch.correlation,
    ...times(dispatch),
    ...(release >= 700
      ? resources(dispatch)
      : { Private_Segment_Size: kernel.scratchBytes ?? 0, Group_Segment_Size: kernel.ldsBytes ?? 0 }),
    Workgroup_Size_X: kernel.workgroup,
    Workgroup_Size_Y: 1,
    Workgroup_Size_Z: 1,
    Grid_Size_X: kernel.grid,
    Grid_Size_Y: 1,
    Grid_Size_Z: 1,
  };
}

function counterRows(dispatch: Dispatch, pid: number): Row[] {
  return dispatch.counters.map(([name, value]) => ({
    Correlation_Id: dispatch.correlation,
    Dispatch_Id: dispatch.id,
    Agent_Id: agentId(GPU_NODE),
    Queue_Id: 1,
    Process_Id: pid,
    Thread_Id: pid,
    Grid_Size: dispatch.kernel.grid % 2 ** 32,
    Kernel_Id: dispatch.kernelId,
    Kernel_Name: dispatch.kernel.name,
    Workgroup_Size: dispatch.kernel.workgroup,
    ...resources(dispatch),
    Counter_Name: name,
    Counter_Value: { unquoted: value === 0 ? '0.00000000e+00' : value.toFixed(6) },
    ...times(dispatch),
  }));
}

function copyRow(copy: Call): Row {
  const [from, to] = copy.name.endsWith('TO_DEVICE') ? [0, GPU_NODE] : [GPU_NODE, 0];
  return {
    Kind: 'MEMORY_COPY',
    Direction: copy.name,
    ...stream,
    Source_Agent_Id: agentId(from),
    Destination_Agent_Id: agentId(to),
    Correlation_Id: copy.correlation,
    ...times(copy),
  };
}

export function writeCsv(prefix: string, trace: Trace, kernelTrace: boolean, samples: Record<string, Row[]>): void {
  const { pid, dispatches } = trace;
  const callRows = (domain: string, calls: Call[]) =>
    calls.map((call) => ({
      Domain: domain,
      Function: call.name,
      Process_Id: pid,
      Thread_Id: pid,
      Correlation_Id: call.correlation,
      ...times(call),
    }));

  const files: Record<string, Row[]> = {
    agent_info: AGENTS,
    // The real rows come in no order.
    kernel_trace: kernelTrace ? dispatches.map((dispatch) => kernelRow(dispatch, pid)).reverse() : [],
    counter_collection: dispatches.flatMap((dispatch) => counterRows(dispatch, pid)),
    marker_api_trace: callRows(release >= 700 ? 'MARKER_CORE_RANGE_API' : 'MARKER_CORE_API', trace.markers),
    hip_api_trace: callRows(release >= 700 ? 'HIP_RUNTIME_API_EXT' : 'HIP_RUNTIME_API', trace.hip),
    hsa_api_trace: callRows('HSA_CORE_API', trace.hsa),
    memory_copy_trace: trace.copies.map(copyRow),
    ...samples,
  };
  for (const [kind, rows] of Object.entries(files)) {
    if (!rows[0]) continue;
    const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((row) => `${row.map(cell).join(',')}\n`);
    writeFileSync(`${prefix}_${kind}.csv`, lines.join(''));
    // A healthy run logs this at error level.
    log('E', 'output_stream.cpp', `Opened result file: ${prefix}_${kind}.csv`);
  }
}
