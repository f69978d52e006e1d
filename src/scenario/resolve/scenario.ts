import { LIMITS } from "../../results/limits.ts";
import type { OwnMetric, Policy, Scenario, SideSetup } from "../../results/scenario.ts";
import { findWord, fold, grouped, quote } from "../../results/spelling.ts";
import { type Entry, entriesOf, keysOf, type Mapping, type Node, textOf, without } from "../document.ts";
import { GAME, TOP } from "../keys.ts";
import { parseCount } from "../numbers.ts";
import type { Layers } from "../paths.ts";
import { type Claim, readChecks } from "./checks.ts";
import { readDecks } from "./decks.ts";
import { FleetReader, readTags } from "./fleets.ts";
import { readCounters, readHouseRule, readTables } from "./house-rules.ts";
import { readOwnDecisions } from "./own-decisions.ts";
import { readOwnFields } from "./own-fields.ts";
import { readFormulas, readPhases, readProcedures } from "./own-game.ts";
import { Policies } from "./policies.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readGameFields, readInteger, readYesNo } from "./values.ts";
import { readVictory } from "./victory.ts";
import { readZones } from "./zones.ts";

/** What a file says about how it is to be run, apart from what is fought. */
export interface Settings {
  battles: number;
  seed: number;
  swapSides: boolean;
  checks: Claim[];
}

export interface Identity {
  /** For a scenario that gives none. */
  name: string;
  ruleset: Scenario["ruleset"];
  /** The tags of the scenario as written, which stay known when a variant takes them off a ship. */
  tags: readonly string[];
}

const DEFAULT_BATTLES = 100_000;

export function readScenario(
  reader: Reader,
  layers: Layers,
  identity: Identity,
): { scenario: Scenario; settings: Settings; spare: Policy[] } {
  const { document } = layers;
  const { spec } = reader.game;
  const top = readTop(reader, document);
  reader.params = reader.bindings(top.params, "params");
  const game = spec.hasPhases
    ? {
        rolls: readFormulas(reader, document, "rolls"),
        values: readFormulas(reader, document, "values"),
        procedures: readProcedures(reader, document),
      }
    : undefined;
  // The blank game's only parameters are those of its map.
  const parameters = Object.keys(spec.rules);
  const written: Written = reader.fields(top.rules, "rules", [...(game ? [] : parameters), "dice"]);
  const rules: Written = game ? reader.fields(top.map, "map", [...parameters, "kind"]) : written;
  if (game && fold(textOf(rules.kind) ?? "") !== (identity.ruleset.map ?? ""))
    reader.complain(
      (rules.kind ?? document).at,
      "A variant or a path can't change the kind of map, or add or remove one.",
    );
  const rulesAt = (game ? top.map : top.rules) ?? document;
  const rolls = game?.rolls.map(({ name }) => name) ?? ["default"];
  const dice = Object.entries(reader.fields(written.dice, "rules.dice", [...rolls, ...Object.keys(spec.rolls)]));
  reader.own = {
    fields: readOwnFields(reader, document),
    decisions: readOwnDecisions(reader, document),
    zones: readZones(reader, top.zones),
    turn: game ? readPhases(reader, top.turn) : [],
  };
  const victory = readVictory(reader, document);
  const policies = new Policies(reader, layers);
  const sides = new FleetReader(reader, layers, policies).sides();
  const swapSides = readYesNo(reader, top.swapSides, "swapSides");
  if (swapSides) sides.reverse();
  const spare = policies.spare();
  const tags = [
    ...identity.tags,
    ...readTags(reader, top.tags),
    ...sides.flatMap((side) => side.ships.flatMap((ship) => ship.tags)),
  ];
  const scenario: Scenario = {
    name: reader.text(top.name, "a name") ?? identity.name,
    ...(top.about && { about: reader.text(top.about, "text") }),
    ruleset: identity.ruleset,
    maxTurns: readInteger(reader, top.maxTurns, "maxTurns", 1, LIMITS.turns) ?? spec.maxTurns,
    series: readInteger(reader, top.series, "series", 1, LIMITS.series) ?? 1,
    rules: readGameFields(reader, spec.rules, rules, rulesAt.at, game ? '"map"' : '"rules"'),
    dice: dice.map(([roll, node]) => reader.expressions({ roll, dice: "" }, { dice: node })),
    params: reader.params,
    tags: [...new Set(tags.map(fold))].sort(),
    sides: sides as [SideSetup, SideSetup],
    policies: policies.inUse(),
    counters: readCounters(reader, document),
    tables: readTables(reader, document),
    houseRules: reader.entries(top.houseRules, "houseRules").map((entry) => readHouseRule(reader, entry)),
    metrics: reader.entries(top.metrics, "metrics").map((entry) => readMetric(reader, entry)),
    ...unlessEmpty({ ...reader.own, decks: readDecks(reader, document), ...game }),
    ...(victory && { victory }),
  };
  if (/\b\d*d66\b/i.test(JSON.stringify(scenario, (key, value) => (key === "about" ? undefined : value))))
    scenario.d66 = "tens and units";
  if (scenario.maxTurns === undefined && top.maxTurns === undefined)
    reader.complain(document.at, `The rule set "${spec.id}" declares no "maxTurns", so the scenario must give one.`);
  reader.remember(scenario, "sides", top.sides ?? document);
  reader.remember(scenario.rules, "name", rulesAt);
  reader.remember(scenario, "turn", top.turn ?? top.ruleset ?? document);
  for (const variant of reader.entries(top.variants, "variants"))
    reader.entries(variant.value, `the variant "${variant.key}"`);
  const settings = {
    battles: readCount(reader, top.battles, "battles", 1, LIMITS.battles) ?? DEFAULT_BATTLES,
    seed: readCount(reader, top.seed, "seed", 0, Number.MAX_SAFE_INTEGER) ?? 1,
    swapSides,
    checks: readChecks(reader, top.checks, keysOf(top.variants)),
  };
  return { scenario, settings, spare };
}

type Written = Partial<Record<string, Node>>;

function readTop(reader: Reader, document: Mapping): Partial<Record<keyof typeof TOP | keyof typeof GAME, Node>> {
  if (reader.game.spec.hasPhases) return reader.fields(document, "the scenario", keyNames({ ...TOP, ...GAME }));
  const misplaced = entriesOf(document).filter(({ key }) => findWord(key, keyNames(GAME)));
  for (const { key, at } of misplaced)
    reader.complain(at, `"${key}" is for a game of your own, with "ruleset: blank".`);
  return reader.fields(
    misplaced.reduce((rest, { key }) => without(rest, key), document),
    "the scenario",
    keyNames(TOP),
  );
}

/** A scenario that uses none of these resolves as it did before they came, so what was stored of it still matches. */
function unlessEmpty<Lists extends Record<string, unknown[]>>(lists: Lists): Partial<Lists> {
  return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)) as Partial<Lists>;
}

function readCount(
  reader: Reader,
  node: Node | undefined,
  name: string,
  least: number,
  most: number,
): number | undefined {
  const text = reader.text(node, `a number for ${name}`);
  if (node === undefined || text === undefined) return undefined;
  if (/params\./i.test(text)) return readInteger(reader, node, name, least, LIMITS.wholeNumber);
  const count = parseCount(text);
  if (count !== undefined && count >= least && count <= most) return count;
  return reader.complain(
    node.at,
    `"${name}" is limited to whole numbers from ${least} to ${grouped(most)}, but found ${quote(text)}.`,
  );
}

function readMetric(reader: Reader, entry: Entry): OwnMetric {
  const { key, at, value } = entry;
  const written = value.kind === "map" ? reader.fields(value, `the metric "${key}"`, ["of", "given"]) : { of: value };
  if (written.of === undefined) reader.complain(at, `The metric "${key}" needs an "of".`);
  return reader.expressions<OwnMetric>(reader.named(entry, { of: "0" }), written);
}

/** Every tag written anywhere in a tree: on ships and classes, and in variants and `sets`. */
export function tagsIn(node: Node | undefined): string[] {
  if (node?.kind === "list") return node.items.flatMap(tagsIn);
  return entriesOf(node).flatMap(({ key, value }) => {
    if (!/(^|\.)tags$/.test(fold(key))) return tagsIn(value);
    const items = value.kind === "list" ? value.items.map(textOf) : (textOf(value)?.split(/[,;]/) ?? []);
    return items.flatMap((tag) => tag?.trim() || []);
  });
}
