// Module hooks for a plug-in in TypeScript. They are apart from the others, as the stripper is slow to load.
import { existsSync, statSync } from "node:fs";
import {
  asModule,
  type HookContext,
  type Loaded,
  type Next,
  parsing,
  plugInQueryOf,
  type Resolved,
  readSource,
} from "./modules.ts";
import { stripTypes } from "./strip-types.ts";

export const url: string = import.meta.url;

const IS_TYPESCRIPT = /^file:[^?]*\.[cm]?ts(\?|$)/i;

/** As a bundler would, takes `./guns` or `./guns.js` for `./guns.ts`, and a folder for its index. */
export function resolve(specifier: string, context: HookContext, next: Next<Resolved>): Resolved | Promise<Resolved> {
  const { parentURL } = context;
  const isFromTypeScript = plugInQueryOf(parentURL) !== undefined && IS_TYPESCRIPT.test(parentURL ?? "");
  if (!isFromTypeScript || !/^\.\.?(\/|$)/.test(specifier)) return next(specifier, context);
  const candidates = [
    specifier.replace(/\.([cm]?)js$/, ".$1ts"),
    specifier,
    ...[".ts", ".js", ".json", "/index.ts", "/index.js"].map((ending) => specifier.replace(/\/$/, "") + ending),
  ];
  const isFile = (path: string): boolean =>
    existsSync(new URL(path, parentURL)) && statSync(new URL(path, parentURL)).isFile();
  return next(candidates.find(isFile) ?? specifier, context);
}

/** TypeScript lets JSON be imported with no attribute, and its keys by name. */
function jsonModule(text: string): string {
  const keys = Object.keys(JSON.parse(text) ?? {}).filter((key) => key !== "default");
  const named = keys
    .map((key) => JSON.stringify(key))
    .map((key, i) => `const v${i} = data[${key}]; export { v${i} as ${key} };`);
  return `const data = JSON.parse(${JSON.stringify(text)}); export default data; ${named.join(" ")}`;
}

export function load(file: string, context: HookContext, next: Next<Loaded>): Loaded | Promise<Loaded> {
  if (plugInQueryOf(file) === undefined) return next(file, context);
  if (/\.json\?/i.test(file) && context.importAttributes?.type === undefined)
    return asModule(file, jsonModule(readSource(file)));
  if (!IS_TYPESCRIPT.test(file)) return next(file, context);
  return asModule(
    file,
    parsing(file, () => stripTypes(readSource(file))),
  );
}
