import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError, type Position } from "../results/problems.ts";
import { findWord, quote, unknown } from "../results/spelling.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { besideFile, readText } from "./files/read.ts";
import { importPlugin, loadGame } from "./games.ts";
import type { RuleSetSource } from "./source.ts";

const IS_MODULE = /\.[cm]?[jt]s$/i;

/** A built-in id, or the path of a plug-in. Only a path that ends in .js or .ts ever runs code. */
export async function findRuleSet(written: string, at?: Position): Promise<RuleSetSource> {
  const id = findWord(written, Object.keys(BUILT_IN));
  if (id !== undefined) return { game: await loadGame(id, undefined), ruleset: { id } };
  if (!IS_MODULE.test(written))
    throw new InputError([{ ...at, message: unknown("rule set", written, Object.keys(BUILT_IN)) }]);
  const file = besideFile(written, at);
  if (!existsSync(file))
    throw new InputError([{ ...at, message: `Can't find the plug-in ${quote(written)}: there is no such file.` }]);
  const { createHash } = await import("node:crypto");
  const hash = createHash("sha256").update(readText(file, at)).digest("hex");
  const plugin = `${pathToFileURL(resolve(file)).href}?plugin=${hash.slice(0, 12)}`;
  const game = await importPlugin(plugin);
  return { game, ruleset: { id: game.spec.id, hash }, plugin };
}
