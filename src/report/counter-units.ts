// What a hardware counter counts. AMD's names say so in a few ways, tried here in order.

const UNITS: [RegExp, string][] = [
  [/^(FETCH_?SIZE|WRITE_?SIZE)$/i, 'KiB'],
  [/^SQ_INSTS_VALU_MFMA_MOPS_/, '× 512 operations'],
  [/^SQ_INSTS_LDS_\w+_BANDWIDTH$/, '× 64 bytes'],
  [/^SQ_(WAVE_CYCLES|BUSY_CU_CYCLES|WAIT_|ACTIVE_INST_|INST_CYCLES_)/, '× 4 cycles'],
  [/^SQ_THREAD_CYCLES_/, 'lane-cycles'],
  [/^SQ_INSTS|^\w*Insts$/, 'instructions'],
  [/^(MfmaFlops\w*|TOTAL_\d+_OPS|ValuIops)$/, 'operations'],
  [/^MeanOccupancy/, 'waves'],
  [/^LdsBankConflict$/, 'per access'],
  [/[a-zA-Z](Busy|Util|Utilization|Rate|Hit|Stalled|Percent|BankConflict|StalledByLDS)$|^GPU_UTIL$/, '%'],
  [/_LEVEL/, 'in flight × cycles'],
  [/CYCLE|STALL|BUSY|IDLE|ACTIVE|LATENCY|CONFLICT|GATE_EN|^GRBM_/i, 'cycles'],
  [/WAVE/i, 'waves'],
  [/ACCESSES|^TCP_TOTAL_/, 'accesses'],
  [/REQ|HIT|MISS|^TCC_(READ|WRITE|ATOMIC|BUBBLE)(_|$)/, 'requests'],
];

export const counterUnit = (name: string) => UNITS.find(([pattern]) => pattern.test(name))?.[1] ?? 'events';
