// Loads a game's code. Workers need this and no more of the scenario reader.
import { register } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Game, gameOf } from "../engine/contract/rule-set.ts";
import { messageOf, ProductError } from "../results/problems.ts";
import { quote } from "../results/spelling.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { PACKAGE_ROOT } from "./files/bundled.ts";

const isBuilt = import.meta.url.endsWith(".js");
let isRedirected = false;

/** Sends a plug-in's imports of this package to this very copy, so that it works with no install beside it. */
function redirectImports(): void {
  if (isRedirected) return;
  isRedirected = true;
  const url = pathToFileURL(resolve(PACKAGE_ROOT, isBuilt ? "dist/ruleset.js" : "src/ruleset.ts")).href;
  // A plug-in is a module even in a folder whose package.json doesn't say so.
  const hook = `export async function resolve(name, context, next) {
    const found = await next(name === "broadside-sim/ruleset" ? ${JSON.stringify(url)} : name, context);
    const isModule = /\\.[jt]s\\?.*plugin=/.test(found.url) || (/\\.ts$/.test(found.url) && !found.url.includes("/node_modules/"));
    return isModule ? { ...found, format: "module" } : found;
  }`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

export async function importPlugin(url: string): Promise<Game> {
  const name = decodeURIComponent(new URL(url).pathname.split("/").at(-1) as string);
  let exported: Record<string, unknown>;
  try {
    if (/ts$/i.test(name) && isBuilt) (await import("tsx/esm/api")).register();
    redirectImports();
    exported = await import(url);
  } catch (error) {
    throw new ProductError(`The plug-in ${quote(name)} failed to load: ${messageOf(error)}`);
  }
  const game = [exported.default, ...Object.values(exported)].map(gameOf).find(Boolean);
  if (game === undefined)
    throw new ProductError(`The plug-in ${quote(name)} must export the result of defineRuleSet as its default.`);
  return game;
}

/** The game that a job names. */
export async function loadGame(id: string, plugin: string | undefined): Promise<Game> {
  return plugin === undefined
    ? (gameOf((await (BUILT_IN[id] as () => Promise<{ default: unknown }>)()).default) as Game)
    : importPlugin(plugin);
}
