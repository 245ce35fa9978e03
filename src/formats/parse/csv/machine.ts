// The small tables that describe the machine: rocprofv3's agent_info.csv, and rocprof-compute's sysinfo.csv and
// roofline.csv.
import { UserError } from '../../../errors.ts';
import type { Ceilings } from '../../../hardware/device.ts';
import { median } from '../../../stats/order.ts';
import type { Sink } from '../../records.ts';
import { agentOf, nonEmpty, positive } from '../agents.ts';
import { readSmallTable } from './small-table.ts';

export async function readAgentTable(path: string, sink: Sink): Promise<void> {
  const gpus = (await readSmallTable(path)).filter((row) => row.agent_type?.toUpperCase() === 'GPU');
  gpus.forEach((row, index) => {
    // "Agent 2" is the logical id by default and the node id under -A absolute; the file does not say which.
    sink.agent(
      agentOf(row, [`Agent ${row.logical_node_id}`, `${row.node_id}`, `GPU ${index}`, `Agent ${row.node_id}`]),
    );
  });
}

export async function readSystemTable(path: string, sink: Sink): Promise<void> {
  const [row = {}] = await readSmallTable(path);
  sink.environment({
    target: nonEmpty(row.gpu_arch ?? row.gpu_soc),
    deviceId: positive(row.gpu_chip_id ?? row.chip_id),
    computeUnits: positive(row.cu_per_gpu ?? row.numcu),
    xcds: positive(row.num_xcd),
    clockMHz: positive(row.max_sclk ?? row.sclk),
    product: nonEmpty(row.gpu_model ?? row.name)?.toUpperCase(),
    rocm: nonEmpty(row.rocm_version ?? row.host_rocmver),
  });
}

const BANDWIDTH_COLUMNS = { hbm: 'hbmbw', l2: 'l2bw', l1: 'l1bw', lds: 'ldsbw' };
const THROUGHPUT_COLUMNS = {
  FMA_F16: 'fp16flops',
  FMA_F32: 'fp32flops',
  FMA_F64: 'fp64flops',
  INT32: 'i32ops',
  INT64: 'i64ops',
  MFMA_MOPS_F6F4: 'mfmaf4flops',
  MFMA_MOPS_F8: 'mfmaf8flops',
  MFMA_MOPS_F16: 'mfmaf16flops',
  MFMA_MOPS_BF16: 'mfmabf16flops',
  MFMA_MOPS_F32: 'mfmaf32flops',
  MFMA_MOPS_F64: 'mfmaf64flops',
  MFMA_MOPS_I8: 'mfmai8ops',
};

/** The median over the GPUs that were measured. */
export async function readCeilings(path: string): Promise<Ceilings> {
  const rows = await readSmallTable(path);
  const measured = (columns: Record<string, string>) =>
    Object.fromEntries(
      Object.entries(columns).flatMap(([name, column]) => {
        const values = rows.flatMap((row) => positive(row[column]) ?? []);
        return values.length > 0 ? [[name, median(values)]] : [];
      }),
    );
  const ceilings = { bandwidth: measured(BANDWIDTH_COLUMNS), throughput: measured(THROUGHPUT_COLUMNS) };
  if (ceilings.bandwidth.hbm) return ceilings;
  throw new UserError(
    `${path} holds no HBMBw figure. Ceilings come from the roofline.csv that rocprof-compute writes.`,
  );
}
