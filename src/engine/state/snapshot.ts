// A battle between turns, as flat integers. Rule state, dice and tallies are kept apart, because a rollout needs only the
// first two put back.
import { joinKeys, restoreStreams, savedStreamsSize, saveStreams } from "../../dice/streams.ts";
import { LIMITS } from "../../results/limits.ts";
import type { Program } from "../compile/program.ts";
import type { ShapeData } from "../contract/shapes.ts";
import type { EntitySpec } from "../contract/spec.ts";
import { entitySpecs, singleFields } from "./entities.ts";
import * as memory from "./memory.ts";

const { counts, linesTaken } = memory;

/** Code for somewhere that holds a value, and what kind of value that is. */
type Variable = [code: string, shape: ShapeData];

const NUMBER: ShapeData = { kind: "integer", min: 0, max: 0 };
const FLAG: ShapeData = { kind: "yesNo" };

/** What the engine itself changes in each kind of entity. */
const ENGINE_STATE: Record<string, Record<string, ShapeData>> = {
  battle: { turn: NUMBER, number: NUMBER, over: FLAG, outcome: NUMBER, ending: NUMBER, newFate: NUMBER },
  side: { fighting: NUMBER, policy: NUMBER, $lastFate: NUMBER },
  ship: { fighting: FLAG, fate: NUMBER, policy: NUMBER },
};

/** The fields and state that a battle can change in one kind of entity. */
export function changingState(entity: EntitySpec): [name: string, shape: ShapeData][] {
  const fields = Object.entries(entity.fields ?? {}).filter(([name]) => singleFields(entity).includes(name));
  return [...fields, ...Object.entries(entity.state ?? {})].map(([name, { type }]) => [name, type.shape]);
}

/** A ship, a side or a part is saved as its number, and none as −1. */
function encoded(code: string, shape: ShapeData): string {
  if (shape.kind === "yesNo") return `${code} ? 1 : 0`;
  if (shape.kind === "optional") return encoded(code, shape.of);
  if (shape.kind === "ship" || shape.kind === "side") return `${code} === null ? -1 : ${code}.index`;
  if (shape.kind !== "part") return code;
  return `${code} === null ? -1 : ${code}.ship.index * ${LIMITS.partsOnShip} + ${code}.index`;
}

function decoded(word: string, shape: ShapeData): string {
  if (shape.kind === "yesNo") return `${word} === 1`;
  if (shape.kind === "optional") return decoded(word, shape.of);
  if (shape.kind === "ship" || shape.kind === "side") return `${word} < 0 ? null : battle.${shape.kind}s[${word}]`;
  if (shape.kind !== "part") return word;
  const perShip = LIMITS.partsOnShip;
  return `${word} < 0 ? null : battle.ships[(${word} / ${perShip}) | 0].${shape.list}[${word} % ${perShip}]`;
}

/** Writes the code that visits everything that rules can read, and counts the integers that it takes. */
function ruleStateCode(
  { build, layout, counters, recentSize }: Program,
  visit: (variable: Variable, word: string) => string,
): { code: string; size: number } {
  const { fleets, game } = build;
  const specs = entitySpecs(game.spec);
  let size = 0;
  const block = (times: number, variables: Variable[]): string => {
    size += times * variables.length;
    const steps = variables.map((variable, i) => visit(variable, `saved[(at + ${i}) | 0]`));
    return steps.length === 0 ? "" : `${steps.join("\n")}\nat = (at + ${steps.length}) | 0;`;
  };
  const entity = (kind: string, it: string, times: number): string => {
    const state = [...Object.entries(ENGINE_STATE[kind] ?? {}), ...changingState(specs[kind] as EntitySpec)];
    return block(
      times,
      state.map(([name, shape]) => [`${it}.${name}`, shape]),
    );
  };
  const each = (it: string, list: string, body: string): string => body && `for (const ${it} of ${list}) {\n${body} }`;
  const array = (name: string, length: number): string =>
    length === 0 ? "" : `for (let i = 0; i < ${length}; i++) { ${block(length, [[`${name}[i]`, NUMBER]])} }`;

  const parts = Object.keys(game.spec.parts ?? {}).map((list) => {
    const total = fleets.ships.reduce((sum, ship) => sum + (ship[list] as unknown[]).length, 0);
    return each("part", `ship.${list}`, entity(list, "part", total));
  });
  // Damage is a tally, but expressions can read it, so it is rule state too.
  const damage = Array.from(
    { length: layout.ship.total },
    (_, i): Variable => [`counts[ship.countsAt + ${i}]`, NUMBER],
  );
  const ship = [entity("ship", "ship", fleets.ships.length), block(fleets.ships.length, damage), ...parts];
  const steps = [
    entity("battle", "battle", 1),
    each("side", "battle.sides", entity("side", "side", fleets.sides.length)),
    each("ship", "battle.ships", ship.join("\n")),
    each("pair", "battle.pairs", entity("pair", "pair", fleets.pairs.length)),
    array("counters", counters.size),
    array("recentRolls", recentSize),
  ];
  return { code: `let at = 0;\n${steps.join("\n")}`, size };
}

function copyStart(from: Int32Array, to: Int32Array): void {
  for (let i = 0; i < to.length; i++) to[i] = from[i] as number;
}

/** Room for one moment of a scenario's battle, with the generated code that fills it and puts it back. */
export class Snapshot {
  private readonly state: Int32Array;
  private readonly lists: { live: Int32Array; saved: Int32Array }[];
  private readonly streams: Int32Array;
  private readonly counts: Int32Array;
  private readonly linesTaken: Uint8Array;
  private readonly saveState: (saved: Int32Array) => unknown;
  private readonly restoreState: (saved: Int32Array) => unknown;

  constructor(program: Program) {
    const { build, layout, streamKeys, lineLabels } = program;
    const saving = ruleStateCode(program, ([code, shape], word) => `${word} = ${encoded(code, shape)};`);
    const restoring = ruleStateCode(program, ([code, shape], word) => `${code} = ${decoded(word, shape)};`);
    this.saveState = build.link(["saved"], saving.code);
    this.restoreState = build.link(["saved"], restoring.code);
    const inUse = build.game.code.listsInUse?.(build.fleets.rules);
    this.state = new Int32Array(saving.size);
    this.lists = Object.entries(build.game.lists).map(([name, live]) => ({
      live,
      saved: new Int32Array(Math.min(inUse?.[name] ?? live.length, live.length)),
    }));
    this.streams = new Int32Array(savedStreamsSize(streamKeys.length));
    this.counts = new Int32Array(layout.size);
    this.linesTaken = new Uint8Array(lineLabels.length);
  }

  save(): void {
    this.saveState(this.state);
    for (const { live, saved } of this.lists) copyStart(live, saved);
    saveStreams(this.streams);
    for (const column of this.counts.keys()) this.counts[column] = counts[column] as number;
    for (const line of this.linesTaken.keys()) this.linesTaken[line] = linesTaken[line] as number;
  }

  /** Puts back all that decides how the battle goes on. */
  restorePlay(): void {
    this.restoreState(this.state);
    for (const { live, saved } of this.lists) live.set(saved);
    restoreStreams(this.streams);
  }

  /** A hash of the saved rule state, without the dice. Each `salt` gives another. */
  digest(salt: number): number {
    let hash = salt;
    for (const word of this.state) hash = joinKeys(hash, word);
    for (const { saved } of this.lists) for (const word of saved) hash = joinKeys(hash, word);
    return hash;
  }

  /** Puts back what only metrics and warnings read. */
  restoreTallies(): void {
    for (const column of this.counts.keys()) counts[column] = this.counts[column] as number;
    for (const line of this.linesTaken.keys()) linesTaken[line] = this.linesTaken[line] as number;
  }
}
