// Module hooks that let a plug-in work in any folder: with no install beside it, and whatever package.json says.
import {
  asModule,
  type HookContext,
  isCommonJs,
  type Loaded,
  type Next,
  plugInQueryOf,
  type Resolved,
  readSource,
  STRICT,
} from "./modules.ts";

export const url: string = import.meta.url;

const RULE_SET_URL = new URL(url.endsWith(".ts") ? "../../ruleset.ts" : "ruleset.js", url).href;
const OWN_FOLDER = new URL(".", RULE_SET_URL).href;

/** Hands a module's query on to the files that it imports, so that each copy of a plug-in is whole and apart. */
export function resolve(specifier: string, context: HookContext, next: Next<Resolved>): Resolved | Promise<Resolved> {
  const { parentURL = "" } = context;
  const plugInQuery = plugInQueryOf(parentURL) ?? "";
  const ownQuery = new RegExp(`[?&]${STRICT}$`).test(parentURL) ? `?${STRICT}` : "";
  if (specifier === "broadside-sim/ruleset") return { url: RULE_SET_URL + ownQuery, shortCircuit: true };
  const withQuery = (found: Resolved): Resolved => {
    const isLibrary = found.url.includes("/node_modules/") && !specifier.startsWith(".");
    const query = found.url.startsWith(OWN_FOLDER) ? ownQuery : isLibrary ? "" : plugInQuery;
    return /^file:[^?#]*$/.test(found.url) ? { ...found, url: found.url + query } : found;
  };
  const resolved = next(specifier, context);
  return resolved instanceof Promise ? resolved.then(withQuery) : withQuery(resolved);
}

export function load(file: string, context: HookContext, next: Next<Loaded>): Loaded | Promise<Loaded> {
  if (!/\.m?js\?/i.test(file) || plugInQueryOf(file) === undefined) return next(file, context);
  const source = readSource(file);
  // `npm init` writes "type": "commonjs", under which Node would refuse the imports of a .js file.
  return isCommonJs(source) ? next(file, context) : asModule(file, source);
}
