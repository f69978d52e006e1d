import { evaluate } from "../../expr/runtime.ts";
import { type ShapeData, typeOf } from "../contract/shapes.ts";
import type { EntitySpec, FieldSpecs, StateSpec, VocabularySpec } from "../contract/spec.ts";
import { BattleState } from "./battle.ts";
import type { Entity } from "./entity.ts";

export interface Entities {
  battle: BattleState & Entity;
  rules: Entity;
  /** Makes a ship, a side, a pair or a member of a list of parts. */
  make: Record<string, () => Entity>;
  /** Puts every entity back to the start of a battle. State that carries over is reset only if `fresh`. */
  reset: (fresh: boolean) => void;
}

const SET_BY_SCENARIO = ["maxTurns", "series", "ships", "sides", "pairs", "log", "onFate", "winner"];
// A name that starts with $ is one that no game can declare.
const OWNER = { index: "0", name: '""', policy: "0", streamsAt: "0", countsAt: "0", countersAt: "0" };
const SHIP = {
  fighting: "true",
  fate: "0",
  side: "null",
  enemies: "null",
  pairs: "null",
  cost: "0",
  sideCountsAt: "0",
  $arrivesLater: "false",
  ...OWNER,
};
const SIDE = {
  fighting: "0",
  ships: "null",
  enemy: "null",
  outcomeOnEscape: "0",
  winsOnTurnLimit: "false",
  $lastFate: "0",
  ...OWNER,
};
const PART = { index: "0", name: '""', isNamed: "false", ship: "null" };

/** Each kind of entity, by the name that facts and setters use for it. */
export function entitySpecs(spec: VocabularySpec): Record<string, EntitySpec> {
  return { battle: spec.battle ?? {}, side: spec.side ?? {}, ship: spec.ship, pair: spec.pair ?? {}, ...spec.parts };
}

/** The fields that a battle can change. */
export function singleFields({ fields = {} }: EntitySpec): string[] {
  return Object.keys(fields).filter((name) => typeOf((fields[name] as FieldSpecs[string]).type.shape) !== undefined);
}

function blank(shape: ShapeData): string {
  return shape.kind === "yesNo" ? "false" : typeOf(shape) === undefined ? "null" : "0";
}

function startOf({ type, start }: StateSpec): string {
  return start === undefined ? blank(type.shape) : JSON.stringify(start);
}

function blanks(fields: FieldSpecs = {}): [string, string][] {
  return Object.entries(fields).map(([name, { type }]) => [name, blank(type.shape)]);
}

function classSource(entity: EntitySpec, core: Record<string, string>, parent = ""): string {
  const state = Object.entries(entity.state ?? {}).map(([name, spec]): [string, string] => [name, startOf(spec)]);
  const start = `{ ${blanks(entity.fields).map((pair) => pair.join(": "))} }`;
  const slots = [...blanks(entity.fields), ...state, ...Object.entries(core), ["start", start]];
  const taken = new Set<string>(parent === "" ? [] : [...Object.keys(new BattleState()), ...SET_BY_SCENARIO]);
  for (const [name = ""] of slots) {
    if (taken.has(name)) throw new TypeError(`The name "${name}" is declared twice, or belongs to the engine.`);
    taken.add(name);
  }
  const stores = slots.map(([name, value]) => `this.${name} = ${value};`).join(" ");
  return `class ${parent && `extends ${parent}`} { constructor() { ${parent && "super();"} ${stores} } }`;
}

function resetSource(entity: EntitySpec | undefined, it: string): string {
  const fields = singleFields(entity ?? {}).map((name) => `${it}.${name} = ${it}.start.${name};`);
  const state = Object.entries(entity?.state ?? {}).map(
    ([name, spec]) => `${spec.carries ? "if (fresh) " : ""}${it}.${name} = ${startOf(spec)};`,
  );
  return [...fields, ...state].join("\n");
}

const each = (it: string, list: string, body: string): string =>
  body === "" ? "" : `for (let i = 0, all = ${list}; i < all.length; i++) { const ${it} = all[i];\n${body} }`;

/**
 * Generates a class for each kind of entity, once for a rule set. Every instance then has one fixed layout, so
 * `ship.hull` in rule code is a single load.
 */
export function generateEntities(spec: VocabularySpec): Entities {
  const parts = Object.entries(spec.parts ?? {});
  const classes = [
    ["ship", classSource(spec.ship, { ...SHIP, ...Object.fromEntries(parts.map(([list]) => [list, "null"])) })],
    ["side", classSource(spec.side ?? {}, SIDE)],
    ["pair", classSource(spec.pair ?? {}, {})],
    ...parts.map(([list, part]) => [list, classSource(part, PART)]),
  ];
  const resetParts = parts.map(([list, part]) => each("part", `ship.${list}`, resetSource(part, "part"))).join("\n");
  return evaluate(
    `const battle = new (${classSource(spec.battle ?? {}, {}, "BattleState")})();
    ${classes.map(([kind, source]) => `const Class_${kind} = ${source};`).join("\n")}
    function reset(fresh) {
      ${resetSource(spec.battle, "battle")}
      ${each("side", "battle.sides", `side.fighting = side.ships.length; side.$lastFate = 0; ${resetSource(spec.side, "side")}`)}
      ${each("ship", "battle.ships", `ship.fighting = true; ship.fate = 0; ${resetSource(spec.ship, "ship")} ${resetParts}`)}
      ${each("pair", "battle.pairs", resetSource(spec.pair, "pair"))}
    }
    const make = { ${classes.map(([kind]) => `${kind}: () => new Class_${kind}()`)} };
    return { battle, rules: new (class Rules {})(), make, reset };`,
    { BattleState },
  );
}

/**
 * Copies values onto an object, and leaves alone those that are already there. V8 takes a property that was only ever
 * set once for a constant, and so specialises a whole turn for the one scenario that a thread usually fights.
 */
export function assignChanged(target: object, values: object): void {
  for (const [name, value] of Object.entries(values)) {
    if (!(name in target)) Object.defineProperty(target, name, { value, writable: true, enumerable: true });
    else if ((target as Entity)[name] !== value) (target as Entity)[name] = value;
  }
}
