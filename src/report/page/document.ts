// One file that needs no network. It is drawn here, so that it reads with scripts off, and again by its script.
import { h, type VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { inertJson, terminalSafe } from '../escape.ts';
import { DATA_ID, ROOT_ID } from './mount.ts';

interface Bundle {
  script: string;
  style: string;
  scriptHash: string;
}

export function htmlDocument<Props>(bundle: Bundle, title: string[], body: VNode<Props>, data: unknown): string {
  const policy = `default-src 'none'; script-src '${bundle.scriptHash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  // No element or comment can start inside the data's script element without one of these.
  const json = inertJson(JSON.stringify(data)).replace(/<(?=[/!])/g, '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${terminalSafe(renderToString(h('title', null, [...title, 'rocprof-gate'].filter(Boolean).join(' · '))))}
<style>${bundle.style}</style>
</head>
<body>
<main id="${ROOT_ID}">${terminalSafe(renderToString(body))}</main>
<script type="application/json" id="${DATA_ID}">${json}</script>
<script>${bundle.script}</script>
</body>
</html>
`;
}
