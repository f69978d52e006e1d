import { findWord } from "../../../results/spelling.ts";
import { readText } from "../../../scenario/files/read.ts";
import { parseYaml } from "../../../scenario/files/yaml.ts";
import { loadScenario } from "../../../scenario/load.ts";
import type { CallContext } from "../../engine/context.ts";
import { type Branches, entriesOf, textOf } from "../yaml/tree.ts";
import { treeOf } from "./description.ts";

export interface Recipe {
  name: string;
  about: string;
  /** Its house rules and what they declare, by top-level key. */
  keys: Branches;
}

const HEADING = ["name", "about", "include", "ruleset"];
const PORTABLE = ["params", "fields", "counters", "tables", "decks", "houseRules"];

/** The cookbook's house rules for this game, but for those that need fleets or policies of their own. */
export async function recipes({ host, main }: CallContext): Promise<Recipe[]> {
  const opened = host();
  const { game } = await loadScenario(opened, main);
  const found: Recipe[] = [];
  for (const path of opened.files.bundled().values()) {
    if (!path.includes("/cookbook/")) continue;
    const tree = treeOf(parseYaml(readText(opened.files, path), path));
    const keys = new Map(entriesOf(tree).filter(([key]) => !findWord(key, HEADING)));
    if (!keys.has("houseRules") || [...keys.keys()].some((key) => !findWord(key, PORTABLE))) continue;
    if ((await loadScenario(opened, path)).game === game)
      found.push({ name: textOf(tree, "name") ?? path, about: textOf(tree, "about") ?? "", keys });
  }
  return found;
}
