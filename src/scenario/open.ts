import { basename, extname } from "node:path";
import type { Game } from "../engine/contract/rule-set.ts";
import { InputError } from "../results/problems.ts";
import { fold, nearest, quote } from "../results/spelling.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { child, entriesOf, fromData, type Mapping, textOf } from "./document.ts";
import { Gatherer, locate, withSheets } from "./files/read.ts";
import { parseYaml } from "./files/yaml.ts";
import type { Override } from "./paths.ts";
import { findRuleSet } from "./rule-sets.ts";
import { Source, setPath } from "./source.ts";

/** A file's path, a bundled scenario's name, or a scenario as plain data. */
export type ScenarioInput = string | Readonly<Record<string, unknown>>;

function gather(input: ScenarioInput): { document: Mapping; name: string } {
  if (typeof input !== "string")
    return { document: new Gatherer().tree(fromData(input, { file: "scenario" })), name: "Scenario" };
  const file = locate(input);
  return { document: new Gatherer().file(file), name: basename(file, extname(file)) };
}

/** Opens a scenario for a game that is already loaded, whatever its `ruleset` says. */
export function openFor(game: Game, input: ScenarioInput): Source {
  const { document, name } = gather(input);
  return new Source(document, name, { game, ruleset: { id: game.spec.id } });
}

export async function openScenario(input: ScenarioInput): Promise<Source> {
  const { document, name } = gather(input);
  const node = child(document, "ruleset");
  const written = textOf(node);
  if (node !== undefined && written !== undefined)
    return new Source(document, name, await findRuleSet(written, node.at));
  const misspelt = node
    ? undefined
    : entriesOf(document).find(({ key }) => fold(key) !== "rules" && nearest(key, ["ruleset"]));
  const message = misspelt
    ? `Unknown key ${quote(misspelt.key)}. Did you mean "ruleset"?`
    : `A scenario needs a "ruleset". Choose from: ${Object.keys(BUILT_IN).join(", ")}.`;
  throw new InputError([{ ...(misspelt ?? node ?? document).at, message }]);
}

/** Paths and their values: a map, or texts such as `rules.startRange=cannon`, whose values are read as YAML. */
export type Settings = readonly string[] | Readonly<Record<string, unknown>>;

export function readOverrides(settings: Settings = []): Override[] {
  if (!Array.isArray(settings))
    return Object.entries(settings).map(([path, value]) => setPath(path, value, `set ${path}`));
  const overrides: Override[] = [];
  for (const text of settings as string[]) {
    const at = { file: `--set ${text}` };
    const [, path, written] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (path === undefined || written === undefined)
      throw new InputError([{ ...at, message: 'Expected path=value, as in "rules.startRange=cannon".' }]);
    const value = /^\s*[[{"']/.test(written) ? parseYaml(written, at.file, false) : fromData(written.trim(), at);
    overrides.push({ path, value: withSheets(value, fold(path).split(".")), at });
  }
  return overrides;
}
