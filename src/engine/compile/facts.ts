import { numberCode } from "../../expr/names.ts";
import { type Meaning, Names } from "../../expr/scope.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { INTEGER, type Type, YES_NO } from "../../expr/types.ts";
import type { Counter } from "../../results/scenario.ts";
import { findWord, unknown } from "../../results/spelling.ts";
import { type ShapeData, typeOf } from "../contract/shapes.ts";
import { Fate } from "../contract/spec.ts";
import type { Layout } from "../count/layout.ts";
import { entitySpecs } from "../state/entities.ts";
import type { Build } from "./build.ts";

/** What every ship has, whatever its game. `broadside rules` lists these too. */
export const COMMON_SHIP_FACTS: Readonly<Record<string, string>> = {
  fate: "fighting, sunk, captured, struck, derelict or escaped. A house rule may set it.",
  fighting: "Whether it is still in the battle.",
  side: "Its side, as in self.side == Pirates.",
  "start.<field>": "A field as the scenario wrote it.",
  "has(tag)": "Whether it has this tag.",
  cost: "Its cost in points, or 0.",
  damageTaken: "All that it has lost in this battle.",
  damageDealt: "All that it has made enemies lose in this battle.",
};

export function bounded(code: string, min: number | null, max: number | null): string {
  const raised = min === null ? code : `Math.max(${code}, ${numberCode(min)})`;
  return max === null ? raised : `Math.min(${raised}, ${numberCode(max)})`;
}

/** Holds a value within its shape's bounds. */
export function boundedBy(code: string, shape: ShapeData): string {
  return shape.kind === "integer" ? bounded(code, shape.min, shape.max) : code;
}

/** What expressions can read and assign of ships, sides, parts, pairs and the battle. */
export class Facts {
  /** The sides' names, and `draw` for a battle with no winner. */
  readonly sideType: Type;
  private readonly shipType: Type;
  private readonly build: Build;
  private readonly layout: Layout;

  constructor(build: Build, layout: Layout) {
    const { sides, ships } = build.fleets;
    const names = (owners: { name: string }[]): string[] => owners.map(({ name }) => name);
    const nobody = { none: "draw", nobody: "draw" };
    this.build = build;
    this.layout = layout;
    this.sideType = {
      kind: "word",
      set: { name: "side", words: [...names(sides), "draw"], first: 0, ordered: false, aliases: nobody },
    };
    this.shipType = {
      kind: "word",
      set: { name: "ship", words: ["none", ...names(ships)], first: -1, ordered: false },
    };
  }

  /** `hasSelf` says whether `$s` is in reach, which gives a ship the facts that it shares with `self`. */
  ship(code: string, hasSelf: boolean): Meaning {
    const members = new Names();
    const other = code === "$s" ? "$t" : code;
    if (hasSelf) this.declared(members, "pair", `$s.pairs[${other}.index]`, `$s, ${other}`, hasSelf);
    this.counters(members, "side", `${code}.side`);
    this.declared(members, "ship", code, code, hasSelf);
    this.counters(members, "ship", code);
    for (const list of Object.keys(this.build.game.spec.parts ?? {})) {
      members.add(list, () => ({ fleet: { list: `${code}.${list}`, item: (part) => this.part(list, part, hasSelf) } }));
    }
    const count = (column: number): string => `counts[${code}.countsAt + ${column}]`;
    const taken = `(${this.layout.tracks.map((_, track) => count(this.layout.ship.taken + track)).join(" + ")})`;
    members
      .add("fate", () => ({
        value: { code: `${code}.fate`, type: typeOf(Fate.shape) as Type },
        assign: (
          fate,
        ) => `if (${fate} === 0 && !${code}.fighting) fail("a ship that is out can't be brought back", ${this.build.site()});
          battle.setFate(${code}, ${fate});`,
      }))
      .add("fighting", () => ({ value: { code: `${code}.fighting`, type: YES_NO } }))
      .add("side", () => this.side(`${code}.side`, hasSelf))
      .add("cost", () => ({ value: { code: `${code}.cost`, type: INTEGER } }))
      .add("damageTaken", () => ({ value: { code: taken, type: INTEGER } }))
      .add("damageDealt", () => ({ value: { code: count(this.layout.ship.dealt), type: INTEGER } }))
      .add("has", () => ({ ask: (tag, at) => `(numbers[${this.tagColumn(tag, at)} + ${code}.index] === 1)` }));
    return { value: { code: `${code}.index`, type: this.shipType }, members };
  }

  side(code: string, hasSelf: boolean): Meaning {
    const members = new Names();
    this.declared(members, "side", code, code, hasSelf);
    this.counters(members, "side", code);
    const { fleet } = this.fleet(`${code}.ships`, hasSelf, false);
    members
      .add("ships", () => ({ fleet }))
      .add("enemy", () => this.side(`${code}.enemy`, hasSelf))
      .add("fighting", () => ({ value: { code: `${code}.fighting`, type: INTEGER } }));
    return { value: { code: `${code}.index`, type: this.sideType }, members, fleet };
  }

  fleet(list: string, hasSelf: boolean, onlyFighting: boolean): Meaning {
    const only = onlyFighting ? (ship: string): string => `${ship}.fighting` : undefined;
    return { fleet: { list, item: (ship) => this.ship(ship, hasSelf), only } };
  }

  part(list: string, code: string, hasSelf: boolean): Meaning {
    const members = new Names().add("ship", () => this.ship(`${code}.ship`, hasSelf));
    this.declared(members, list, code, code, hasSelf);
    return { members: members.add("named", () => ({ value: { code: `${code}.isNamed`, type: YES_NO } })) };
  }

  /** The meaning of a value of some shape. Undefined for those that expressions can't read. */
  shaped(shape: ShapeData, code: string, hasSelf: boolean): ((at: number) => Meaning) | undefined {
    const type = typeOf(shape);
    // V8 compares with true in one step, but takes several to test for truth. A fact is a call, and is left alone.
    const isStoredYesNo = type?.kind === "yesNo" && !code.endsWith(")");
    if (type !== undefined) return () => ({ value: { code: isStoredYesNo ? `(${code} === true)` : code, type } });
    if (shape.kind === "ship") return () => this.ship(code, hasSelf);
    if (shape.kind === "side") return () => this.side(code, hasSelf);
    if (shape.kind === "part") return () => this.part(shape.list, code, hasSelf);
    if (shape.kind !== "optional" || !["ship", "side", "part"].includes(shape.of.kind)) return undefined;
    return (at) => {
      const meaning = this.shaped(shape.of, `present(${code}, ${this.build.site(at)})`, hasSelf)?.(at) as Meaning;
      const index = `(${code}?.index ?? ${shape.of.kind === "ship" ? -1 : 2})`;
      return { ...meaning, value: meaning.value && { ...meaning.value, code: index } };
    };
  }

  /** Adds the fields, state and facts that the rule set declares for one kind of entity. */
  declared(names: Names, kind: string, object: string, owners: string, hasSelf: boolean): void {
    const { spec, code } = this.build.game;
    const { fields = {}, state = {} } = entitySpecs(spec)[kind] ?? {};
    const add = (name: string, shape: ShapeData, read: string, writable: boolean | undefined): void => {
      const mean = this.shaped(shape, read, hasSelf);
      const setter = code.setters?.[kind]?.[name];
      const assign = (value: string): string => {
        if (setter === undefined) return `${read} = ${boundedBy(value, shape)};`;
        return `${this.build.procedure(setter)}(${[owners, `+${value}`, "$by"].filter(Boolean).join(", ")});`;
      };
      if (mean !== undefined) names.add(name, (at) => ({ ...mean(at), ...((setter || writable) && { assign }) }));
    };
    for (const [name, { type, writable }] of Object.entries(fields))
      add(name, type.shape, `${object}.${name}`, writable);
    for (const [name, { type, writable, hidden }] of Object.entries(state)) {
      if (!hidden) add(name, type.shape, `${object}.${name}`, writable);
    }
    for (const [name, { type, read }] of Object.entries(code.facts?.[kind] ?? {})) {
      add(name, type.shape, `${this.build.procedure(read)}(${owners})`, false);
    }
    if (Object.keys(fields).length === 0) return;
    names.add("start", () => {
      const members = new Names();
      for (const [name, { type }] of Object.entries(fields)) {
        const mean = this.shaped(type.shape, `${object}.start.${name}`, hasSelf);
        if (mean !== undefined) members.add(name, mean);
      }
      return { members };
    });
  }

  counters(names: Names, per: Counter["per"], owner: string): void {
    const own = this.build.scenario.counters.filter((counter) => counter.per === per);
    for (const [slot, { name, min, max }] of own.entries()) {
      const code = `counters[${per === "battle" ? slot : `${owner}.countersAt + ${slot}`}]`;
      names.add(name, () => ({
        value: { code, type: INTEGER },
        assign: (value) => `${code} = ${bounded(value, min, max)};`,
      }));
    }
  }

  private tagColumn(word: string, at: number): number {
    const { tags, sides } = this.build.scenario;
    const tag = findWord(word, tags);
    if (tag === undefined) {
      const advice = 'If no ship has it yet, list it under "tags" at the top of the scenario.';
      throw new ExpressionError(`${unknown("tag", word, tags)} ${advice}`, at);
    }
    const ships = sides.flatMap((side) => side.ships);
    return this.build.store(`tag ${tag}`, () => ships.map((ship) => Number(findWord(tag, ship.tags) !== undefined)));
  }
}
