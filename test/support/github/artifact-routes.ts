// The artifact service and its blob store, as the real client speaks to them.
import type { GitHubDouble, Request, Route } from './double.ts';
import { inRepo, paged } from './rest-routes.ts';

export interface StoredArtifact {
  id: number;
  run: string;
  name: string;
  type: string;
  content: Buffer;
  /** Set once the upload has been finalised. */
  createdAt?: string;
}

/** Unsigned, with the one claim that the client reads. */
export function runtimeToken(run: number, job: string): string {
  const encode = (part: object) => Buffer.from(JSON.stringify(part)).toString('base64url');
  return `${encode({ alg: 'none' })}.${encode({ scp: `Actions.Results:${run}:${job}` })}.`;
}

const twirp = (method: string) => new RegExp(`^POST /twirp/github.actions.results.api.v1.ArtifactService/${method}$`);

export function artifactRoutes(github: GitHubDouble): Route[] {
  const { artifacts } = github;
  const fields = ({ body }: Request) => JSON.parse(body.toString());
  const ofRun = (run?: string) => artifacts.filter((each) => each.run === run && each.createdAt);
  const byId = (id?: string) => artifacts.find((each) => each.id === Number(id)) as StoredArtifact;
  const named = (request: Request) => {
    const { name, workflow_run_backend_id: run } = fields(request);
    return artifacts.find((each) => each.name === name && each.run === run) as StoredArtifact;
  };
  const blobUrl = (id: number | string) => `${github.api}/account/container/${id}?sig=${'signature'.repeat(4)}`;
  let lastId = 0;

  return [
    [
      twirp('CreateArtifact'),
      (request) => {
        if (named(request)) return { status: 409, json: { msg: 'an artifact with this name already exists' } };
        const { name, workflow_run_backend_id: run, mime_type: type } = fields(request);
        artifacts.push({ id: ++lastId, run, name, type, content: Buffer.alloc(0) });
        return { json: { ok: true, signed_upload_url: blobUrl(lastId) } };
      },
    ],
    [
      /^PUT \/account\/container\/(\d+)$/,
      ({ url, body }, id) => {
        if (url.searchParams.get('comp') === 'block') byId(id).content = Buffer.concat([byId(id).content, body]);
        return { status: 201 };
      },
    ],
    [
      twirp('FinalizeArtifact'),
      (request) => {
        named(request).createdAt = github.now();
        return { json: { ok: true, artifact_id: String(named(request).id) } };
      },
    ],
    [
      twirp('ListArtifacts'),
      (request) => {
        const { workflow_run_backend_id: run, id_filter: only } = fields(request);
        const listed = ofRun(run).filter(({ id }) => only === undefined || id === Number(only));
        const describe = ({ id, name, content, createdAt }: StoredArtifact) => ({
          workflow_run_backend_id: run,
          database_id: String(id),
          name,
          size: String(content.length),
          created_at: createdAt,
        });
        return { json: { artifacts: listed.map(describe) } };
      },
    ],
    [twirp('GetSignedArtifactURL'), (request) => ({ json: { signed_url: blobUrl(named(request).id) } })],
    [
      /^GET \/account\/container\/(\d+)$/,
      (_, id) => ({ headers: { 'content-type': byId(id).type }, body: byId(id).content }),
    ],
    [
      inRepo('GET', 'actions/runs/(\\d+)/artifacts'),
      (request, run) => {
        const listed = ofRun(run).map(({ id, name, content, createdAt }) => ({
          id,
          name,
          size_in_bytes: content.length,
          created_at: createdAt,
        }));
        return paged(request, listed, 'artifacts');
      },
    ],
    [
      inRepo('GET', 'actions/artifacts/(\\d+)/zip'),
      (_, id = '') => ({ status: 302, headers: { location: blobUrl(id) } }),
    ],
  ];
}
