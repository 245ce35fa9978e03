import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  openLocalRepository,
  requireCheckout
} from "./chunk-SQTSFOWD.js";
import {
  Lineage,
  recordsOfLeg,
  recordsOfWorkload
} from "./chunk-7GPBEVXM.js";
import {
  openStore
} from "./chunk-MVCSDIV3.js";
import "./chunk-Q3E6BUB2.js";
import "./chunk-4GP5PQRM.js";
import "./chunk-JOEGXVFK.js";
import {
  kernelHistories
} from "./chunk-AEG25XJA.js";
import "./chunk-C3755N2N.js";
import "./chunk-7GLJOCMF.js";
import "./chunk-342PHNJ7.js";
import "./chunk-JAPTD647.js";
import "./chunk-CQDXZAW6.js";
import "./chunk-BZEJ4EOP.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-ALLI6W7K.js";
import {
  matchesPattern
} from "./chunk-ISJNKCCF.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import {
  groupBy
} from "./chunk-AXPIPRA2.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";
import "./chunk-V4V47UKI.js";

// src/gate/history.ts
async function readHistory(settings, job, pattern, last) {
  const repository = await openLocalRepository(settings, job);
  const { head } = requireCheckout(repository);
  const store = await openStore(repository, settings, head);
  const lineage = new Lineage(repository, store, { commit: head });
  const wanted = settings.name === void 0 ? store.records : recordsOfWorkload(lineage, settings.name);
  const series = [];
  const warnings = [];
  for (const stored of groupBy(wanted, ({ workload, environment }) => `${workload}/${environment}`).values()) {
    const records = await lineage.nearest(stored, last);
    const newest = records.filter(({ commit }) => commit === records[0]?.commit);
    const ofEachLeg = newest.map(({ leg }) => recordsOfLeg(records, leg).own);
    for (const [first, own] of new Map(ofEachLeg.map((each) => [each[0], each]))) {
      const profiles = [...(await lineage.read(own, last, warnings)).values()].reverse();
      if (!first || profiles.length === 0) continue;
      const kernels = kernelHistories(profiles, settings).filter(
        ({ kernel }) => matchesPattern(pattern ?? "*", kernel)
      );
      series.push({
        workload: profiles[0]?.workload ?? first.workload,
        environment: first.environment,
        product: profiles.at(-1)?.environment.product,
        kernels
      });
    }
  }
  if (series.length === 0) {
    const whose = settings.name === void 0 ? "" : ` for "${settings.name}"`;
    throw new UserError(
      `No baseline of HEAD or its ancestors is in ${store.place}${whose}. "check --record" stores one.`
    );
  }
  const matching = series.filter(({ kernels }) => kernels.length > 0);
  if (matching.length === 0) throw new UserError(`No kernel matches "${pattern}". Try "*${pattern}*", or no pattern.`);
  return { series: matching, warnings };
}
export {
  readHistory
};
