import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { type Route, TOKEN } from './double.ts';

/** Private repositories over git's own HTTP server. */
export function gitRoute(root: string): Route {
  return [
    /^(GET|POST) (\/.+\/(?:info\/refs|git-upload-pack|git-receive-pack))$/,
    async ({ url, headers, body }, method, path) => {
      if (headers.authorization !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`) return { status: 401 };
      const env = {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: String(headers['git-protocol'] ?? ''),
        REMOTE_USER: 'x-access-token',
        REQUEST_METHOD: method,
        PATH_INFO: path,
        QUERY_STRING: url.search.slice(1),
        CONTENT_TYPE: headers['content-type'],
        HTTP_CONTENT_ENCODING: headers['content-encoding'],
      };
      const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
      backend.stdin.on('error', () => {}).end(body);
      const output = await buffer(backend.stdout);
      const end = output.indexOf('\r\n\r\n');
      const fields = output.toString('latin1', 0, end).split('\r\n');
      const { Status = '200', ...rest } = Object.fromEntries(fields.map((field) => field.split(': ')));
      return { status: Number.parseInt(Status, 10), headers: rest, body: output.subarray(end + 4) };
    },
  ];
}
