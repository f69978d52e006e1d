import type { Origin } from "../../engine/compile/build.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Position, Problem } from "../../results/problems.ts";
import type { Binding, Scenario } from "../../results/scenario.ts";
import { findWord, quote, unknown } from "../../results/spelling.ts";
import { type Entry, entriesOf, isBlank, type Node, scalar } from "../document.ts";
import { withoutExponent } from "../numbers.ts";
import { unknownHeading } from "./cells.ts";

/** What is gathered while a tree is resolved: the problems, and where each resolved value was written. */
export class Reader {
  readonly game: Game;
  problems: Problem[] = [];
  /** What is allowed, but is probably a mistake. */
  readonly warnings: Problem[] = [];
  params: Binding[] = [];
  /** What the scenario adds to its game's vocabulary. It is read before any ship or policy. */
  own: Required<Pick<Scenario, "fields" | "decisions" | "zones" | "turn">> = {
    fields: [],
    decisions: [],
    zones: [],
    turn: [],
  };
  /** Whether a sheet's heading was unknown. Every row may then lack a field, for that one reason. */
  hasUnknownHeading = false;
  private readonly sources = new WeakMap<object, Map<string | number, Node>>();

  constructor(game: Game) {
    this.game = game;
  }

  complain(at: Position, message: string): undefined {
    this.problems.push({ ...at, message });
    return undefined;
  }

  /** Notes that `owner[key]` was written at a node. */
  remember(owner: object, key: string | number, node: Node): void {
    this.sources.set(owner, (this.sources.get(owner) ?? new Map()).set(key, node));
  }

  /** Gives an object its `name`, and notes where that was written. */
  named<Rest extends object>({ key, at }: Entry, rest: Rest): { name: string } & Rest {
    const made = { name: key, ...rest };
    this.remember(made, "name", scalar(key, at));
    return made;
  }

  positionOf({ owner, key, at = 0 }: Origin): Position | undefined {
    const known = this.sources.get(owner);
    const node = known?.get(key) ?? known?.get("name");
    const isExact = node?.kind === "scalar" && node.indent !== undefined && node.at.column !== undefined;
    return isExact ? { ...node.at, column: (node.at.column as number) + (node.indent as number) + at } : node?.at;
  }

  /** The entries of a map whose keys are the user's own names. Nothing at all is an empty map. */
  entries(node: Node | undefined, what: string): Entry[] {
    if (node !== undefined && node.kind !== "map" && !isBlank(node)) {
      this.complain(
        node.at,
        `Expected ${what} as a map, with each name followed by a colon, but found ${describe(node)}.`,
      );
    }
    return entriesOf(node);
  }

  /** The values of a map whose keys are fixed, by their proper spelling. */
  fields<Key extends string>(node: Node | undefined, what: string, keys: readonly Key[]): Partial<Record<Key, Node>> {
    const found: Partial<Record<Key, Node>> = Object.create(null);
    for (const { key, at, value, heading } of this.entries(node, what)) {
      const known = findWord(key, keys) ?? findWord(key.replace(/[ _-]/g, ""), keys);
      if (known === undefined && heading !== undefined) {
        this.complain(at, unknownHeading(heading, key, keys));
        this.hasUnknownHeading = true;
      } else if (known === undefined) this.complain(at, `In ${what}: ${unknown("key", key, keys)}`);
      else if (known in found) this.complain(at, `In ${what}, "${known}" is written twice.`);
      else found[known as Key] = value;
    }
    return found;
  }

  /** A list's items. One value alone is a list of one. */
  items(node: Node | undefined): readonly Node[] {
    return node?.kind === "list" ? node.items : isBlank(node) ? [] : [node as Node];
  }

  text(node: Node | undefined, what: string): string | undefined {
    if (node === undefined) return undefined;
    if (node.kind === "scalar" && node.text) return node.text;
    return this.complain(node.at, `Expected ${what}, but found ${describe(node)}.`);
  }

  word<Word extends string>(node: Node | undefined, what: string, words: readonly Word[]): Word | undefined {
    const text = this.text(node, `one of ${words.join(", ")}`);
    if (node === undefined || text === undefined) return undefined;
    return (findWord(text, words) as Word | undefined) ?? this.complain(node.at, unknown(what, text, words));
  }

  /** Copies expressions into an object. The engine checks them later, and blames them by their key. */
  expressions<Owner extends object>(owner: Owner, nodes: Partial<Record<keyof Owner & string, Node>>): Owner {
    for (const [key, node] of Object.entries<Node | undefined>(nodes)) {
      if (node === undefined) continue;
      (owner as Record<string, unknown>)[key] = withoutExponent(this.text(node, `a value for "${key}"`) ?? "0");
      this.remember(owner, key, node);
    }
    return owner;
  }

  bindings(node: Node | undefined, what: string): Binding[] {
    return this.entries(node, what).map((entry) =>
      this.expressions(this.named(entry, { value: "" }), { value: entry.value }),
    );
  }

  /** Runs a reading whose problems are only wanted if nothing else fits. */
  attempt<Value>(read: () => Value): { value: Value; problems: Problem[] } {
    const outer = this.problems;
    this.problems = [];
    const result = { value: read(), problems: this.problems };
    this.problems = outer;
    return result;
  }
}

export function describe(node: Node): string {
  if (node.kind === "scalar") return node.text ? quote(node.text) : "nothing";
  return node.kind === "list" ? "a list" : "a map";
}

export function keyNames<Keys extends object>(described: Keys): (keyof Keys & string)[] {
  return Object.keys(described) as (keyof Keys & string)[];
}
