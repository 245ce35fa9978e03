// A GitHub on loopback: the REST routes that the Action uses, the artifact service, and git over HTTP.
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { artifactRoutes, type StoredArtifact } from './artifact-routes.ts';
import { gitRoute } from './git-route.ts';
import { type Comment, type Job, NOT_FOUND, type Pull, restRoutes } from './rest-routes.ts';

export const TOKEN = 'ghs_0123456789abcdefghijklmnopqrstuvwxyz';

export interface Request {
  /** Such as "GET /repos/acme/solver/pulls/1". */
  line: string;
  url: URL;
  headers: IncomingMessage['headers'];
  body: Buffer;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  body?: Buffer;
}

export type Route = [pattern: RegExp, handle: (request: Request, ...groups: string[]) => Reply | Promise<Reply>];

/** Gives its own reply, or nothing to let the request through. `serve` carries the request out. */
type Interceptor = (request: Request, serve: () => Promise<Reply>) => Reply | undefined | Promise<Reply | undefined>;

export const FORBIDDEN: Reply = { status: 403, json: { message: 'Resource not accessible by integration' } };

export class GitHubDouble {
  readonly pulls: Pull[] = [];
  readonly comments: Comment[] = [];
  readonly jobs: Job[] = [];
  readonly runs: { id: number; name: string; head_sha: string }[] = [];
  readonly artifacts: StoredArtifact[] = [];
  readonly queue: { ref: string; object: { sha: string } }[] = [];
  readonly requests: Request[] = [];
  /** Whom the token belongs to. */
  login = 'github-actions[bot]';
  port = 0;

  private seconds = 1_800_000_000;
  private readonly interceptors: { pattern: RegExp; times: number; intercept: Interceptor }[] = [];
  private readonly routes: Route[];
  private readonly server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url ?? '/', this.api);
    const line = `${incoming.method} ${decodeURIComponent(url.pathname)}`;
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    const reply = await this.answer({ line, url, headers: incoming.headers, body });
    const type = reply.json === undefined ? {} : { 'content-type': 'application/json' };
    response.writeHead(reply.status ?? 200, { ...type, ...reply.headers });
    response.end(reply.body ?? JSON.stringify(reply.json));
  });

  /** `gitRoot` holds the bare repositories, as OWNER/NAME. */
  constructor(gitRoot: string) {
    this.routes = [...restRoutes(this), ...artifactRoutes(this), gitRoute(gitRoot)];
  }

  async listen(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    return this;
  }

  close(): void {
    this.server.closeAllConnections();
    this.server.close();
  }

  get api(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The artifact client takes any other kind of host for GitHub Enterprise Server. Git resolves this one to loopback. */
  get url(): string {
    return `http://github.localhost:${this.port}`;
  }

  /** Each reading is ten seconds after the last. */
  now(): string {
    this.seconds += 10;
    return new Date(this.seconds * 1000).toISOString();
  }

  intercept(pattern: RegExp, intercept: Reply | Interceptor, times = Infinity): void {
    this.interceptors.push({
      pattern,
      times,
      intercept: typeof intercept === 'function' ? intercept : () => intercept,
    });
  }

  restore(): void {
    this.interceptors.length = 0;
  }

  label(pull: Pull, name = 'perf-accepted'): void {
    pull.labels = [{ name }];
    pull.events.push({ event: 'labeled', label: { name }, created_at: this.now() });
  }

  private async answer(request: Request): Promise<Reply> {
    this.requests.push(request);
    const serve = async () => {
      for (const [pattern, handle] of this.routes) {
        const match = pattern.exec(request.line);
        if (match) return handle(request, ...match.slice(1));
      }
      return NOT_FOUND;
    };
    const interceptor = this.interceptors.find((each) => each.pattern.test(request.line) && each.times-- > 0);
    return (await interceptor?.intercept(request, serve)) ?? serve();
  }
}
