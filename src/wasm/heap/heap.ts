// A battle makes no objects, so all that it can touch is here before it starts. Objects that can turn up in the same
// place form a group, which has one layout in memory and one type for each property.
import { type Access, TYPED_ARRAYS } from "../code/instructions.ts";
import { roundedHull } from "../code/ranges.ts";
import { inOneWord, Kind, kindOf, loosened, mapFields, NEVER, NULLISH, rangeOf, type Type } from "./types.ts";

/** The key that stands for every element of a plain array. */
export const ELEMENTS = "[]";

export type Key = string | symbol;

export type Form = "object" | "array" | "mixed" | Access;

/** One property of a group. */
export interface Cell {
  type: Type;
  /** Its place in each member, once some code reads or writes it. */
  offset?: number;
  isStored?: boolean;
}

/** What a property holds if it has a getter. */
export class Getter {
  readonly read: unknown;

  constructor(read: unknown) {
    this.read = read;
  }
}

function formOf(thing: unknown): Form {
  return Array.isArray(thing) ? "array" : (TYPED_ARRAYS.get((thing as object).constructor) ?? "object");
}

/** Whether JavaScript lets a store there go through. */
function isWritable(thing: unknown, key: Key): boolean {
  for (let owner = thing; owner !== null; owner = Object.getPrototypeOf(owner)) {
    const found = Object.getOwnPropertyDescriptor(owner, key);
    if (found !== undefined) return found.writable === true && (owner === thing || Object.isExtensible(thing));
  }
  return Object.isExtensible(thing);
}

export class Group {
  readonly id: number;
  readonly cells = new Map<Key, Cell>();
  /** The members that were last seen, and every function that ever was one. */
  readonly members: Set<unknown>;
  readonly functions: Set<unknown>;
  form: Form;
  /** The bytes that its properties take. The first word is kept for an array's length. */
  size = 4;
  private mergedInto: Group | undefined;

  constructor(id: number, member: unknown) {
    this.id = id;
    this.members = new Set([member]);
    this.functions = new Set(typeof member === "function" ? [member] : []);
    this.form = formOf(member);
  }

  get current(): Group {
    if (this.mergedInto === undefined) return this;
    this.mergedInto = this.mergedInto.current;
    return this.mergedInto;
  }

  /** The offset of a new property. */
  claimWord(): number {
    this.size += 4;
    return this.size - 4;
  }

  take(other: Group): void {
    other.mergedInto = this;
    if (other.form !== this.form) this.form = "mixed";
    for (const member of other.members) this.members.add(member);
    for (const member of other.functions) this.functions.add(member);
    other.members.clear();
  }
}

/** What translated code may take for granted about the objects. It only ever gets less sure. */
export class Heap {
  /** Set when something that code may have relied on stops being true. */
  hasChanged = false;
  /** The objects that the code names. */
  readonly roots = new Set<unknown>();
  /** How much of a large typed array is in use. */
  extents: ReadonlyMap<unknown, number> = new Map();
  private readonly groups = new WeakMap<object, Group>();
  private readonly textGroups = new Map<unknown, Group>();
  private readonly getters = new Map<unknown, Getter>();
  /** The cells of groups that have been merged away, still to be folded in. */
  private readonly orphans: [Group, Key, Type][] = [];
  private seen = new Set<unknown>();
  private made = 0;
  private readonly isProxy: (thing: unknown) => boolean;

  constructor(isProxy: (thing: unknown) => boolean) {
    this.isProxy = isProxy;
  }

  typeOf(value: unknown): Type {
    const kinds = value instanceof Getter ? Kind.other : kindOf(value);
    return { kinds, isConstant: true, value, group: kinds === Kind.reference ? this.groupOf(value) : undefined };
  }

  groupOf(thing: unknown): Group {
    const groups = (typeof thing === "string" ? this.textGroups : this.groups) as Map<unknown, Group>;
    const group = groups.get(thing) ?? new Group(this.made++, thing);
    groups.set(thing, group);
    return group.current;
  }

  /** A type that holds both. It is `a` itself if `b` adds nothing. */
  join(a: Type, b: Type): Type {
    if (a.kinds === 0 || b.kinds === 0) return b.kinds === 0 ? a : b;
    if (a.isConstant && b.isConstant && Object.is(a.value, b.value)) return a;
    if (a.fields || b.fields) return this.joinLiterals(a, b);
    const group = a.group && b.group ? this.merge(a.group.current, b.group.current) : (a.group ?? b.group);
    const both = a.kinds | b.kinds;
    const kinds = both & NULLISH ? inOneWord(both) : both;
    const range = kinds === Kind.integer && (a.isConstant || a.range) ? roundedHull(rangeOf(a), rangeOf(b)) : undefined;
    return !a.isConstant && kinds === a.kinds && String(range) === String(a.range) ? a : { kinds, group, range };
  }

  private joinLiterals(a: Type, b: Type): Type {
    const kinds = a.kinds | b.kinds;
    const [ours, theirs] = [a.fields, b.fields];
    if (!ours || !theirs) return kinds === a.kinds ? a : { kinds, fields: ours ?? theirs };
    if (ours.size !== theirs.size || [...ours.keys()].some((key) => !theirs.has(key)))
      return { kinds: kinds | Kind.other };
    const joined = mapFields({ kinds, fields: ours }, (type, key) => this.join(type, theirs.get(key)?.type as Type));
    const isSame = kinds === a.kinds && [...ours].every(([key, { type }]) => joined.fields?.get(key)?.type === type);
    return isSame ? a : joined;
  }

  cellOf(group: Group, key: Key): Cell {
    const known = group.current.cells.get(key);
    if (known !== undefined) return known;
    const cell = { type: NEVER };
    group.current.cells.set(key, cell);
    for (const member of [...group.current.members]) {
      for (const value of this.valuesAt(member, key)) cell.type = this.join(cell.type, this.storedType(value));
    }
    return cell;
  }

  /** Notes that code stores such a value. */
  noteStore(group: Group, key: Key, type: Type): void {
    const { kinds, ...rest } = loosened(type);
    const cell = this.cellOf(group, key);
    cell.isStored = true;
    this.widen(cell, { ...rest, kinds: inOneWord(kinds) });
  }

  valuesAt(thing: unknown, key: Key): readonly unknown[] {
    if (key === ELEMENTS) return Array.isArray(thing) ? thing : [];
    if (key === "length" && formOf(thing) !== "object") return [this.lengthOf(thing)];
    for (let owner = Object(thing); owner !== null; owner = Object.getPrototypeOf(owner)) {
      const found = Object.getOwnPropertyDescriptor(owner, key);
      if (found === undefined) continue;
      if ("value" in found) return [found.value];
      if (!this.getters.has(found.get)) this.getters.set(found.get, new Getter(found.get));
      return [this.getters.get(found.get)];
    }
    return [undefined];
  }

  lengthOf(array: unknown): number {
    return Math.min(this.extents.get(array) ?? Infinity, (array as unknown[]).length);
  }

  /** Takes in the objects as they now stand, and gives all that the code can reach. */
  survey(): ReadonlySet<unknown> {
    for (let orphan = this.orphans.pop(); orphan !== undefined; orphan = this.orphans.pop())
      this.widen(this.cellOf(orphan[0], orphan[1]), orphan[2]);
    const seen = new Set(this.roots);
    const surveyedIn = new Map<unknown, Group>();
    // An object whose group is merged into another has that group's properties to answer for.
    for (let isSettled = false; !isSettled; ) {
      isSettled = true;
      for (const thing of seen) {
        const group = this.groupOf(thing);
        if (surveyedIn.get(thing) === group) continue;
        surveyedIn.set(thing, group);
        this.surveyOne(thing, group, seen);
        isSettled = false;
      }
    }
    // Or a long sweep would keep every point's ships.
    for (const thing of this.seen) if (!seen.has(thing)) this.groupOf(thing).members.delete(thing);
    for (const thing of seen) this.groupOf(thing).members.add(thing);
    this.seen = seen;
    return seen;
  }

  private surveyOne(thing: unknown, { cells }: Group, seen: Set<unknown>): void {
    for (const [key, cell] of cells) {
      if ((cell.isStored && !isWritable(thing, key)) || this.isIndirect(thing, key))
        this.widen(cell, { kinds: Kind.other });
      for (const value of this.valuesAt(thing, key)) {
        const type = this.storedType(value);
        this.widen(cell, type);
        if (type.group !== undefined) seen.add(value);
      }
    }
  }

  /** Whether a copy would miss what a proxy does, or what is stored in a prototype. */
  private isIndirect(thing: unknown, key: Key): boolean {
    if (this.isProxy(thing)) return true;
    const parent = Object.hasOwn(thing as object, key) ? null : Object.getPrototypeOf(thing);
    if (parent === null) return false;
    return this.groups.get(parent)?.current.cells.get(key)?.isStored || this.isIndirect(parent, key);
  }

  private storedType(value: unknown): Type {
    const type = this.typeOf(value);
    return type.kinds & (Kind.wide | Kind.fraction) ? { ...type, kinds: Kind.other } : type;
  }

  private widen(cell: Cell, type: Type): void {
    const joined = this.join(cell.type, type);
    if (joined !== cell.type) this.hasChanged = true;
    cell.type = joined;
  }

  private merge(a: Group, b: Group): Group {
    if (a === b) return a;
    const [kept, gone] = a.cells.size >= b.cells.size ? [a, b] : [b, a];
    if (gone.cells.size > 0 || gone.form !== kept.form || gone.functions.size + kept.functions.size > 0)
      this.hasChanged = true;
    for (const [key, { type }] of gone.cells) this.orphans.push([kept, key, type]);
    kept.take(gone);
    return kept;
  }
}
