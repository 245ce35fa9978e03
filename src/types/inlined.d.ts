// scripts/inline.mjs turns these files into modules.
declare module '*.yaml' {
  const data: unknown;
  export default data;
}
declare module '*.py' {
  const text: string;
  export default text;
}
declare module '*.browser.tsx?inline' {
  const page: { script: string; style: string; scriptHash: string };
  export default page;
}
// A page's entry imports its style sheet, so that the two are bundled together.
declare module '*.css';
