// Runs before any test. The tests, and the programs that they start, inherit this environment.
import { resolve } from 'node:path';
import { buildDist } from '../../scripts/build-dist.mjs';

/** Tests of the source alone can still run while another part of it does not build. */
const rebuild = () =>
  buildDist().catch((error) => console.error(`dist/ was not built, so tests that run it will fail: ${error.message}`));

export default async function setup(project) {
  process.env.NODE_COMPILE_CACHE ??= resolve('node_modules/.cache/compile');
  // With this set, every Node process parses all root certificates as it starts. No test speaks TLS.
  delete process.env.NODE_EXTRA_CA_CERTS;
  project.onTestsRerun(rebuild);
  await rebuild();
}
