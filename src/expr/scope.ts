import type { Table } from "../results/scenario.ts";
import { fold } from "../results/spelling.ts";
import type { Reach } from "./reach.ts";
import type { Node } from "./syntax.ts";
import type { Type, WordSet } from "./types.ts";

/** JavaScript for one value. It holds only the compiler's own identifiers and numbers, never a user's text. */
export interface Code {
  code: string;
  type: Type;
}

/** Dice whose faces can be read one by one. */
export interface Pool {
  /** Throws them onto the stack of pool-stack.ts, and gives their `start`. Whoever runs it must drop the pool. */
  code: string;
  /** Code for the `Die` that throws one of them again. Absent if they may be of several kinds. */
  die?: string;
}

/** What a name means. A name can be several of these at once: a side is a word, has facts, and is a fleet. */
export interface Meaning {
  value?: Code;
  /** Makes the statement that gives it a new value. */
  assign?: (value: string) => string;
  members?: Names;
  fleet?: { list: string; item: (code: string) => Meaning; only?: (code: string) => string };
  table?: Table;
  /** Dice that a `let` keeps, highest first, as code for their places on the stack. */
  kept?: { start: string; end: string; die?: string };
  /** The values that it can have, if that is known. */
  reach?: Reach;
  /** A param: another expression, typed afresh wherever it is used. */
  alias?: { node: Node; scope: Scope };
  /** An expression with a name, which is compiled in the scope where it is read. */
  formula?: (scope: Scope, hint: Type | undefined) => Code;
  /** A test that takes one word, such as `self.has(tag)`. */
  ask?: (word: string, at: number) => string;
  /** Code for the ship or side itself. */
  owner?: { kind: "ship" | "side"; code: string };
  /** Why the name can't be used here. */
  refusal?: string;
}

/** Names that ignore letter case, unless it tells two apart, as with `enemy` and a side called `Enemy`. A later name hides an earlier one, and any name hides the parent's. */
export class Names {
  private readonly entries = new Map<string, { name: string; mean: (at: number) => Meaning }>();
  private readonly exact = new Map<string, (at: number) => Meaning>();
  private readonly parent: Names | undefined;

  constructor(parent?: Names) {
    this.parent = parent;
  }

  add(name: string, mean: (at: number) => Meaning): this {
    this.entries.set(fold(name), { name, mean });
    this.exact.set(name, mean);
    return this;
  }

  find(name: string, at: number): Meaning | undefined {
    return (this.exact.get(name) ?? this.entries.get(fold(name))?.mean)?.(at) ?? this.parent?.find(name, at);
  }

  has(name: string): boolean {
    return this.entries.has(fold(name)) || (this.parent?.has(name) ?? false);
  }

  all(): string[] {
    return [...[...this.entries.values()].map(({ name }) => name), ...(this.parent?.all() ?? [])];
  }
}

const indexes = new WeakMap<readonly object[], Map<string, object>>();

/** The names of a list's items, which differ in more than letter case. However long the list, these cost little to make again. */
export class ListedNames<Item extends { name: string }> extends Names {
  private readonly items: Map<string, Item>;
  private readonly mean: (item: Item, at: number) => Meaning;

  constructor(list: readonly Item[], mean: (item: Item, at: number) => Meaning, parent?: Names) {
    super(parent);
    if (!indexes.has(list)) indexes.set(list, new Map(list.map((item) => [fold(item.name), item])));
    this.items = indexes.get(list) as Map<string, Item>;
    this.mean = mean;
  }

  override find(name: string, at: number): Meaning | undefined {
    const item = this.items.get(fold(name));
    return item === undefined ? super.find(name, at) : this.mean(item, at);
  }

  override has(name: string): boolean {
    return this.items.has(fold(name)) || super.has(name);
  }

  override all(): string[] {
    return [...[...this.items.values()].map(({ name }) => name), ...super.all()];
  }
}

export interface DiceAccess {
  /** Code for the stream's number. It is asked for only where dice are written. */
  stream: () => string;
  /** Whether each die's face must be noted. */
  watched: boolean;
  wrap?: (code: string, text: string) => string;
  /** In a logged battle: code that compares a roll with a number, and tells what the roll needed. */
  compare?: (score: string, operator: string, bound: string) => string;
  /** In a logged battle: code that closes the call `count` with `least`, and tells its result. `keptAs` names a `let`. */
  countHits?: (count: string, least: string, keptAs: string | undefined) => string;
  /** Whether effects can run here too, so that an expression may set them off. */
  acts?: boolean;
}

/** Something that is called by name, such as `min(a, b)`. Functions have names of their own, apart from values. */
export interface Callable {
  example: string;
  inputs: [least: number, most: number];
  compile: (inputs: [Node, ...Node[]], scope: Scope, hint: Type | undefined) => Code;
  /** Lets a call stand wherever dice are wanted. It gives nothing if this call is not dice. See dice.ts. */
  pool?: (inputs: [Node, ...Node[]], scope: Scope) => Pool | undefined;
  /** The values that a call can give, if that is known. A table that it looks up needs no other rows. */
  reach?: (inputs: [Node, ...Node[]], scope: Scope) => Reach | undefined;
}

export interface Reporter {
  /** Notes what is allowed, but is probably a mistake, at an offset in the text being compiled. */
  warn(message: string, at: number): void;
  /** Refuses something that was written elsewhere, such as a table's row. Compiling goes on. */
  complain(owner: object, key: string, message: string): void;
}

export interface Scope {
  names: Names;
  /** Beside those that every expression has, by their folded names. */
  functions?: ReadonlyMap<string, Callable>;
  /** Absent where the text is no part of a battle, as in a field's value. */
  report?: Reporter;
  /** Their words are numbers anywhere. */
  scales: readonly WordSet[];
  /** The dice, or the reason why none may be rolled here. */
  dice: DiceAccess | string;
  /** The generated variables that are in reach. Each starts with `$`. */
  variables: readonly string[];
  /** Code for the number of the place to blame if this offset fails during a battle. */
  site: (at: number) => string;
  /** Declares a helper function beside the generated one, and gives its name. */
  hoist: (parameters: readonly string[], body: string) => string;
}

export function withVariable(scope: Scope, name: string, variable: string, meaning: Meaning): Scope {
  return {
    ...scope,
    names: new Names(scope.names).add(name, () => meaning),
    variables: [...new Set([...scope.variables, variable])],
  };
}

/** Hoists a helper, and gives the code that calls it. It is passed `inputs`, and the variables that its body mentions. */
export function callHelper(scope: Scope, inputs: Readonly<Record<string, string>>, body: string): string {
  const used = scope.variables.filter((variable) => mentions(body, variable));
  return `${scope.hoist([...used, ...Object.keys(inputs)], body)}(${[...used, ...Object.values(inputs)].join(", ")})`;
}

/** Whether generated code calls a function. Code that calls none can't fail or roll dice. */
export function callsAnything(code: string): boolean {
  return /[\w$\]]\(/.test(code);
}

export function mentions(code: string, variable: string): boolean {
  return new RegExp(`\\${variable}\\b`).test(code);
}
