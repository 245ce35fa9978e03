/** Compares dotted versions part by part, so that 7.14 follows 7.2. An unknown version is not at least anything. */
export function isAtLeast(version: string | undefined, least: string): boolean {
  if (version === undefined) return false;
  const parts = version.split('.').map((part) => Number.parseInt(part, 10));
  const differences = least.split('.').map((part, at) => (parts[at] ?? 0) - Number(part));
  return (differences.find((difference) => difference !== 0) ?? 0) >= 0;
}
