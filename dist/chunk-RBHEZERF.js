import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  is,
  looseObject
} from "./chunk-54CZILRN.js";

// src/measure/monitor.ts
import { setTimeout as delay } from "node:timers/promises";

// src/measure/smi.ts
var THERMAL_CAUSES = ["prochot", "socket_thermal", "vr_thermal", "hbm_thermal"];
function at(value, ...keys) {
  return keys.reduce((inner, key) => is(looseObject({}), inner) ? inner[key] : void 0, value);
}
function numberOf(value) {
  const digits = /^\(?(\d+(\.\d+)?)/.exec(String(at(value, "value") ?? value))?.[1];
  return digits === void 0 ? void 0 : Number(digits);
}
function parseJson(text = "") {
  try {
    return JSON.parse(text.slice(text.search(/^\s*[[{]/m)));
  } catch {
    return void 0;
  }
}
var addressOf = (text) => /^[\da-f]{4}:[\da-f]{2}:[\da-f]{2}/.exec(String(text).toLowerCase())?.[0];
var listOf = (value) => Array.isArray(value) ? value : [];
function gpusIn(text) {
  const root = parseJson(text);
  return listOf(at(root, "gpu_data") ?? root);
}
function parseAmdSmi(metric, processes, list) {
  const [running, listed] = [gpusIn(processes), gpusIn(list)];
  return gpusIn(metric).map((gpu) => {
    const same = (other) => at(other, "gpu") === at(gpu, "gpu");
    const hot = THERMAL_CAUSES.flatMap((cause) => numberOf(at(gpu, "throttle", `${cause}_accumulated`)) ?? []);
    return {
      address: addressOf(at(listed.find(same), "bdf")),
      clockMHz: numberOf(at(gpu, "clock", "gfx_0", "clk")),
      powerW: numberOf(at(gpu, "power", "socket_power")),
      temperatureC: numberOf(at(gpu, "temperature", "hotspot")) ?? numberOf(at(gpu, "temperature", "edge")),
      busyPercent: numberOf(at(gpu, "usage", "gfx_activity")),
      throttled: at(gpu, "power", "throttle_status") === "THROTTLED",
      ticks: numberOf(at(gpu, "throttle", "accumulation_counter")),
      hotTicks: hot.length > 0 ? hot.reduce((sum, ticks) => sum + ticks) : void 0,
      processes: listOf(at(running.find(same), "process_list")).map((item) => at(item, "process_info")).filter((info) => at(info, "pid") !== void 0 && numberOf(at(info, "memory_usage", "vram_mem")) !== 0).map((info) => `${at(info, "name")} (pid ${at(info, "pid")})`)
    };
  });
}
var ROCM_SMI_FLAGS = "--showuse --showtemp --showpower --showclocks --showbus --showpids --json";
function parseRocmSmi(text) {
  const entries = (value) => is(looseObject({}), value) ? Object.entries(value) : [];
  const root = parseJson(text);
  const processes = entries(at(root, "system")).filter(([key]) => /^PID\d+$/.test(key)).map(([key, fields]) => ({ pid: key.slice(3), fields: String(fields).split(/,\s*/) })).filter(({ fields }) => fields[1] !== "0").map(({ pid, fields }) => `${fields[0]} (pid ${pid})`);
  const cards = entries(root).filter(([key]) => /^card\d+$/.test(key));
  return cards.map(([, card]) => {
    const first = (...keys) => keys.map((key) => numberOf(at(card, key))).find((value) => value !== void 0);
    const busyPercent = first("GPU use (%)");
    return {
      address: addressOf(at(card, "PCI Bus")),
      clockMHz: first("sclk clock speed:"),
      powerW: first("Current Socket Graphics Package Power (W)", "Average Graphics Package Power (W)"),
      temperatureC: first("Temperature (Sensor junction) (C)", "Temperature (Sensor edge) (C)"),
      busyPercent,
      // It does not say which card a process uses.
      processes: busyPercent === 0 ? [] : processes
    };
  });
}

// src/measure/monitor.ts
var FIRST_SAMPLE_MS = 1e3;
var LONGEST_INTERVAL_MS = 15e3;
var TEARDOWN_MS = 2e3;
async function findMonitor(workspace) {
  const ask = (command) => workspace.query(`PATH=$PATH:\${ROCM_PATH:-/opt/rocm}/bin; exec ${command}`);
  const list = await ask("amd-smi list --json");
  const amdSmi = {
    tool: "amd-smi",
    async read(withProcesses) {
      const processes = withProcesses ? ask("amd-smi process --json") : void 0;
      return parseAmdSmi(await ask("amd-smi metric --json"), await processes, list);
    }
  };
  const rocmSmi = {
    tool: "rocm-smi",
    read: async () => parseRocmSmi(await ask(`rocm-smi ${ROCM_SMI_FLAGS}`))
  };
  for (const monitor of list ? [amdSmi, rocmSmi] : [rocmSmi])
    if ((await monitor.read(false)).length > 0) return monitor;
  return void 0;
}
async function watching(monitor, run) {
  if (!monitor) return [await run(), { before: [], during: [], after: [] }];
  const before = await monitor.read(true);
  const during = [];
  const ended = new AbortController();
  const sampling = (async () => {
    let interval = FIRST_SAMPLE_MS;
    while (await delay(interval, true, { signal: ended.signal }).catch(() => false)) {
      during.push(await monitor.read(false));
      interval = Math.min(1.5 * interval, LONGEST_INTERVAL_MS);
    }
  })();
  const result = await run().finally(() => ended.abort());
  let [after] = await Promise.all([monitor.read(true), sampling]);
  if (after.some(({ processes }, at2) => processes.some((name) => !before[at2]?.processes.includes(name)))) {
    after = await delay(TEARDOWN_MS).then(() => monitor.read(true));
  }
  return [result, { before, during, after }];
}

export {
  findMonitor,
  watching
};
