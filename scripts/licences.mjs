// The licences of the packages that end up in dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function noticeOf(folder) {
  const {
    name,
    version,
    licenses,
    license = licenses?.[0].type,
  } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r\n', '\n').trim());
  return [`${name} ${version} (${license ?? 'no licence stated'})`, ...texts].join('\n\n');
}

/** `inputs` are the paths of the bundled files. */
export function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return `${['The bundles in this folder include these packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
