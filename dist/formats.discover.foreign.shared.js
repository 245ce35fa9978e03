import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  UserError
} from "./errors.shared.js";

// src/formats/discover/foreign.ts
var TRACE_AGAIN = "`rocprofv3 --kernel-trace --output-format csv -d out -- PROGRAM`";
var CONVERTED = `Pass the .db that it was made from, or profile again with ${TRACE_AGAIN}.`;
var FOREIGN = [
  {
    name: /\.(pftrace|perfetto-trace|proto)(\.gz)?$/i,
    advice: `a Perfetto trace, which rocprof-gate does not read. ${CONVERTED}`
  },
  { name: /\.otf2$/i, advice: `an OTF2 trace, which rocprof-gate does not read. ${CONVERTED}` },
  {
    name: /\.(tar|tgz|zip|7z|xz|zst|bz2|tar\.gz)$/i,
    advice: "an archive, and not profiler output. Unpack it, and pass what it holds."
  },
  {
    name: /\.(xlsx?|ods)$/i,
    advice: "a spreadsheet, whose timestamps are rounded. Pass the CSV that the profiler wrote."
  }
];
var isForeign = (path) => FOREIGN.some(({ name }) => name.test(path));
function notProfilerOutput(path) {
  const advice = FOREIGN.find(({ name }) => name.test(path))?.advice;
  if (advice) return new UserError(`${path} is ${advice}`);
  return new UserError(
    `${path}:1: this is not profiler output that rocprof-gate knows. It reads what rocprofv3, rocprof-compute, rocprof, roctracer, rocmProfileData and the PyTorch profiler write, with text as UTF-8 and a table's columns, such as Kernel_Name, as they were. ${TRACE_AGAIN} writes some.`
  );
}

export {
  isForeign,
  notProfilerOutput
};
