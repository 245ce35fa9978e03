// Runs an example workflow, as it stands, under act.
import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { ROOT } from '../cli.ts';
import { simulated } from '../simulator.ts';
import { runtimeToken } from './artifact-routes.ts';
import { TOKEN } from './double.ts';
import { GIT_ENV } from './origin.ts';
import type { Run, World } from './world.ts';

const UNSHARE = process.getuid?.() === 0 ? ['--net'] : ['--map-root-user', '--net'];
const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const works = (program: string, ...args: string[]) => spawnSync(program, args).status === 0;

/** act always opens a socket towards a public address, so it runs only where it can be given no network. */
export const hasAct =
  Number.parseInt(process.versions.node, 10) >= 24 &&
  works('unshare', ...UNSHARE, 'sh', '-c', 'ip link set lo up && command -v act');

export async function act(world: World, workflow: string, run: Run, action: string) {
  const { github } = world;
  const [home, checkout] = [world.newFolder(), world.newFolder()];
  world.origin.checkOut(run.sha, checkout, `${github.url}/acme/solver`);
  writeFileSync(join(home, 'event.json'), JSON.stringify({ ref: run.ref, ...run.payload }));

  const { PATH, ...gpu } = simulated({ seed: run.id }, home).env;
  const jobEnv = {
    ...gpu,
    GITHUB_REPOSITORY: 'acme/solver',
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.api,
    GITHUB_REF: run.ref,
    ORIGIN_PATH: world.origin.path,
    SHA_REF: run.sha,
    GITHUB_RUN_ID: run.id,
    ACTIONS_RESULTS_URL: github.api,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(run.id, 'act'),
  };
  const args = [
    ...[run.event, '-W', join(ROOT, 'examples/workflows', workflow), '-e', join(home, 'event.json')],
    ...['-P', 'self-hosted=-self-hosted', '-P', 'ubuntu-latest=-self-hosted', '-s', `GITHUB_TOKEN=${TOKEN}`],
    ...['--local-repository', `OWNER/rocprof-gate@v2=${action}`, '--container-daemon-socket', '-'],
    ...['--no-skip-checkout', '--local-repository', `actions/checkout@v7=${beside('checkout')}`],
    ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...Object.entries(jobEnv).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const env = { ...GIT_ENV, PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1', DOCKER_HOST: `unix://${home}/none.sock` };

  const socket = join(home, 'github.sock');
  const bridge = createServer((client) => pipeline(client, connect(github.port, '127.0.0.1'), client, () => {}));
  await once(bridge.listen(socket), 'listening');
  const inside = [process.execPath, beside('in-namespace.mjs'), String(github.port), socket];
  return new Promise<{ passed: boolean; log: string }>((resolve) => {
    execFile('unshare', [...UNSHARE, ...inside, 'act', ...args], { cwd: checkout, env }, (error, stdout, stderr) => {
      bridge.close();
      resolve({ passed: !error, log: stdout + stderr });
    });
  });
}
