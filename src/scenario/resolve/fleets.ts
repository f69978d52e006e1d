import { hasDestinations, ownFieldSpecs } from "../../engine/contract/own-vocabulary.ts";
import type { FieldSpecs, PartSpec } from "../../engine/contract/spec.ts";
import { LIMITS } from "../../results/limits.ts";
import type { Position } from "../../results/problems.ts";
import type { PartSetup, ShipSetup, SideSetup } from "../../results/scenario.ts";
import { findWord, fold, grouped, quote, unknown } from "../../results/spelling.ts";
import { child, type Entry, entriesOf, isBlank, keysOf, mapping, type Node, scalar, textOf } from "../document.ts";
import { CLASS, ORDERS, RESERVED_KEYS, SHIP, SIDE } from "../keys.ts";
import type { Layers } from "../paths.ts";
import type { Policies } from "./policies.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readFields, readGameFields, readInteger, readValue } from "./values.ts";
import { readDestination } from "./zones.ts";

type Written = Partial<Record<string, Node>>;
const MOST_ANCESTORS = 100;
const TAGS = { kind: "list", of: { kind: "text" }, min: 0, max: 1000 } as const;

export function readTags(reader: Reader, node: Node | undefined): string[] {
  return node === undefined
    ? []
    : (((readValue(reader, TAGS, node, "tags") as (string | null)[] | null) ?? []).filter(Boolean) as string[]);
}

/** Turns sides, classes and counts into a flat list of ships for each side. */
export class FleetReader {
  private readonly reader: Reader;
  private readonly policies: Policies;
  private readonly layers: Layers;
  /** The game's fields, and the scenario's own. */
  private readonly fields: FieldSpecs;
  private readonly orders: (keyof typeof ORDERS)[];
  private readonly fieldNames: string[];
  private readonly names = new Set<string>();
  private readonly partNames = new Set<string>();
  private ships = 0;
  private parts = 0;

  constructor(reader: Reader, layers: Layers, policies: Policies) {
    const { ship, parts } = reader.game.spec;
    this.reader = reader;
    this.layers = layers;
    this.policies = policies;
    this.fields = { ...ship.fields, ...ownFieldSpecs(reader.own.fields) };
    const names = [...Object.keys(this.fields), ...Object.keys(parts ?? {})];
    this.orders = keyNames(ORDERS).filter(
      (key) => !findWord(key, names) && (key === "arrives" || hasDestinations(reader.game)),
    );
    this.fieldNames = [...names, ...this.orders];
  }

  sides(): SideSetup[] {
    const { reader } = this;
    const { document } = this.layers;
    for (const entry of reader.entries(child(document, "classes"), "classes")) this.checkClass(entry);
    const node = child(document, "sides");
    const entries = reader.entries(node, "sides");
    if (entries.length !== 2 && (node?.kind === "map" || isBlank(node))) {
      reader.complain(
        entries[2]?.at ?? (node ?? document).at,
        `A scenario needs exactly two sides under "sides", and this has ${entries.length}.`,
      );
    }
    for (const { key, at } of entries) this.claimName(key, at);
    const sides = entries.map((entry) => this.side(entry));
    if (sides.length === 2 && sides.every(({ onTurnLimit }) => onTurnLimit === "win")) {
      reader.complain((child(entries[1]?.value, "onTurnLimit") as Node).at, "Only one side can win at the turn limit.");
    }
    return sides;
  }

  private claimName(name: string, at: Position): void {
    const reserved = findWord(name, [...RESERVED_KEYS, "draw", "none", "nobody"]);
    if (name.includes("."))
      this.reader.complain(
        at,
        `The name ${quote(name)} has a dot in it, which paths and metrics can't tell from their own. Leave it out.`,
      );
    else if (reserved !== undefined)
      this.reader.complain(
        at,
        `A side or a ship can't be called ${quote(name)}, which is a word of the scenario language.`,
      );
    else if (this.names.has(fold(name)))
      this.reader.complain(at, `The name ${quote(name)} is used twice. Every side and ship needs its own.`);
    this.names.add(fold(name));
  }

  private side(entry: Entry): SideSetup {
    const { reader } = this;
    const { spec } = reader.game;
    const written: Written = reader.fields(entry.value, `the side "${entry.key}"`, [
      ...keyNames(SIDE),
      ...Object.keys(spec.side?.fields ?? {}),
    ]);
    const policy = this.policies.use(written.policy, entry.key);
    const problemsBefore = reader.problems.length;
    const ships = reader.entries(written.ships, "ships").flatMap((ship) => this.group(ship, policy));
    if (ships.length === 0 && reader.problems.length === problemsBefore) {
      reader.complain(written.ships?.at ?? entry.at, `The side "${entry.key}" needs at least one ship.`);
    }
    // A blank takes back what an included file wrote.
    const [onEscape, onTurnLimit] = [written.onEscape, written.onTurnLimit].map((node) =>
      isBlank(node) ? undefined : node,
    );
    return reader.named(entry, {
      policy,
      onEscape: reader.word(onEscape, "result", ["win", "draw", "loss"]) ?? spec.onEscape,
      onTurnLimit: reader.word(onTurnLimit, "result", ["win", "draw"]) ?? "draw",
      fields: readGameFields(reader, spec.side?.fields, written, entry.at, `The side "${entry.key}"`),
      ships,
    });
  }

  /** One entry of `ships`: a ship, or `count` copies of it. */
  private group(entry: Entry, sidePolicy: string): ShipSetup[] {
    const { reader } = this;
    const { key, at } = entry;
    const written: Written = reader.fields(entry.value, `the ship "${key}"`, [...keyNames(SHIP), ...this.fieldNames]);
    const count = readInteger(reader, written.count, "count", 0, LIMITS.ships);
    const copies = reader.entries(written.copies, "copies");
    for (const copy of copies.filter(
      (one) => !(/^\d+$/.test(one.key) && Number(one.key) >= 1 && Number(one.key) <= (count ?? 0)),
    )) {
      reader.complain(
        copy.at,
        `There is no ship ${quote(`${key}-${copy.key}`)}: the count of ${quote(key)} is ${count ?? "not given"}.`,
      );
    }
    this.ships += count ?? 1;
    if (this.ships > LIMITS.ships) return reader.complain(at, `A scenario is limited to ${LIMITS.ships} ships.`) ?? [];
    if (count === undefined) return [this.ship(entry, "", written, sidePolicy)];
    this.claimName(key, at);
    if (count === 0) this.checkFields(this.withClass(written, []), at, key);
    return Array.from({ length: count }, (_, i) => {
      const own = reader.fields(child(written.copies, String(i + 1)), `a copy of "${key}"`, [
        ...keyNames(CLASS),
        ...this.fieldNames,
      ]);
      return this.ship(entry, `-${i + 1}`, { ...written, ...own }, sidePolicy);
    });
  }

  private ship({ key, at, value }: Entry, suffix: string, own: Written, sidePolicy: string): ShipSetup {
    const { reader } = this;
    const { spec } = reader.game;
    const name = key + suffix;
    const written = this.withClass(own, []);
    const className = textOf(own.class);
    const isShared = written.policy === child(value, "policy");
    this.claimName(name, at);
    const parts = Object.entries(spec.parts ?? {}).map(([list, part]) => [
      list,
      this.partList(written[list], list, part, suffix),
    ]);
    const [arrives, destination] = keyNames(ORDERS).map((order) =>
      this.orders.includes(order) && !isBlank(written[order]) ? written[order] : undefined,
    );
    const ship: ShipSetup = reader.named(
      { key: name, at, value },
      {
        ...(className !== undefined && { class: this.findClass(className)?.key ?? className }),
        policy: written.policy === undefined ? sidePolicy : this.policies.use(written.policy, isShared ? key : name),
        cost: readInteger(reader, written.cost, "cost", 0, LIMITS.wholeNumber) ?? null,
        tags: readTags(reader, written.tags),
        fields: readGameFields(reader, this.fields, written, at, `The ship "${key}"`),
        parts: Object.fromEntries(parts),
        ...(destination && { destination: readDestination(reader, destination) }),
      },
    );
    for (const field of reader.own.fields.filter(({ name, atZero }) => atZero && Number(ship.fields[name] ?? 1) <= 0)) {
      const message = `"${key}" starts with no ${field.name}, so the first effect that lowers it will leave it ${field.atZero}.`;
      reader.warnings.push({ ...(written[field.name] ?? value).at, message });
    }
    return reader.expressions(ship, { arrives });
  }

  private findClass(name: string, unless?: Entry): Entry | undefined {
    const find = (root: Node): Entry | undefined => {
      const classes = child(root, "classes");
      return classes?.kind === "map" ? classes.entries.get(fold(name)) : undefined;
    };
    const own = find(this.layers.document);
    // A class may build on the built-in one whose name it takes.
    return (own === unless ? undefined : own) ?? find(this.layers.builtIns) ?? own;
  }

  private withClass(written: Written, chain: readonly Entry[]): Written {
    const { reader } = this;
    const name = reader.text(written.class, "a class's name");
    if (written.class === undefined || name === undefined) return written;
    const parent = this.findClass(name, chain.at(-1));
    if (parent === undefined) {
      const known = Object.values(this.layers).flatMap((root) => keysOf(child(root, "classes")));
      return reader.complain(written.class.at, unknown("class", name, known)) ?? written;
    }
    if (chain.length > MOST_ANCESTORS)
      return reader.complain(written.class.at, `Classes are limited to ${MOST_ANCESTORS} steps.`) ?? written;
    if (chain.includes(parent)) {
      return (
        reader.complain(
          written.class.at,
          `The classes are circular: ${[...chain, parent].map(({ key }) => key).join(" → ")}.`,
        ) ?? written
      );
    }
    return { ...this.withClass(this.classFields(parent), [...chain, parent]), ...written };
  }

  private classFields({ key, value }: Entry): Written {
    return this.reader.fields(value, `the class "${key}"`, [...keyNames(CLASS), ...this.fieldNames]);
  }

  private checkClass(entry: Entry): void {
    this.checkFields(this.withClass(this.classFields(entry), [entry]), entry.at, entry.key);
  }

  /** Checks what no ship may end up using. */
  private checkFields(written: Written, at: Position, name: string): void {
    const specs = Object.entries(this.fields).filter(([field]) => written[field] !== undefined);
    readFields(this.reader, Object.fromEntries(specs), written, at, name);
    readInteger(this.reader, written.cost, "cost", 0, LIMITS.wholeNumber);
  }

  /** A list of entries, or a map from names to entries. */
  private partList(node: Node | undefined, list: string, spec: PartSpec, suffix: string): PartSetup[] {
    const { reader } = this;
    const withName = (name: Node, rest: Node | undefined): Node =>
      mapping([{ key: "name", at: name.at, value: name }, ...entriesOf(rest)], name.at);
    const named = reader.entries(node?.kind === "map" ? node : undefined, list).map(({ key, at, value }) => {
      reader.entries(value, `the ${spec.one} "${key}"`);
      return withName(scalar(key, at), value);
    });
    const items = node?.kind === "map" ? named : reader.items(node);
    let aboard = 0;
    return items.flatMap((item) => {
      const written: Written = reader.fields(item, `a ${spec.one} in "${list}"`, [
        "name",
        "count",
        ...Object.keys(spec.fields ?? {}),
      ]);
      const name = reader.text(written.name, "a name");
      const count = readInteger(reader, written.count, "count", 0, LIMITS.partsOnShip) ?? 1;
      if (spec.needsName && written.name === undefined && item.kind === "map")
        reader.complain(item.at, `A ${spec.one} needs a "name".`);
      aboard += count;
      this.parts += count;
      if (aboard > LIMITS.partsOnShip || this.parts > LIMITS.partsInScenario) {
        return (
          reader.complain(
            item.at,
            `"${list}" is limited to ${grouped(LIMITS.partsOnShip)} for a ship, and ${grouped(LIMITS.partsInScenario)} in all.`,
          ) ?? []
        );
      }
      const fields = readGameFields(reader, spec.fields, written, item.at, `This ${spec.one}`);
      return Array.from({ length: count }, (_, i) => {
        const full = name === undefined ? null : `${name}${written.count === undefined ? "" : `-${i + 1}`}${suffix}`;
        if (full !== null) this.claimPartName(`${list} ${fold(full)}`, full, (written.name as Node).at);
        return { name: full, fields };
      });
    });
  }

  private claimPartName(key: string, name: string, at: Position): void {
    if (this.partNames.has(key))
      this.reader.complain(
        at,
        `The name ${quote(name)} is used twice. Each has its own metrics, so it needs its own name.`,
      );
    this.partNames.add(key);
  }
}
