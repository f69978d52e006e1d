import { DRAW } from "../../results/tally.ts";
import type { Program } from "../compile/program.ts";
import type { Game, Procedure } from "../contract/rule-set.ts";
import { type Shape, type ShapeData, WORDS_PROTOTYPE, wordSetOf } from "../contract/shapes.ts";
import { Fate } from "../contract/spec.ts";
import { outsideCallerOf } from "../faults.ts";
import { entitySpecs } from "../state/entities.ts";
import type { Entity } from "../state/entity.ts";
import { Breach, isWhole, show } from "./breach.ts";
import type { Patches } from "./patches.ts";
import type { UndeclaredProperties } from "./undeclared.ts";

/** What the engine gives each kind of entity, of which rule code may know. */
const GIVEN: Record<string, readonly string[]> = {
  battle: ["turn", "maxTurns", "number", "series", "ships", "sides", "winner", "log", "over"],
  ship: ["index", "name", "side", "enemies", "fate", "fighting", "cost", "pairs", "start"],
  side: ["index", "name", "ships", "enemy", "fighting", "start"],
  pair: [],
};
const GIVEN_TO_PARTS = ["index", "name", "ship", "start"];
const BATTLE_METHODS = [
  "isOver",
  "recordDamage",
  "setFate",
  "amendFate",
  "checkProgress",
  "goesOn",
  "arrivesLater",
  "destinationOf",
];

/** Watches the fields and state of one scenario's entities. */
export class StateWatch {
  private readonly kinds = new Map<unknown, string>();
  /** Values that their types don't allow. Each may yet be put right, as when a half is rounded on the next line. */
  private readonly wrong = new Map<object, Breach>();
  private readonly game: Game;
  private readonly patches: Patches;
  private readonly generated: string;
  /** Rule code's latest assignment to what decides whether the battle is over. */
  private ending: Error | undefined;
  private isTracing = false;

  constructor(game: Game, { build }: Program, patches: Patches, undeclared: UndeclaredProperties) {
    this.game = game;
    this.patches = patches;
    this.generated = build.source;
    const { sides, ships, pairs } = build.fleets;
    const lists = Object.keys(game.spec.parts ?? {});
    const groups: Record<string, Entity[]> = { battle: [game.battle], side: sides, ship: ships, pair: pairs };
    for (const [kind, { fields = {}, state = {} }] of Object.entries(entitySpecs(game.spec))) {
      const owner = game.spec.parts?.[kind]?.one ?? kind;
      const declared = Object.entries({ ...fields, ...state });
      const names = [
        ...declared.map(([name]) => name),
        ...(GIVEN[kind] ?? GIVEN_TO_PARTS),
        ...(kind === "ship" ? lists : kind === "battle" ? BATTLE_METHODS : []),
      ];
      for (const entity of groups[kind] ?? ships.flatMap((ship) => ship[kind] as Entity[])) {
        this.kinds.set(entity, kind);
        for (const [name, { type }] of declared) this.watchValue(entity, name, `${owner}.${name}`, type.shape);
        undeclared.watch(entity, () => [owner, names]);
        undeclared.watch(entity.start as object, () => [`${owner}.start`, Object.keys(fields)]);
      }
    }
    undeclared.watch(game.rules, () => ["rules", Object.keys(game.spec.rules)]);
    undeclared.watch(WORDS_PROTOTYPE, (words) => {
      const set = wordSetOf(words as Shape);
      // Rule code usually calls the words for "fate" `Fate`.
      return [set.name.replace(/(?:^|\s)(.)/g, (_, initial) => initial.toUpperCase()), set.words];
    });
    for (const ship of ships) for (const name of ["fate", "fighting"]) this.watchEnding(ship, name);
    this.watchEnding(game.battle, "over");
  }

  /** `"ship"`, `"side"` or the name of a list of parts, if the value is one. */
  kindOf(value: unknown): string | undefined {
    return this.kinds.get(value);
  }

  /** What a value should have been, unless its shape allows it. */
  expected(shape: ShapeData, value: unknown): string | undefined {
    switch (shape.kind) {
      case "integer":
        return isWhole(value) ? undefined : "a whole number";
      case "word":
        return isWhole(value) ? undefined : `the number of a word (${shape.set.words.join(", ")})`;
      case "optional":
        return value === null || value === undefined ? undefined : this.expected(shape.of, value);
      case "ship":
      case "side":
      case "part": {
        const kind = shape.kind === "part" ? shape.list : shape.kind;
        const what = `a ${this.game.spec.parts?.[kind]?.one ?? kind}`;
        return value === null || this.kindOf(value) === kind ? undefined : what;
      }
      default:
        return undefined;
    }
  }

  /** Finds the line of a function that gave a wrong answer, by calling it again and stopping it at its first read. */
  trace(call: () => unknown): Error | undefined {
    this.isTracing = true;
    try {
      call();
    } catch (error) {
      return error as Error;
    } finally {
      this.isTracing = false;
    }
    return undefined;
  }

  /** The first value that is still wrong. */
  firstWrong(): Breach | undefined {
    return this.wrong.values().next().value;
  }

  /** Call between turns. */
  check(): void {
    const wrong = this.firstWrong();
    if (wrong !== undefined) throw wrong;
    const { ships, sides, over, outcome } = this.game.battle;
    const isInStep =
      ships.every(({ fighting, fate }) => fighting === (fate === Fate.fighting)) &&
      sides.every((side) => side.fighting === side.ships.filter(({ fighting }) => fighting).length);
    if (!isInStep)
      throw new Breach("A ship's fate and fighting can't be assigned. Call battle.setFate(ship, fate).", this.ending);
    if (over && outcome > DRAW)
      throw new Breach(
        "battle.over can't be assigned. End a battle by giving a side's ships their fates.",
        this.ending,
      );
  }

  private intercept(entity: Entity, name: string, onWrite: (value: unknown, setter: Procedure) => void): void {
    let held = entity[name];
    const get = (): unknown => {
      if (this.isTracing) throw new Error();
      return held;
    };
    const set = (value: unknown): void => {
      if (!Object.is(value, held)) onWrite(value, set);
      held = value;
    };
    this.patches.define(entity, name, { enumerable: true, get, set });
  }

  private watchValue(entity: Entity, name: string, label: string, shape: ShapeData): void {
    const slot = {};
    // Rule code may take 1 for yes, but a house rule or a policy that reads it would take it for no.
    const mustBeBoolean = shape.kind === "yesNo" && this.generated.includes(`.${name} === true`);
    this.intercept(entity, name, (value) => {
      const expected = mustBeBoolean && value && value !== true ? "true or false" : this.expected(shape, value);
      if (expected === undefined) this.wrong.delete(slot);
      else if (!this.wrong.has(slot))
        this.wrong.set(slot, new Breach(`${label} is set to ${show(value)}, but must be ${expected}.`));
    });
  }

  private watchEnding(entity: Entity, name: string): void {
    this.intercept(entity, name, (_, setter) => {
      this.ending = outsideCallerOf(setter) ?? this.ending;
    });
  }
}
