import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);

// src/formats/parse/agents.ts
var positive = (value) => typeof value !== "object" && Number(value) > 0 && Number.isFinite(Number(value)) ? Number(value) : void 0;
var nonEmpty = (value) => typeof value === "string" && value.trim() !== "" ? value.trim() : void 0;
function pciAddressOf({ domain, location_id }) {
  const location = positive(location_id);
  const hex = (value, digits) => value.toString(16).padStart(digits, "0");
  return location ? `${hex(positive(domain) ?? 0, 4)}:${hex(location >> 8, 2)}:${hex(location >> 3 & 31, 2)}` : void 0;
}
function firmwareOf(version) {
  const number = `${version?.uCode ?? version}`;
  return /^\d{1,9}$/.test(number) ? Number(number) : void 0;
}
function agentOf(fields, names) {
  return {
    names,
    hive: positive(fields.hive_id) ? `${fields.hive_id}` : void 0,
    environment: {
      target: nonEmpty(fields.name),
      deviceId: positive(fields.device_id),
      computeUnits: positive(fields.cu_count),
      xcds: positive(fields.num_xcc),
      clockMHz: positive(fields.max_engine_clk_fcompute),
      product: nonEmpty(fields.product_name),
      pciAddress: pciAddressOf(fields),
      firmware: firmwareOf(fields.fw_version)
    }
  };
}

export {
  positive,
  nonEmpty,
  agentOf
};
