import { InputError, type Position } from "../results/problems.ts";
import { gameKey } from "../results/scenario.ts";
import { findWord, quote, unknown } from "../results/spelling.ts";
import { BLANK_MAPS, BUILT_IN } from "../rulesets/index.ts";
import { child, isBlank, type Node, textOf } from "./document.ts";
import { besideFile, readText } from "./files/read.ts";
import type { ScenarioHost } from "./host.ts";
import type { RuleSetSource } from "./source.ts";

const IS_MODULE = /\.[cm]?[jt]s$/i;

/** Where no code may run. */
export class PlugInRefused extends InputError {}

export async function sha256(text: string): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function mapKind(map: Node): string {
  const kinds = Object.keys(BLANK_MAPS);
  const node = child(map, "kind");
  const kind = findWord(textOf(node) ?? "", kinds);
  if (kind !== undefined) return kind;
  const message =
    node === undefined
      ? `A map needs a "kind": ${kinds.join(" or ")}.`
      : unknown("kind of map", textOf(node) ?? "", kinds);
  throw new InputError([{ ...(node ?? map).at, message }]);
}

/** A built-in id, or the path of a plug-in. `map` is the scenario's. Only a path that ends in .js or .ts ever runs code. */
export async function findRuleSet(
  { files, games }: ScenarioHost,
  written: string,
  at?: Position,
  map?: Node,
): Promise<RuleSetSource> {
  const id = findWord(written, Object.keys(BUILT_IN));
  if (id === "blank" && map !== undefined && !isBlank(map)) {
    const ruleset = { id, map: mapKind(map) };
    return { game: await games.load(gameKey(ruleset), undefined), ruleset };
  }
  if (id !== undefined) return { game: await games.load(id, undefined), ruleset: { id } };
  if (!IS_MODULE.test(written))
    throw new InputError([{ ...at, message: unknown("rule set", written, Object.keys(BUILT_IN)) }]);
  if (games.urlOf === undefined) {
    const message = `${quote(written)} is a plug-in, which is a program. The workbench runs no code from a scenario, so that one from a stranger is safe to open. Fight it with the broadside command instead.`;
    throw new PlugInRefused([{ ...at, message }]);
  }
  const file = besideFile(files, written, at);
  if (files.stat(file) === undefined)
    throw new InputError([{ ...at, message: `Can't find the plug-in ${quote(written)}: there is no such file.` }]);
  const hash = await sha256(readText(files, file, at));
  const plugin = await games.urlOf(file, hash);
  const game = await games.load(written, plugin);
  return { game, ruleset: { id: game.spec.id, hash }, plugin };
}
