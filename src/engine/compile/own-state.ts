// The counters and fields that a scenario declares. Both are kept in `counters`, so a position saves them unasked.
import type { Reach } from "../../expr/reach.ts";
import { type Meaning, Names } from "../../expr/scope.ts";
import { INTEGER, type Type, YES_NO } from "../../expr/types.ts";
import type { OwnerKind, OwnField } from "../../results/scenario.ts";
import { findWord, fold } from "../../results/spelling.ts";
import { Fate } from "../contract/spec.ts";
import { bounded } from "./bounds.ts";
import type { Build } from "./build.ts";

interface PlacedField {
  field: OwnField;
  type: Type;
  slot: number;
  /** By the ship's index. */
  starts: number[];
}

/** Code for an owner's slot. `owner` is code too, and means nothing for the battle. */
export function slotCode(per: OwnerKind, owner: string, slot: number): string {
  return per === "battle" ? String(slot) : `${owner}.countersAt + ${slot}`;
}

export class OwnState {
  readonly fields: PlacedField[];
  private readonly build: Build;
  private readonly counterSlots: number[];
  private readonly wordTypes = new Map<string, Type>();

  constructor(build: Build) {
    const { counters, fields = [] } = build.scenario;
    this.build = build;
    this.counterSlots = counters.map(({ per, start, reset }) => build.claimSlots(per, [{ reset, start: () => start }]));
    this.fields = fields.map((field) => this.place(field));
  }

  /** Fields and decks that list the same words can be compared, and assigned to each other. */
  wordType(name: string, words: readonly string[]): Type {
    const key = JSON.stringify(words.map(fold));
    const type = this.wordTypes.get(key) ?? { kind: "word", set: { name, words, first: 0, ordered: false } };
    this.wordTypes.set(key, type);
    return type;
  }

  /** The lists of words that fields, decks and decisions have had so far. */
  allWordTypes(): Type[] {
    return [...this.wordTypes.values()];
  }

  addCounters(names: Names, per: OwnerKind, owner: string): void {
    for (const [i, { name, min, max, per: own }] of this.build.scenario.counters.entries()) {
      if (own !== per || this.build.hides(name)) continue;
      const code = `counters[${slotCode(per, owner, this.counterSlots[i] as number)}]`;
      names.add(name, () => ({
        value: { code, type: INTEGER },
        reach: reachBetween(min, max),
        assign: (value) => `${code} = ${bounded(value, min, max)};`,
      }));
    }
  }

  addFields(names: Names, ship: string): void {
    for (const placed of this.fields.filter(({ field }) => !this.build.hides(field.name))) {
      const code = `counters[${slotCode("ship", ship, placed.slot)}]`;
      names.add(placed.field.name, () => ({
        ...stored(code, placed.type),
        ...(placed.field.kind === "number" && { reach: reachBetween(placed.field.min, placed.field.max) }),
        assign: (value) => this.assignment(placed, ship, value),
      }));
    }
  }

  /** The members that `start` has for these fields. */
  starts(ship: string): Names {
    const names = new Names();
    for (const { field, type, starts } of this.fields) {
      const at = (): number => this.build.store(`field ${field.name}`, () => starts);
      names.add(field.name, () => stored(`numbers[${at()} + ${ship}.index]`, type));
    }
    return names;
  }

  private place(field: OwnField): PlacedField {
    const { name, kind, words = [] } = field;
    const type = kind === "word" ? this.wordType(`word of ${name}`, words) : kind === "yesNo" ? YES_NO : INTEGER;
    const starts = this.build.scenario.sides
      .flatMap(({ ships }) => ships)
      .map(({ fields }) => (kind === "word" ? words.indexOf(fields[name] as string) : Number(fields[name])));
    const slot = this.build.claimSlots("ship", [{ reset: "battle", start: (ship) => starts[ship] as number }]);
    return { field, type, slot, starts };
  }

  /** A rule on `damaged` comes before the fate, and so may still save the ship. */
  private assignment({ field, slot }: PlacedField, ship: string, value: string): string {
    const { name, kind, min = null, max = null, track, atZero } = field;
    const at = slotCode("ship", "ship", slot);
    if (kind !== "number") return `counters[${slotCode("ship", ship, slot)}] = +${value};`;
    const fate = findWord(atZero ?? "", Object.keys(Fate)) as keyof typeof Fate | undefined;
    if (fate) this.build.canEnd = true;
    const setter = this.build.hoist(
      ["ship", "wanted", "by"],
      `const at = ${at}, old = counters[at], now = ${bounded("wanted", min, max)};
      counters[at] = now;
      ${track ? `if (now < old) battle.recordDamage(ship, ${this.build.tracks.words.lastIndexOf(name) + this.build.tracks.first}, old - now, by);` : ""}
      ${fate ? `if (wanted < old && counters[at] <= 0) battle.setFate(ship, ${Fate[fate]});` : ""}`,
    );
    return `${setter}(${ship}, ${value}, $by);`;
  }
}

function reachBetween(min: number | null | undefined, max: number | null | undefined): Reach {
  return { ranges: [{ low: min ?? -Infinity, high: max ?? Infinity }], dice: 0, readsParams: true };
}

function stored(code: string, type: Type): Meaning {
  return { value: { code: type.kind === "yesNo" ? `(${code} === 1)` : code, type } };
}
