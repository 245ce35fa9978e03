import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  openLocalRepository,
  requireCheckout
} from "./chunk-SQTSFOWD.js";
import {
  checkWritable
} from "./chunk-NH6ULFEP.js";
import {
  check,
  isBaselineBranch,
  recordResult
} from "./chunk-X6ZGFHFZ.js";
import {
  REPORT_FILES,
  writeReportFiles
} from "./chunk-RAIRPRKG.js";
import "./chunk-7GPBEVXM.js";
import {
  NO_LEG,
  UNKNOWN
} from "./chunk-MVCSDIV3.js";
import {
  changedFiles,
  pathInRepository
} from "./chunk-Q3E6BUB2.js";
import "./chunk-4GP5PQRM.js";
import "./chunk-ANEVL2D3.js";
import "./chunk-RBHEZERF.js";
import "./chunk-EKNORUJZ.js";
import "./chunk-AC646F5A.js";
import "./chunk-JOEGXVFK.js";
import "./chunk-GK43FMFM.js";
import "./chunk-TJWF55V3.js";
import "./chunk-AEG25XJA.js";
import "./chunk-4C5K44A3.js";
import "./chunk-C3755N2N.js";
import "./chunk-7GLJOCMF.js";
import "./chunk-FP7X2MNX.js";
import "./chunk-342PHNJ7.js";
import "./chunk-JAPTD647.js";
import "./chunk-CQDXZAW6.js";
import "./chunk-NOPKGFRC.js";
import "./chunk-BZEJ4EOP.js";
import "./chunk-7ZVPEN3D.js";
import "./chunk-TDELQAXF.js";
import "./chunk-OFEJ3NFI.js";
import "./chunk-42I35GZI.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-LEPYVTIL.js";
import "./chunk-JDB4334M.js";
import "./chunk-2K7SOJVA.js";
import "./chunk-LM2CWQDX.js";
import "./chunk-ALLI6W7K.js";
import "./chunk-ISJNKCCF.js";
import "./chunk-UTGA3J5L.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-SFPSOH5B.js";
import "./chunk-32CIHY6P.js";
import "./chunk-AWCJHIDQ.js";
import "./chunk-OACDSAI6.js";
import "./chunk-54CZILRN.js";
import "./chunk-AXPIPRA2.js";
import "./chunk-JDNUJW2Y.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";
import "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";

// src/gate/local-check.ts
import { join } from "node:path";

// src/gate/local-change.ts
async function baseOf(repository, settings, named) {
  const { git, head } = requireCheckout(repository);
  if (named !== void 0) {
    const base = await repository.mergeBase(head, named);
    if (base) return base;
    throw new UserError(
      `--base is "${named}", which is no branch or commit that shares history with HEAD. Correct it.`
    );
  }
  const main = await repository.defaultBranch();
  const current = await git.ask(["symbolic-ref", "--quiet", "--short", "HEAD"]);
  return main === void 0 || isBaselineBranch(current, main, settings) ? head : repository.mergeBase(head, main);
}
async function localChange(repository, settings, options) {
  if (settings.baselineRun !== void 0) {
    if (options.record) throw new UserError("baseline-run uses no stored baselines. Remove it, or leave out --record.");
    return { commit: repository.checkout?.head, record: false };
  }
  const checkout = requireCheckout(repository);
  const { head } = checkout;
  const store = settings.baselineDir && pathInRepository(checkout, settings.baselineDir);
  const edited = (await changedFiles(checkout)).filter((path) => !(store && path.startsWith(`${store}/`)));
  if (options.record && edited.length > 0) {
    throw new UserError(
      `${edited[0]} has uncommitted changes, so this is not commit ${head.slice(0, 7)}. Commit or stash them to record.`
    );
  }
  if (options.record && options.base === void 0) {
    return { commit: head, base: { commit: head, exclusive: true }, record: true };
  }
  const base = await baseOf(repository, settings, options.base);
  return {
    commit: edited.length > 0 ? void 0 : head,
    base: base === void 0 ? void 0 : { commit: base },
    record: options.record ?? false
  };
}

// src/gate/local-check.ts
async function checkLocally(settings, job, options) {
  if (options.output !== void 0) checkWritable(options.output);
  if (options.reportDir !== void 0) checkWritable(join(options.reportDir, REPORT_FILES.json));
  const repository = await openLocalRepository(settings, job);
  const { profile, toRecord, ...checked } = await check({
    settings,
    job,
    repository,
    workload: settings.name ?? "default",
    leg: NO_LEG,
    findChange: () => localChange(repository, settings, options)
  });
  const key = { leg: NO_LEG, run: UNKNOWN, attempt: UNKNOWN };
  const result = toRecord ? await recordResult(toRecord.store, checked.result, toRecord.profile, { ...key, commit: toRecord.commit }) : checked.result;
  if (options.reportDir !== void 0) {
    await writeReportFiles(options.reportDir, { results: [result], profile, job, settings });
  }
  return result;
}
export {
  checkLocally
};
