// scripts/inline.mjs turns these files into modules.
declare module '*.yaml' {
  const data: unknown;
  export default data;
}
declare module '*.py' {
  const text: string;
  export default text;
}
