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
} from "./chunk-RABVLB3C.js";
import {
  REPORT_FILES,
  writeReportFiles
} from "./chunk-PCDS35S5.js";
import "./chunk-TLGQL5G7.js";
import {
  NO_LEG,
  UNKNOWN
} from "./chunk-MVCSDIV3.js";
import {
  changedFiles,
  pathInRepository
} from "./chunk-Q3E6BUB2.js";
import "./chunk-4GP5PQRM.js";
import "./chunk-V5UQOC44.js";
import "./chunk-RBHEZERF.js";
import "./chunk-KWBT7K4Y.js";
import "./chunk-EYPF2EN5.js";
import "./chunk-JOEGXVFK.js";
import "./chunk-PIKVARH2.js";
import "./chunk-E6B55BVA.js";
import "./chunk-AOZTRYO6.js";
import "./chunk-4OVLWBEN.js";
import "./chunk-EWUFLZHQ.js";
import "./chunk-7GLJOCMF.js";
import "./chunk-TXLLM2GU.js";
import "./chunk-KSE6FBIT.js";
import "./chunk-S4Y3QBOM.js";
import "./chunk-CQDXZAW6.js";
import "./chunk-BEVPEWOA.js";
import "./chunk-5NPUDPAA.js";
import "./chunk-VCGFQGHZ.js";
import "./chunk-FC5IJUBJ.js";
import "./chunk-7EWFCJMH.js";
import "./chunk-42I35GZI.js";
import "./chunk-UBIQAOHM.js";
import "./chunk-JAU2JNIT.js";
import "./chunk-JDB4334M.js";
import "./chunk-UPRRHQDH.js";
import "./chunk-PLFIPPBI.js";
import "./chunk-ALLI6W7K.js";
import "./chunk-IQJLUGHW.js";
import "./chunk-UTGA3J5L.js";
import "./chunk-6LSSGS6C.js";
import "./chunk-7OEUPZJF.js";
import "./chunk-32CIHY6P.js";
import "./chunk-AWCJHIDQ.js";
import "./chunk-OACDSAI6.js";
import "./chunk-54CZILRN.js";
import "./chunk-YIQBNRFN.js";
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
