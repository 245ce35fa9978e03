/** The web page of the repository at this remote, without any credentials. Nothing for a path or an SSH alias. */
export function webUrl(remote: string): string | undefined {
  const url = remote.replace(/^([^/:]+):(?!\/\/)/, 'ssh://$1/');
  if (!URL.canParse(url)) return undefined;
  const { protocol, origin, hostname, pathname } = new URL(url);
  const site = /^https?:$/.test(protocol) ? origin : hostname.includes('.') && `https://${hostname}`;
  return site ? site + pathname.replace(/(\.git)?\/*$/, '') : undefined;
}
