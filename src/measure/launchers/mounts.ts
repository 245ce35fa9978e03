// Where a container sees a folder of the host, found by looking and so for any engine.

/** Tries each ending of the path "$1" under the root, every mount point, and the starting folder and those above it. */
export const FIND_FOLDER = `
places=('')
while read -r _ place _; do printf -v place %b "\${place//\\\\/\\\\0}"; places+=("$place"); done </proc/self/mounts
for place in "$PWD"; do while [ -n "$place" ]; do places+=("$place"); place=\${place%/*}; done; done
for ((cut = 0; cut < \${#1}; cut++)); do
  [ "\${1:cut:1}" = / ] || continue
  for place in "\${places[@]}"; do [ -d "$place\${1:cut}" ] && printf '%s\\n%s\\n' "\${1:0:cut}" "$place" && exit; done
done
false`;

export interface Mount {
  outside: string;
  inside: string;
}

export function parseMount(answer: string | undefined): Mount | undefined {
  const [outside, inside] = answer?.split('\n').slice(-3) ?? [];
  return outside === undefined || inside === undefined ? undefined : { outside, inside };
}

/** The path as the container sees it, if it lies in the mount. */
export function pathInside(path: string, { outside, inside }: Mount): string {
  return `${path}/`.startsWith(`${outside}/`) ? inside + path.slice(outside.length) || '/' : path;
}
