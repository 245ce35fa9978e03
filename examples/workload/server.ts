// The workload as a server on the loopback interface, and the client that drives it.
import { once } from 'node:events';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type GpuEvent, onSignal, submit } from './gpu.ts';

const SHUTDOWN_MS = 500;

/** Runs `step` for each request, and `last` a while after SIGTERM. A second SIGTERM kills it. */
export async function serve(portFile: string, step: GpuEvent[], last: GpuEvent[]): Promise<void> {
  submit([{ unfinished: true }]);
  const server = createServer((_, response) => {
    submit(step);
    response.end();
  }).listen(0, '127.0.0.1');
  onSignal('SIGTERM', () =>
    setTimeout(() => {
      submit([...last, { unfinished: false }]);
      process.exit(0);
    }, SHUTDOWN_MS),
  );
  await once(server, 'listening');
  writeFileSync(`${portFile}.new`, String((server.address() as AddressInfo).port));
  renameSync(`${portFile}.new`, portFile);
}

export async function drive(portFile: string, requests: number): Promise<void> {
  const port = Number(readFileSync(portFile, 'utf8'));
  for (let sent = 0; sent < requests; sent++) {
    const [response] = await once(get({ host: '127.0.0.1', port, agent: false }), 'response');
    await once(response.resume(), 'end');
  }
  console.log(`bench: ${requests} requests served`);
}
