// What the forms need to know beside the scenario's own text: its game's vocabulary, and all that the text is laid over.
import { hasDestinations } from "../../../engine/contract/own-vocabulary.ts";
import { type ShapeData, wordSetOf } from "../../../engine/contract/shapes.ts";
import { Edge, type FieldSpecs } from "../../../engine/contract/spec.ts";
import type { Log } from "../../../engine/log.ts";
import { Simulation } from "../../../engine/simulation.ts";
import { type BattleState, setUpOf } from "../../../player/state.ts";
import { LIMITS } from "../../../results/limits.ts";
import { InputError, type Position } from "../../../results/problems.ts";
import { findWord } from "../../../results/spelling.ts";
import { child, entriesOf, keysOf, type Mapping, mapping, type Node, textOf } from "../../../scenario/document.ts";
import { Gatherer } from "../../../scenario/files/read.ts";
import { Sheets } from "../../../scenario/files/sheets.ts";
import { ShipKeys } from "../../../scenario/files/ship-keys.ts";
import { Workbook } from "../../../scenario/files/workbook.ts";
import type { Files } from "../../../scenario/host.ts";
import { CLASS, ORDERS, POLICY, SIDE, TOP } from "../../../scenario/keys.ts";
import { loadScenario } from "../../../scenario/load.ts";
import type { Arm, Source } from "../../../scenario/source.ts";
import type { CallContext } from "../../engine/context.ts";
import { pathKey, SHEET_KEYS } from "../model/layers.ts";
import { oneOf } from "../model/shapes.ts";
import { type Path, type Tree, toTree } from "../yaml/tree.ts";
import { type Menus, menusOf } from "./menus.ts";

export interface FieldInfo {
  name: string;
  about: string;
  shape: ShapeData;
  /** Its default. */
  usual?: Tree;
  /** Whether a roster shows it without being asked. */
  isCommon?: boolean;
}

export interface PartInfo {
  list: string;
  one: string;
  about: string;
  needsName: boolean;
  fields: FieldInfo[];
}

export interface Description {
  title: string;
  hasPhases: boolean;
  /** The key under which the game's parameters are written. */
  home: "rules" | "map";
  parameters: FieldInfo[];
  /** What each roll throws, under `rules.dice`. */
  dice: FieldInfo[];
  scenario: FieldInfo[];
  side: FieldInfo[];
  /** The game's fields, the scenario's own, and those of every game. */
  ship: FieldInfo[];
  parts: PartInfo[];
  lookAhead: FieldInfo;
  /** What the includes and sheets hold, and where each value is written, by `pathKey`. */
  under: Tree;
  origins: Map<string, Position>;
  /** The game's own classes and policies. */
  builtIns: Tree;
  /** Absent while the scenario has a mistake. */
  compiled?: { menus: Menus; setUp: BattleState | undefined };
}

const TEXT: ShapeData = { kind: "text" };
const whole = (min: number, max: number): ShapeData => ({ kind: "integer", min, max });
const optional = (of: ShapeData): ShapeData => ({ kind: "optional", of });

export function treeOf(node: Node): Tree {
  if (node.kind === "scalar") return node.text ?? (node.indent === undefined ? null : "");
  if (node.kind === "list") return node.items.map(treeOf);
  return new Map(entriesOf(node).map(({ key, value }) => [key, treeOf(value)]));
}

function infoOf(specs: FieldSpecs = {}, areCommon = false): FieldInfo[] {
  return Object.entries(specs).map(([name, spec]) => ({
    name,
    about: spec.about,
    shape: spec.type.shape,
    usual: spec.default === undefined ? undefined : toTree(spec.default),
    isCommon: areCommon || spec.weigh,
  }));
}

/** Of a file's own keys, only those that name sheets. */
function sheetsIn(node: Mapping): Mapping {
  const namesSheet = textOf(child(node, "from")) !== undefined;
  const kept = entriesOf(node).flatMap((entry) => {
    if (namesSheet && findWord(entry.key, SHEET_KEYS)) return [entry];
    const value = entry.value.kind === "map" ? sheetsIn(entry.value) : undefined;
    return value?.entries.size ? [{ ...entry, value }] : [];
  });
  return mapping(kept, node.at);
}

/** The scenario as it would be if its own file only named its includes and sheets. */
function gatherUnder(files: Files, main: string, { game, layers }: Source): Mapping {
  const sheets = new Sheets(files, new ShipKeys(game.spec, layers.document), Workbook);
  return new Gatherer(files, (own) => sheets.expand(own.at.file === main ? sheetsIn(own) : own, [])).file(main);
}

function originsIn(node: Node, path: Path = []): [string, Position][] {
  return entriesOf(node).flatMap(({ key, at, value }): [string, Position][] => [
    [pathKey([...path, key]), value.kind === "scalar" ? value.at : at],
    ...originsIn(value, [...path, key]),
  ]);
}

function shipFields(source: Source): FieldInfo[] {
  const { game } = source;
  const fields = [...infoOf(game.spec.ship.fields), ...infoOf(source.ownFields(), true)];
  const point: ShapeData = { kind: "list", of: whole(-LIMITS.coordinate, LIMITS.coordinate), min: 2, max: 2 };
  const edges = wordSetOf(Edge).words.filter((edge) => edge !== "none");
  const place = oneOf([...edges, ...keysOf(child(source.layers.document, "zones"))]);
  const destination: ShapeData = { kind: "either", members: { place, point } };
  const ofEveryGame: FieldInfo[] = [
    { name: "cost", about: CLASS.cost, shape: whole(0, LIMITS.wholeNumber), isCommon: true },
    { name: "arrives", about: ORDERS.arrives, shape: optional(TEXT) },
    ...(hasDestinations(game)
      ? [{ name: "destination", about: ORDERS.destination, shape: optional(destination) }]
      : []),
    { name: "tags", about: CLASS.tags, shape: { kind: "list", of: TEXT, min: 0, max: 1000 } },
    { name: "about", about: CLASS.about, shape: TEXT },
  ];
  const taken = fields.map(({ name }) => name);
  return [...fields, ...ofEveryGame.filter(({ name }) => !findWord(name, taken))];
}

/** The first battle's deployment, with the ships that arrive later where they will enter. */
function deployment({ game }: Source, { scenario, settings }: Arm): BattleState | undefined {
  if (game.code.display?.map === undefined) return undefined;
  const present = structuredClone(scenario);
  for (const ship of present.sides.flatMap(({ ships }) => ships)) delete ship.arrives;
  for (const rule of present.houseRules) rule.enabled = false;
  const simulation = new Simulation(game, present, { logged: true });
  simulation.activate(settings.seed);
  simulation.loop.reset(0, 1);
  try {
    simulation.loop.open();
  } catch {
    // The fight reports it, and the forms must stay open for it to be mended.
    return undefined;
  }
  return setUpOf({ events: (game.battle.log as Log).story(), scenario: present });
}

function compile(source: Source): Description["compiled"] {
  let arm: Arm;
  try {
    arm = source.resolve();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  return { setUp: deployment(source, arm), menus: menusOf(source.game, arm.scenario) };
}

export async function describeScenario({ host, main }: CallContext): Promise<Description> {
  const opened = host();
  const source = await loadScenario(opened, main);
  const { spec } = source.game;
  const under = gatherUnder(opened.files, main, source);
  const rolls = Object.entries(spec.rolls).filter(
    ([, { inputs }]) => !inputs?.some(({ role }) => /dice|sides/.test(role)),
  );
  const usualDice = { name: "default", about: "The game's usual dice.", shape: TEXT, usual: spec.usualDice };
  return {
    title: spec.title,
    hasPhases: spec.hasPhases ?? false,
    home: spec.hasPhases ? "map" : "rules",
    parameters: infoOf(spec.rules),
    dice: spec.hasPhases
      ? []
      : [usualDice, ...rolls.map(([name, { about, dice }]) => ({ name, about, shape: TEXT, usual: dice }))],
    scenario: [
      { name: "maxTurns", about: "The turn limit.", shape: whole(1, LIMITS.turns), usual: `${spec.maxTurns}` },
      { name: "battles", about: "How many battles to fight.", shape: whole(1, LIMITS.battles), usual: "100000" },
      { name: "seed", about: "Which dice to roll.", shape: whole(0, Number.MAX_SAFE_INTEGER), usual: "1" },
      { name: "series", about: TOP.series, shape: whole(1, LIMITS.series), usual: "1" },
    ],
    side: [
      { name: "onEscape", about: SIDE.onEscape, shape: oneOf(["win", "draw", "loss"]), usual: spec.onEscape },
      { name: "onTurnLimit", about: SIDE.onTurnLimit, shape: oneOf(["win", "draw"]), usual: "draw" },
      ...infoOf(spec.side?.fields),
    ],
    ship: shipFields(source),
    parts: Object.entries(spec.parts ?? {}).map(([list, { one, about, needsName = false, fields }]) => ({
      list,
      one,
      about,
      needsName,
      fields: infoOf(fields),
    })),
    lookAhead: { name: "lookAhead", about: POLICY.lookAhead, shape: whole(0, LIMITS.rollouts), usual: "0" },
    under: treeOf(under),
    origins: new Map(originsIn(under)),
    builtIns: treeOf(source.layers.builtIns),
    compiled: compile(source),
  };
}
