import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { register } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Game, gameOf } from "../engine/contract/rule-set.ts";
import { InputError, messageOf, type Position, ProductError } from "../results/problems.ts";
import { findWord, quote, unknown } from "../results/spelling.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { PACKAGE_ROOT } from "./files/bundled.ts";
import { besideFile, readText } from "./files/read.ts";
import type { RuleSetSource } from "./source.ts";

const IS_MODULE = /\.[cm]?[jt]s$/i;
const isBuilt = import.meta.url.endsWith(".js");
let isRedirected = false;

/** Sends a plug-in's imports of this package to this very copy, so that it works with no install beside it. */
function redirectImports(): void {
  if (isRedirected) return;
  isRedirected = true;
  const url = pathToFileURL(resolve(PACKAGE_ROOT, isBuilt ? "dist/ruleset.js" : "src/ruleset.ts")).href;
  const hook = `export const resolve = (name, context, next) => next(name === "broadside-sim/ruleset" ? ${JSON.stringify(url)} : name, context);
    export const load = (url, context, next) => next(url, /[?&]plugin=/.test(url) && /\\.js\\?/.test(url) ? { ...context, format: "module" } : context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

async function importPlugin(url: string): Promise<Game> {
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

/** A built-in id, or the path of a plug-in. Only a path that ends in .js or .ts ever runs code. */
export async function findRuleSet(written: string, at?: Position): Promise<RuleSetSource> {
  const id = findWord(written, Object.keys(BUILT_IN));
  if (id !== undefined) return { game: await loadGame(id, undefined), ruleset: { id } };
  if (!IS_MODULE.test(written))
    throw new InputError([{ ...at, message: unknown("rule set", written, Object.keys(BUILT_IN)) }]);
  const file = besideFile(written, at);
  if (!existsSync(file))
    throw new InputError([{ ...at, message: `Can't find the plug-in ${quote(written)}: there is no such file.` }]);
  const hash = createHash("sha256").update(readText(file, at)).digest("hex");
  const plugin = `${pathToFileURL(resolve(file)).href}?plugin=${hash.slice(0, 12)}`;
  const game = await importPlugin(plugin);
  return { game, ruleset: { id: game.spec.id, hash }, plugin };
}
