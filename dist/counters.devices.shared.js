import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// counters/devices.yaml
var devices_default = [{ "model": "MI100", "target": "gfx908", "deviceIds": [29580], "computeUnits": 120, "xcds": 1, "clockMHz": 1502, "estimated": true, "ceilings": { "bandwidth": { "hbm": 1229 }, "throughput": {} } }, { "model": "MI210", "target": "gfx90a", "deviceIds": [29711, 29712], "computeUnits": 104, "xcds": 1, "clockMHz": 1700, "ceilings": { "bandwidth": { "hbm": 1389, "l2": 5017, "l1": 9227, "lds": 17716 }, "throughput": { "ADD_F16": 10392, "MUL_F16": 10378, "FMA_F16": 10069, "TRANS_F16": 2680, "ADD_F32": 10146, "MUL_F32": 10291, "FMA_F32": 20900, "TRANS_F32": 2680, "ADD_F64": 9530, "MUL_F64": 9752, "FMA_F64": 20300, "TRANS_F64": 2556, "INT32": 9899, "INT64": 9201, "OTHER": 10561, "MFMA_MOPS_F64": 41500, "MFMA_MOPS_F32": 41400, "MFMA_MOPS_F16": 164900, "MFMA_MOPS_BF16": 170500, "MFMA_MOPS_I8": 166400 } } }, { "model": "MI250", "target": "gfx90a", "deviceIds": [29708], "computeUnits": 104, "xcds": 1, "clockMHz": 1700, "ceilings": { "bandwidth": { "hbm": 1340, "l2": 5019, "l1": 9217, "lds": 20816 }, "throughput": { "ADD_F16": 10392, "MUL_F16": 10378, "FMA_F16": 10069, "TRANS_F16": 2680, "ADD_F32": 10146, "MUL_F32": 10291, "FMA_F32": 19561, "TRANS_F32": 2680, "ADD_F64": 9530, "MUL_F64": 9752, "FMA_F64": 17734, "TRANS_F64": 2556, "INT32": 9899, "INT64": 9201, "OTHER": 10561, "MFMA_MOPS_F64": 42049, "MFMA_MOPS_F32": 42606, "MFMA_MOPS_F16": 170287, "MFMA_MOPS_BF16": 169182, "MFMA_MOPS_I8": 168711 } } }, { "model": "MI250X", "target": "gfx90a", "deviceIds": [29704, 29708], "computeUnits": 110, "xcds": 1, "clockMHz": 1700, "ceilings": { "bandwidth": { "hbm": 1387, "l2": 5019, "l1": 9341, "lds": 17835 }, "throughput": { "ADD_F16": 10998, "MUL_F16": 10982, "FMA_F16": 10654, "TRANS_F16": 2836, "ADD_F32": 10740, "MUL_F32": 10896, "FMA_F32": 20871, "TRANS_F32": 2835, "ADD_F64": 10222, "MUL_F64": 10475, "FMA_F64": 17174, "TRANS_F64": 2707, "INT32": 10476, "INT64": 8403, "OTHER": 11191, "MFMA_MOPS_F64": 44511, "MFMA_MOPS_F32": 45051, "MFMA_MOPS_F16": 180089, "MFMA_MOPS_BF16": 178921, "MFMA_MOPS_I8": 178484 } } }, { "model": "MI300A", "target": "gfx942", "deviceIds": [29856, 29876], "computeUnits": 228, "xcds": 6, "clockMHz": 2100, "ceilings": { "bandwidth": { "hbm": 3688, "l2": 20343, "l1": 26092, "lds": 57574 }, "throughput": { "ADD_F16": 48623, "MUL_F16": 50251, "FMA_F16": 27601, "TRANS_F16": 7532, "ADD_F32": 41034, "MUL_F32": 48327, "FMA_F32": 77641, "TRANS_F32": 7531, "ADD_F64": 32681, "MUL_F64": 41482, "FMA_F64": 40779, "TRANS_F64": 7313, "INT32": 40413, "INT64": 20785, "OTHER": 29931, "MFMA_MOPS_F64": 118891, "MFMA_MOPS_F32": 119318, "MFMA_MOPS_F16": 863719, "MFMA_MOPS_BF16": 866233, "MFMA_MOPS_F8": 1669385, "MFMA_MOPS_I8": 1717980 } } }, { "model": "MI300X", "target": "gfx942", "deviceIds": [29857, 29865, 29877, 29885], "computeUnits": 304, "xcds": 8, "clockMHz": 2100, "ceilings": { "bandwidth": { "hbm": 4224, "l2": 26655, "l1": 34191, "lds": 75657 }, "throughput": { "ADD_F16": 64793, "MUL_F16": 66666, "FMA_F16": 36229, "TRANS_F16": 10020, "ADD_F32": 51975, "MUL_F32": 63907, "FMA_F32": 95626, "TRANS_F32": 10005, "ADD_F64": 36727, "MUL_F64": 52317, "FMA_F64": 52080, "TRANS_F64": 9577, "INT32": 51459, "INT64": 26864, "OTHER": 39762, "MFMA_MOPS_F64": 158578, "MFMA_MOPS_F32": 158479, "MFMA_MOPS_F16": 1139539, "MFMA_MOPS_BF16": 1140199, "MFMA_MOPS_F8": 2218710, "MFMA_MOPS_I8": 2270144 } } }, { "model": "MI308X", "target": "gfx942", "deviceIds": [29858, 29864, 29878, 29884], "computeUnits": 80, "xcds": 4, "clockMHz": 1420, "estimated": true, "ceilings": { "bandwidth": { "hbm": 4224, "l2": 9012, "l1": 6084, "lds": 13463 }, "throughput": { "ADD_F16": 11530, "MUL_F16": 11863, "FMA_F16": 6447, "TRANS_F16": 1783, "ADD_F32": 9249, "MUL_F32": 11372, "FMA_F32": 17016, "TRANS_F32": 1780, "ADD_F64": 6535, "MUL_F64": 9309, "FMA_F64": 9267, "TRANS_F64": 1704, "INT32": 9157, "INT64": 4780, "OTHER": 7075, "MFMA_MOPS_F64": 28218, "MFMA_MOPS_F32": 28200, "MFMA_MOPS_F16": 202775, "MFMA_MOPS_BF16": 202893, "MFMA_MOPS_F8": 394808, "MFMA_MOPS_I8": 403960 } } }, { "model": "MI325X", "target": "gfx942", "deviceIds": [29861, 29881], "computeUnits": 304, "xcds": 8, "clockMHz": 2100, "ceilings": { "bandwidth": { "hbm": 4641, "l2": 27882, "l1": 36843, "lds": 76315 }, "throughput": { "ADD_F16": 71155, "MUL_F16": 73310, "FMA_F16": 38939, "TRANS_F16": 10031, "ADD_F32": 59222, "MUL_F32": 70559, "FMA_F32": 109879, "TRANS_F32": 10025, "ADD_F64": 44542, "MUL_F64": 59914, "FMA_F64": 59077, "TRANS_F64": 9833, "INT32": 58186, "INT64": 30221, "OTHER": 39776, "MFMA_MOPS_F64": 158614, "MFMA_MOPS_F32": 157996, "MFMA_MOPS_F16": 1240500, "MFMA_MOPS_BF16": 1242447, "MFMA_MOPS_F8": 2422826, "MFMA_MOPS_I8": 2472578 } } }, { "model": "MI350X", "target": "gfx950", "deviceIds": [30112, 30128], "computeUnits": 256, "xcds": 8, "clockMHz": 2200, "ceilings": { "bandwidth": { "hbm": 6200, "l2": 31791, "l1": 34983, "lds": 68066 }, "throughput": { "ADD_F16": 70516, "MUL_F16": 70948, "FMA_F16": 35681, "TRANS_F16": 17815, "ADD_F32": 61573, "MUL_F32": 65919, "FMA_F32": 105644, "TRANS_F32": 17793, "ADD_F64": 32981, "MUL_F64": 35502, "FMA_F64": 56651, "TRANS_F64": 8873, "INT32": 53733, "INT64": 29316, "OTHER": 35726, "MFMA_MOPS_F64": 71555, "MFMA_MOPS_F32": 142265, "MFMA_MOPS_F16": 2268380, "MFMA_MOPS_BF16": 2266734, "MFMA_MOPS_F8": 4576166, "MFMA_MOPS_F6F4": 9052450, "MFMA_MOPS_I8": 4542358 } } }, { "model": "MI355X", "target": "gfx950", "deviceIds": [30115, 30131], "computeUnits": 256, "xcds": 8, "clockMHz": 2400, "ceilings": { "bandwidth": { "hbm": 6198, "l2": 34800, "l1": 38263, "lds": 67368 }, "throughput": { "ADD_F16": 77206, "MUL_F16": 77430, "FMA_F16": 38871, "TRANS_F16": 19484, "ADD_F32": 75227, "MUL_F32": 76761, "FMA_F32": 124599, "TRANS_F32": 19477, "ADD_F64": 38520, "MUL_F64": 38718, "FMA_F64": 68868, "TRANS_F64": 9724, "INT32": 64769, "INT64": 35680, "OTHER": 38930, "MFMA_MOPS_F64": 77791, "MFMA_MOPS_F32": 155837, "MFMA_MOPS_F16": 2484163, "MFMA_MOPS_BF16": 2473198, "MFMA_MOPS_F8": 4976503, "MFMA_MOPS_F6F4": 9910945, "MFMA_MOPS_I8": 4977341 } } }];

// src/hardware/devices.ts
var MODELS = devices_default;
function candidates({ target, deviceId, computeUnits, product }) {
  const ofTarget = MODELS.filter((model) => model.target === target);
  const sameSize = (models) => models.filter((model) => model.computeUnits === computeUnits);
  if (deviceId) {
    const withId = ofTarget.filter((model) => model.deviceIds.includes(deviceId));
    return sameSize(withId).length > 0 ? sameSize(withId) : withId;
  }
  const named = ofTarget.filter(({ model }) => product?.split(/[^A-Z0-9]/).includes(model));
  return named.length > 0 ? named : sameSize(ofTarget);
}
function identifyGpu(environment) {
  const [spec, ...others] = candidates(environment);
  if (!spec) return { xcds: environment.xcds };
  const xcds = environment.computeUnits === spec.computeUnits ? spec.xcds : environment.xcds ?? spec.xcds;
  const modes = { 1: "SPX", 2: "DPX", 3: "TPX", 4: "QPX", [spec.xcds]: "CPX" };
  const partition = spec.xcds > 1 ? modes[spec.xcds / xcds] : void 0;
  return { model: others.length === 0 ? spec.model : void 0, spec, partition, xcds };
}
var scale = (figures, share) => Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, value * share(name)]));
function tableCeilings({ ceilings, computeUnits, xcds }, environment, gpu) {
  const cuShare = (environment.computeUnits ?? computeUnits) / computeUnits;
  const xcdShare = (gpu.xcds ?? xcds) / xcds;
  return {
    bandwidth: scale(ceilings.bandwidth, (level) => level === "hbm" || level === "l2" ? xcdShare : cuShare),
    throughput: scale(ceilings.throughput, () => cuShare)
  };
}
function recogniseDevice(environment, measured) {
  const gpu = identifyGpu(environment);
  const { spec, model, partition = "SPX" } = gpu;
  const label = environment.product && environment.product !== "unknown" ? environment.product : environment.target;
  const name = model ? `${model}${partition === "SPX" ? "" : ` ${partition}`}` : label ?? (measured && "GPU");
  if (name === void 0) return void 0;
  const table = spec && tableCeilings(spec, environment, gpu);
  if (measured) {
    const bandwidth = { ...table?.bandwidth, ...measured.bandwidth };
    const throughput = { ...table?.throughput, ...measured.throughput };
    return { name, ceilings: { bandwidth, throughput }, ceilingsSource: "machine" };
  }
  if (!spec) return { name };
  const isEstimate = spec.estimated || (environment.computeUnits ?? spec.computeUnits) !== spec.computeUnits;
  return { name, ceilings: table, ceilingsSource: isEstimate ? "estimate" : "table" };
}

export {
  identifyGpu,
  recogniseDevice
};
