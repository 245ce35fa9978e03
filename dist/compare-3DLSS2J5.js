import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  compare
} from "./chunk-TJWF55V3.js";
import "./chunk-AEG25XJA.js";
import "./chunk-4C5K44A3.js";
import "./chunk-C3755N2N.js";
import "./chunk-7GLJOCMF.js";
import "./chunk-FP7X2MNX.js";
import "./chunk-342PHNJ7.js";
import "./chunk-JAPTD647.js";
import "./chunk-CQDXZAW6.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-LM2CWQDX.js";
import "./chunk-ALLI6W7K.js";
import "./chunk-ISJNKCCF.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";
export {
  compare
};
