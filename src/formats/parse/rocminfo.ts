// rocminfo's listing, which rocprof v1 saves beside its results as NAME.sysinfo.txt.
import type { Sink } from '../records.ts';
import { agentOf } from './agents.ts';
import { wholeText } from './text.ts';

export const isRocminfo = (head: string) => /^HSA Agents\s*$/m.test(head);

export async function readRocminfo(path: string, sink: Sink): Promise<void> {
  const [, ...agents] = (await wholeText(path, 'lineLength')).split(/^Agent \d+/m);
  const gpus = [...agents.entries()].filter(([, text]) => /Device Type: +GPU/.test(text));
  gpus.forEach(([node, text], index) => {
    const field = (label: string) => new RegExp(`^ *${label}: +([^\\n(]*)`, 'm').exec(text)?.[1];
    const fields = {
      name: field('Name'),
      product_name: field('Marketing Name'),
      device_id: field('Chip ID'),
      cu_count: field('Compute Unit'),
      max_engine_clk_fcompute: field('Max Clock Freq. \\(MHz\\)'),
    };
    // gpu-id is the node in later versions, and counts GPUs alone in earlier ones.
    sink.agent(agentOf(fields, [`${node}`, `${index}`]));
  });
}
