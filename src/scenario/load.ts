import type { Game } from "../engine/contract/rule-set.ts";
import { InputError } from "../results/problems.ts";
import { fold, nearest, quote } from "../results/spelling.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { child, entriesOf, fromData, type Mapping, merge, type Node, textOf, without } from "./document.ts";
import { fileName, Gatherer, locate } from "./files/read.ts";
import { Sheets, sheetsNamedIn, WORKBOOK_NAME } from "./files/sheets.ts";
import { ShipKeys } from "./files/ship-keys.ts";
import type { Workbook } from "./files/workbook.ts";
import { parseYaml } from "./files/yaml.ts";
import type { Files, ScenarioHost } from "./host.ts";
import type { Override } from "./paths.ts";
import { findRuleSet, mapKind } from "./rule-sets.ts";
import { type RuleSetSource, Source, setPath } from "./source.ts";

/** A file's path, a bundled scenario's name, or a scenario as plain data. */
export type ScenarioInput = string | Readonly<Record<string, unknown>>;

/** Paths and their values: a map, or texts such as `rules.startRange=cannon`, whose values are read as YAML. */
export type Settings = readonly string[] | Readonly<Record<string, unknown>>;

/** A scenario that keeps its sheets at hand, since a setting may name one. */
export class LoadedSource extends Source {
  private readonly sheets: Sheets;

  constructor(sheets: Sheets, document: Mapping, name: string, ruleSet: RuleSetSource) {
    super(document, name, ruleSet);
    this.sheets = sheets;
  }

  overrides(settings?: Settings): Override[] {
    return parseSettings(settings).map((one) => ({ ...one, value: this.sheets.expand(one.value, [one.path]) }));
  }
}

/** A scenario whose sheets are not yet read, since what their headings mean depends on its game and its fields. */
class Outline {
  readonly document: Mapping;
  readonly sheetNames: string[] = [];
  private readonly files: Files;
  private readonly input: ScenarioInput;

  constructor(files: Files, input: ScenarioInput) {
    this.files = files;
    this.input = typeof input === "string" ? locate(files, input) : input;
    this.document = this.gather((own) => {
      for (const name of sheetsNamedIn(own)) this.sheetNames.push(name);
      return own;
    });
  }

  withSheets(ruleSet: RuleSetSource, workbookClass: typeof Workbook | undefined): LoadedSource {
    const sheets = new Sheets(this.files, new ShipKeys(ruleSet.game.spec, this.document), workbookClass);
    const document = this.sheetNames.length === 0 ? this.document : this.gather((own) => sheets.expand(own, []));
    const name = typeof this.input === "string" ? fileName(this.input).replace(/(?<=.)\.[^.]*$/, "") : "Scenario";
    return new LoadedSource(sheets, document, name, ruleSet);
  }

  private gather(expand: (own: Mapping) => Node): Mapping {
    const { input } = this;
    const gatherer = new Gatherer(this.files, expand);
    return withExample(
      typeof input === "string" ? gatherer.file(input) : gatherer.tree(fromData(input, { file: "scenario" })),
    );
  }
}

/** A game's file may hold sides to try it with. They give way to any that are written elsewhere. */
export function withExample(document: Mapping): Mapping {
  const example = child(document, "example");
  if (example === undefined || fold(textOf(child(document, "ruleset")) ?? "") !== "blank") return document;
  if (example.kind !== "map")
    throw new InputError([{ ...example.at, message: 'Expected "example" as a map, with "sides" in it.' }]);
  const rest = without(document, "example");
  const hasFleets = entriesOf(child(document, "sides")).filter(({ value }) => child(value, "ships")).length >= 2;
  return hasFleets || child(document, "sides", "from") ? rest : (merge(example, rest) as Mapping);
}

/** Reads a scenario for a game that is already loaded, whatever its `ruleset` says. */
export function loadFor(files: Files, game: Game, input: ScenarioInput, workbookClass: typeof Workbook): LoadedSource {
  const outline = new Outline(files, input);
  const map = game.code.movement && child(outline.document, "map");
  return outline.withSheets({ game, ruleset: { id: game.spec.id, ...(map && { map: mapKind(map) }) } }, workbookClass);
}

/** `settings` are those that will be given to `overrides`, which can't wait for the reader of workbooks to load. */
export async function loadScenario(
  host: ScenarioHost,
  input: ScenarioInput,
  settings?: Settings,
): Promise<LoadedSource> {
  const outline = new Outline(host.files, input);
  const ruleSet = await ruleSetOf(host, outline.document);
  const namesWorkbook = WORKBOOK_NAME.test([...outline.sheetNames, ...textsOf(settings)].join("\n"));
  return outline.withSheets(ruleSet, namesWorkbook ? (await import("./files/workbook.ts")).Workbook : undefined);
}

function textsOf(settings: Settings = []): string[] {
  return Array.isArray(settings) ? settings : sheetsNamedIn(fromData(settings, { file: "set" }));
}

function ruleSetOf(host: ScenarioHost, document: Mapping): Promise<RuleSetSource> {
  const node = child(document, "ruleset");
  const written = textOf(node);
  if (node !== undefined && written !== undefined) return findRuleSet(host, written, node.at, child(document, "map"));
  const misspelt = node
    ? undefined
    : entriesOf(document).find(({ key }) => fold(key) !== "rules" && nearest(key, ["ruleset"]));
  const message = misspelt
    ? `Unknown key ${quote(misspelt.key)}. Did you mean "ruleset"?`
    : `A scenario needs a "ruleset". Choose from: ${Object.keys(BUILT_IN).join(", ")}.`;
  throw new InputError([{ ...(misspelt ?? node ?? document).at, message }]);
}

/** Any sheets that they name are left unread. */
export function parseSettings(settings: Settings = []): Override[] {
  if (!Array.isArray(settings))
    return Object.entries(settings).map(([path, value]) => setPath(path, value, `set ${path}`));
  const overrides: Override[] = [];
  for (const text of settings as string[]) {
    const at = { file: `--set ${text}` };
    const [, path, written] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (path === undefined || written === undefined)
      throw new InputError([{ ...at, message: 'Expected path=value, as in "rules.startRange=cannon".' }]);
    const value = /^\s*[[{"']/.test(written) ? parseYaml(written, at.file, false) : fromData(written.trim(), at);
    overrides.push({ path, value, at });
  }
  return overrides;
}
