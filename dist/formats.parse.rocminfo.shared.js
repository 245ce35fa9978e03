import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  wholeText
} from "./formats.parse.text.shared.js";
import {
  agentOf
} from "./formats.parse.agents.shared.js";

// src/formats/parse/rocminfo.ts
var isRocminfo = (head) => /^HSA Agents\s*$/m.test(head);
async function readRocminfo(path, sink) {
  const [, ...agents] = (await wholeText(path, "lineLength")).split(/^Agent \d+/m);
  const gpus = [...agents.entries()].filter(([, text]) => /Device Type: +GPU/.test(text));
  gpus.forEach(([node, text], index) => {
    const field = (label) => new RegExp(`^ *${label}: +([^\\n(]*)`, "m").exec(text)?.[1];
    const fields = {
      name: field("Name"),
      product_name: field("Marketing Name"),
      device_id: field("Chip ID"),
      cu_count: field("Compute Unit"),
      max_engine_clk_fcompute: field("Max Clock Freq. \\(MHz\\)")
    };
    sink.agent(agentOf(fields, [`${node}`, `${index}`]));
  });
}

export {
  isRocminfo,
  readRocminfo
};
