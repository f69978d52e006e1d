// Module hooks for a plug-in in TypeScript. They are apart from the others, as the stripper is slow to load.
import { existsSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import {
  asModule,
  type HookContext,
  isCommonJs,
  type Loaded,
  type Next,
  parsing,
  plugInQueryOf,
  type Resolved,
  readSource,
} from "./modules.ts";
import { stripTypes } from "./strip-types.ts";
import { aliasedUrls } from "./tsconfig-paths.ts";

export const url: string = import.meta.url;

const IS_TYPESCRIPT = /^file:[^?]*\.[cm]?ts(\?|$)/i;

/** As a bundler would, takes `guns` or `guns.js` for `guns.ts`, and a folder for its index. */
function fileMeantBy(url: string): string | undefined {
  const candidates = [
    url.replace(/\.([cm]?)js$/, ".$1ts"),
    url,
    ...[".ts", ".js", ".json", "/index.ts", "/index.js"].map((ending) => url.replace(/\/$/, "") + ending),
  ];
  return candidates.find((file) => existsSync(new URL(file)) && statSync(new URL(file)).isFile());
}

/** Where an import from a TypeScript file is looked for before Node is asked. */
function placesOf(specifier: string, importer: string): string[] {
  if (/^\.\.?(\/|$)/.test(specifier)) return [new URL(specifier, importer).href];
  return /^(\w+:|broadside-sim)/.test(specifier) || isBuiltin(specifier) ? [] : aliasedUrls(specifier, importer);
}

export function resolve(specifier: string, context: HookContext, next: Next<Resolved>): Resolved | Promise<Resolved> {
  const { parentURL = "" } = context;
  if (plugInQueryOf(parentURL) === undefined) return next(specifier, context);
  const places = IS_TYPESCRIPT.test(parentURL) ? placesOf(specifier, parentURL) : [];
  // Node's error has the URL that it looked for, such as that of a package's file with no ending.
  const tryEndings = (error: { url?: string }): Resolved | Promise<Resolved> => {
    const file = error.url?.startsWith("file:") && fileMeantBy(error.url);
    if (!file) throw error;
    return next(file, context);
  };
  try {
    const resolved = next(places.map(fileMeantBy).find(Boolean) ?? specifier, context);
    return resolved instanceof Promise ? resolved.catch(tryEndings) : resolved;
  } catch (error) {
    return tryEndings(error as object);
  }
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
  const source = parsing(file, () => stripTypes(readSource(file)));
  if (/\.cts\?/i.test(file) && isCommonJs(source)) return { format: "commonjs", source, shortCircuit: true };
  return asModule(file, source);
}
