import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  digestOf,
  figuresOf,
  launchedCode,
  launchedNames,
  namesOf,
  readBinaries,
  readInstructions,
  tightestFirst
} from "./code.binary.shared.js";
import "./system.temporary.shared.js";
import "./shlex.shlex.shared.js";
import "./metrics.occupancy.shared.js";
import "./hardware.versions.shared.js";
import "./profile.listing.shared.js";
import "./profile.names.shared.js";
import {
  NO_PROFILER,
  emptyProfile,
  isBuild
} from "./hardware.device.shared.js";
import "./digest.shared.js";
import "./profile.kernels.shared.js";
import "./code.files.bytes.shared.js";
import "./code.magic.shared.js";
import "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import {
  UserError
} from "./errors.shared.js";
import "./runtime.shared.js";

// src/code/build.ts
function buildOf({ target, kernels }) {
  const distinct = new Map(kernels.map((kernel) => [`${kernel.symbol} ${kernel.fingerprint}`, kernel]));
  return { target, kernels: [...distinct.values()].sort(tightestFirst) };
}
async function profileOfBuild({ target, kernels }, disassembled, listingBytes) {
  const [names, instructions] = await Promise.all([
    namesOf(kernels.map(({ symbol }) => symbol)),
    readInstructions(disassembled, target, listingBytes)
  ]);
  const code = /* @__PURE__ */ new Map();
  const namesakes = /* @__PURE__ */ new Map();
  for (const kernel of kernels) {
    const { symbol, workgroup } = kernel;
    const [plain = symbol] = names(symbol);
    const number = (namesakes.get(plain) ?? 0) + 1;
    namesakes.set(plain, number);
    const name = number > 1 ? `${plain} (${number})` : plain;
    code.set(name, { ...figuresOf(kernel), workgroup, symbol: digestOf(symbol), ...instructions.get(kernel) });
  }
  return { ...emptyProfile(), environment: { target, profiler: NO_PROFILER }, code: Object.fromEntries(code) };
}

// src/formats/builds.ts
var COMPARED_LISTING_BYTES = 2 ** 22;
var keyOf = ({ symbol, fingerprint }) => `${symbol} ${fingerprint}`;
var identityOf = ({ symbol, fingerprint }) => keyOf({ symbol: digestOf(symbol), fingerprint });
async function withCodeOf(binaries, profile, asked) {
  if (isBuild(profile))
    throw new UserError(`${binaries[0]} cannot join a stored build. Pass all of the binaries instead.`);
  const { target, kernels } = readBinaries(binaries, asked ?? profile.environment.target);
  const symbols = kernels.map(({ symbol }) => symbol);
  const names = await launchedNames(profile, symbols);
  if (names.size > 0) return { ...profile, code: await launchedCode(profile, kernels, names, target) };
  throw new UserError(
    `${binaries[0]} holds none of the kernels that were measured. Pass the program that was profiled.`
  );
}
async function readBuild(binaries, measured, { target, disassemble = true }) {
  if (measured) return withCodeOf(binaries, measured, target);
  const build = buildOf(readBinaries(binaries, target));
  return profileOfBuild(build, disassemble ? build.kernels : []);
}
async function readBuildSides(baseline, candidate, options) {
  const target = options.target ?? [...baseline.profiles, ...candidate.profiles].at(-1)?.environment.target;
  const [before, after] = [baseline, candidate].map(
    ({ binaries, profiles }) => profiles.length === 0 ? buildOf(readBinaries(binaries, target)) : void 0
  );
  const kernelsOf = ({ profiles }, build) => new Set(build?.kernels.map(identityOf) ?? Object.values(profiles.at(-1)?.code ?? {}).map(keyOf));
  const profilesOf = async ({ binaries, profiles }, build, shared) => {
    if (binaries.length === 0) return profiles;
    if (!build) return profiles.with(-1, await withCodeOf(binaries, profiles.at(-1), options.target));
    const differing = build.kernels.filter((kernel) => !shared.has(identityOf(kernel)));
    return [await profileOfBuild(build, differing, COMPARED_LISTING_BYTES)];
  };
  const [history, [newest]] = await Promise.all([
    profilesOf(baseline, before, kernelsOf(candidate, after)),
    profilesOf(candidate, after, kernelsOf(baseline, before))
  ]);
  return { history, candidate: newest };
}
export {
  readBuild,
  readBuildSides
};
