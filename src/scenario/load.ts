import type { Game } from "../engine/contract/rule-set.ts";
import { InputError } from "../results/problems.ts";
import { fold, nearest, quote } from "../results/spelling.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { child, entriesOf, fromData, type Mapping, textOf } from "./document.ts";
import { fileName, Gatherer, locate, withSheets } from "./files/read.ts";
import { parseYaml } from "./files/yaml.ts";
import type { Files, ScenarioHost } from "./host.ts";
import type { Override } from "./paths.ts";
import { findRuleSet } from "./rule-sets.ts";
import { type RuleSetSource, Source, setPath } from "./source.ts";

/** A file's path, a bundled scenario's name, or a scenario as plain data. */
export type ScenarioInput = string | Readonly<Record<string, unknown>>;

/** A scenario that keeps its files at hand, since a setting may name a sheet. */
export class LoadedSource extends Source {
  private readonly files: Files;

  constructor(files: Files, document: Mapping, name: string, ruleSet: RuleSetSource) {
    super(document, name, ruleSet);
    this.files = files;
  }

  overrides(settings?: Settings): Override[] {
    return parseSettings(this.files, settings);
  }
}

function gather(files: Files, input: ScenarioInput): { document: Mapping; name: string } {
  if (typeof input !== "string")
    return { document: new Gatherer(files).tree(fromData(input, { file: "scenario" })), name: "Scenario" };
  const file = locate(files, input);
  return { document: new Gatherer(files).file(file), name: fileName(file).replace(/(?<=.)\.[^.]*$/, "") };
}

/** Reads a scenario for a game that is already loaded, whatever its `ruleset` says. */
export function loadFor(files: Files, game: Game, input: ScenarioInput): LoadedSource {
  const { document, name } = gather(files, input);
  return new LoadedSource(files, document, name, { game, ruleset: { id: game.spec.id } });
}

export async function loadScenario(host: ScenarioHost, input: ScenarioInput): Promise<LoadedSource> {
  const { document, name } = gather(host.files, input);
  const node = child(document, "ruleset");
  const written = textOf(node);
  if (node !== undefined && written !== undefined)
    return new LoadedSource(host.files, document, name, await findRuleSet(host, written, node.at));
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

export function parseSettings(files: Files, settings: Settings = []): Override[] {
  if (!Array.isArray(settings))
    return Object.entries(settings).map(([path, value]) => setPath(path, value, `set ${path}`));
  const overrides: Override[] = [];
  for (const text of settings as string[]) {
    const at = { file: `--set ${text}` };
    const [, path, written] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (path === undefined || written === undefined)
      throw new InputError([{ ...at, message: 'Expected path=value, as in "rules.startRange=cannon".' }]);
    const value = /^\s*[[{"']/.test(written) ? parseYaml(written, at.file, false) : fromData(written.trim(), at);
    overrides.push({ path, value: withSheets(files, value, fold(path).split(".")), at });
  }
  return overrides;
}
