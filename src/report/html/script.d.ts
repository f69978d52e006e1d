// scripts/inline-script.ts gives such a module as text, safe to put in a <script> element.
declare module "*?script" {
  const source: string;
  export default source;
}
