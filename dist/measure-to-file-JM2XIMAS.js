import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  checkWritable
} from "./chunk-NH6ULFEP.js";
import {
  measure
} from "./chunk-ANEVL2D3.js";
import "./chunk-RBHEZERF.js";
import "./chunk-EKNORUJZ.js";
import "./chunk-AC646F5A.js";
import "./chunk-JOEGXVFK.js";
import "./chunk-GK43FMFM.js";
import "./chunk-4C5K44A3.js";
import "./chunk-C3755N2N.js";
import "./chunk-7GLJOCMF.js";
import "./chunk-FP7X2MNX.js";
import "./chunk-342PHNJ7.js";
import "./chunk-JAPTD647.js";
import "./chunk-CQDXZAW6.js";
import {
  writeProfileFile
} from "./chunk-NOPKGFRC.js";
import "./chunk-BZEJ4EOP.js";
import "./chunk-OFEJ3NFI.js";
import "./chunk-42I35GZI.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-JDB4334M.js";
import "./chunk-2K7SOJVA.js";
import "./chunk-LM2CWQDX.js";
import {
  kernelsOf
} from "./chunk-ALLI6W7K.js";
import "./chunk-ISJNKCCF.js";
import "./chunk-UTGA3J5L.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-AWCJHIDQ.js";
import "./chunk-OACDSAI6.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import {
  withJob
} from "./chunk-JDNUJW2Y.js";
import "./chunk-MPLRI6NH.js";
import "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";

// src/gate/measure-to-file.ts
import { copyFileSync } from "node:fs";
async function measureToFile(settings, files, say) {
  for (const path of [files.output, files.log]) if (path !== void 0) checkWritable(path);
  await withJob(say, async (job) => {
    try {
      const alone = { ...settings, baselineRun: void 0, baselineRocprofv3: void 0 };
      const { profile, executions } = await measure({ ...job, settings: alone, record: true });
      writeProfileFile(files.output, profile);
      for (const warning of profile.warnings) say(`Warning: ${warning}`);
      const gpu = profile.environment.product ?? profile.environment.target ?? "an unknown GPU";
      say(`Wrote ${files.output} (${gpu}, executions: ${executions}, kernels: ${kernelsOf(profile).length})`);
    } finally {
      if (files.log !== void 0) copyFileSync(job.logFile, files.log);
    }
  });
}
export {
  measureToFile
};
