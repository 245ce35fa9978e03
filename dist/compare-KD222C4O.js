import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  compare
} from "./chunk-E6B55BVA.js";
import "./chunk-AOZTRYO6.js";
import "./chunk-4OVLWBEN.js";
import "./chunk-EWUFLZHQ.js";
import "./chunk-7GLJOCMF.js";
import "./chunk-TXLLM2GU.js";
import "./chunk-KSE6FBIT.js";
import "./chunk-S4Y3QBOM.js";
import "./chunk-CQDXZAW6.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-JAU2JNIT.js";
import "./chunk-PLFIPPBI.js";
import "./chunk-ALLI6W7K.js";
import "./chunk-IQJLUGHW.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import "./chunk-YIQBNRFN.js";
import "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";
export {
  compare
};
