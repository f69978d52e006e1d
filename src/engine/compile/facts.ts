import { type Code, type Meaning, mentions, Names } from "../../expr/scope.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { INTEGER, type Type, YES_NO } from "../../expr/types.ts";
import { findWord, unknown } from "../../results/spelling.ts";
import { isAdded } from "../contract/own-vocabulary.ts";
import { type ShapeData, typeOf } from "../contract/shapes.ts";
import { Edge, Fate } from "../contract/spec.ts";
import type { Layout } from "../count/layout.ts";
import { entitySpecs } from "../state/entities.ts";
import { boundedBy } from "./bounds.ts";
import type { Build } from "./build.ts";
import { OwnState } from "./own-state.ts";
import { exitOf, zoneTest } from "./zones.ts";

/** What every ship has, whatever its game. `broadside rules` lists these too. */
export const COMMON_SHIP_FACTS: Readonly<Record<string, string>> = {
  fate: "fighting, sunk, captured, struck, derelict, escaped, or waiting to arrive. A house rule may set it.",
  fighting: "Whether it is still in the battle.",
  side: "Its side, as in self.side == Pirates.",
  "start.<field>": "A field as the scenario wrote it.",
  "has(tag)": "Whether it has this tag.",
  cost: "Its cost in points, or 0.",
  damageTaken: "All that it has lost in this battle.",
  damageDealt: "All that it has made enemies lose in this battle.",
};

/** As `COMMON_SHIP_FACTS`, but a game's or a scenario's own name hides one of these. */
export const YIELDING_SHIP_FACTS: Readonly<Record<string, string>> = {
  exit: "The edge by which it escaped: N, E, S, W or none.",
  "in(zone)": "Whether it is in one of the scenario's zones. A ship that has left is where it left.",
};

/** A group of names in two layers. Any name in `names` hides one in `later`, where those added since a release go. */
export interface Layered {
  names: Names;
  later: Names;
}

export function layered(): Layered {
  const later = new Names();
  return { names: new Names(later), later };
}

/** What expressions can read and assign of ships, sides, parts, pairs and the battle. */
export class Facts {
  /** The sides' names, and `draw` for a battle with no winner. */
  readonly sideType: Type;
  readonly shipType: Type;
  readonly own: OwnState;
  /** Set while `victory.points` is compiled, which can't read itself. */
  isCountingPoints = false;
  private readonly build: Build;
  private readonly layout: Layout;
  private readonly owners = new Map<string, Meaning>();

  constructor(build: Build, layout: Layout) {
    const { sides, ships } = build.fleets;
    const names = (owners: { name: string }[]): string[] => owners.map(({ name }) => name);
    const nobody = { none: "draw", nobody: "draw" };
    this.build = build;
    this.layout = layout;
    this.own = new OwnState(build);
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
    return this.once("ship", code, hasSelf, () => this.makeShip(code, hasSelf));
  }

  side(code: string, hasSelf: boolean): Meaning {
    return this.once("side", code, hasSelf, () => this.makeSide(code, hasSelf));
  }

  /** An owner has a name for every fact and counter, which is too many to list at each mention of it. */
  private once(kind: string, code: string, hasSelf: boolean, make: () => Meaning): Meaning {
    const key = `${kind} ${hasSelf} ${this.build.isInBuiltIn} ${code}`;
    const meaning = this.owners.get(key) ?? make();
    this.owners.set(key, meaning);
    return meaning;
  }

  private makeShip(code: string, hasSelf: boolean): Meaning {
    const group = layered();
    const { names: members, later } = group;
    const other = code === "$s" ? "$t" : code;
    later
      .add("start", () => ({ members: this.own.starts(code) }))
      .add("exit", () => ({ value: { code: exitOf(this.build, code), type: typeOf(Edge.shape) as Type } }))
      .add("in", () => ({ ask: (zone, at) => zoneTest(this.build, code, zone, at) }));
    if (hasSelf) this.declared(group, "pair", `$s.pairs[${other}.index]`, `$s, ${other}`, hasSelf);
    this.own.addCounters(members, "side", `${code}.side`);
    this.declared(group, "ship", code, code, hasSelf);
    this.own.addCounters(members, "ship", code);
    this.own.addFields(members, code);
    for (const list of Object.keys(this.build.game.spec.parts ?? {})) {
      members.add(list, () => ({ fleet: { list: `${code}.${list}`, item: (part) => this.part(list, part, hasSelf) } }));
    }
    const count = (column: number): string => `counts[${code}.countsAt + ${column}]`;
    const taken = `(${this.layout.tracks.map((_, track) => count(this.layout.ship.taken + track)).join(" + ") || 0})`;
    members
      .add("fate", () => ({
        value: { code: `${code}.fate`, type: typeOf(Fate.shape) as Type },
        assign: (fate) => this.fateAssignment(code, fate),
      }))
      .add("fighting", () => ({ value: { code: `${code}.fighting`, type: YES_NO } }))
      .add("side", () => this.side(`${code}.side`, hasSelf))
      .add("cost", () => ({ value: { code: `${code}.cost`, type: INTEGER } }))
      .add("damageTaken", () => ({ value: { code: taken, type: INTEGER } }))
      .add("damageDealt", () => ({ value: { code: count(this.layout.ship.dealt), type: INTEGER } }))
      .add("has", () => ({ ask: (tag, at) => `(numbers[${this.tagColumn(tag, at)} + ${code}.index] === 1)` }));
    return { value: { code: `${code}.index`, type: this.shipType }, members, owner: { kind: "ship", code } };
  }

  /** The ship or side whose index is in a variable. Its facts can be read only if that is not `none`. */
  held(value: Code, hasSelf: boolean, at: number): Meaning {
    const kind = value.type === this.shipType ? "ship" : "side";
    return { ...this[kind](`present(battle.${kind}s[${value.code}], ${this.build.site(at)})`, hasSelf), value };
  }

  /** For an `ask` that may find no ship: code for whether it found one. */
  isFound({ code, type }: Code, text: string): string | undefined {
    return type === this.shipType && /\bask\s*\(/i.test(text) ? `${code} >= 0` : undefined;
  }

  private makeSide(code: string, hasSelf: boolean): Meaning {
    const group = layered();
    const { names: members, later } = group;
    if (this.build.scenario.victory !== undefined) {
      later.add("points", () =>
        this.isCountingPoints
          ? { refusal: "A side's points can't depend on points." }
          : { value: { code: `own.points(${code})`, type: INTEGER } },
      );
    }
    this.declared(group, "side", code, code, hasSelf);
    this.own.addCounters(members, "side", code);
    const { fleet } = this.fleet(`${code}.ships`, hasSelf, false);
    members
      .add("ships", () => ({ fleet }))
      .add("enemy", () => this.side(`${code}.enemy`, hasSelf))
      .add("fighting", () => ({ value: { code: `${code}.fighting`, type: INTEGER } }));
    return { value: { code: `${code}.index`, type: this.sideType }, members, fleet, owner: { kind: "side", code } };
  }

  fleet(list: string, hasSelf: boolean, onlyFighting: boolean): Meaning {
    const only = onlyFighting ? (ship: string): string => `${ship}.fighting` : undefined;
    return { fleet: { list, item: (ship) => this.ship(ship, hasSelf), only } };
  }

  part(list: string, code: string, hasSelf: boolean): Meaning {
    const group = layered();
    const members = group.names.add("ship", () => this.ship(`${code}.ship`, hasSelf));
    this.declared(group, list, code, code, hasSelf);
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
  declared({ names, later }: Layered, kind: string, object: string, owners: string, hasSelf: boolean): void {
    const { spec, code } = this.build.game;
    const { fields = {}, state = {} } = entitySpecs(spec)[kind] ?? {};
    const add = (name: string, shape: ShapeData, read: string, writable: boolean | undefined): void => {
      const mean = this.shaped(shape, read, hasSelf);
      const setter = code.setters?.[kind]?.[name];
      const assign = (value: string): string => {
        if (setter === undefined) return `${read} = ${boundedBy(value, shape)};`;
        return `${this.build.procedure(setter)}(${[owners, `+${value}`, "$by"].filter(Boolean).join(", ")});`;
      };
      const layer = isAdded(spec, name) && !this.build.isInBuiltIn ? later : names;
      if (mean === undefined) return;
      layer.add(name, (at) => {
        if (kind === "pair" && mentions(owners, "$t")) this.build.targetReads++;
        return { ...mean(at), ...((setter || writable) && { assign }) };
      });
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
      const members = new Names(kind === "ship" ? this.own.starts(object) : undefined);
      for (const [name, { type }] of Object.entries(fields)) {
        const mean = this.shaped(type.shape, `${object}.start.${name}`, hasSelf);
        if (mean !== undefined) members.add(name, mean);
      }
      return { members };
    });
  }

  private fateAssignment(ship: string, fate: string): string {
    const site = this.build.site();
    this.build.canEnd = true;
    return `if (${fate} === ${Fate.waiting}) fail('only "arrives" can make a ship wait', ${site});
      if (${fate} === ${Fate.fighting} && !${ship}.fighting) fail("a ship that is out can't be brought back", ${site});
      battle.setFate(${ship}, ${fate});`;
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
