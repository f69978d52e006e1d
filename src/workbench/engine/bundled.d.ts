// scripts/workbench.ts gives the files of scenarios/ as this module.
declare module "bundled-scenarios" {
  const files: [path: string, text: string][];
  export default files;
}
