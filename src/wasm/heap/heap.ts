// A battle keeps no new objects, so all that it can store to is here before it starts.
import { isWithin, roundedHull, SMALL } from "../code/ranges.ts";
import { type Cell, Group } from "./group.ts";
import {
  CONTENTS,
  descriptorOf,
  ELEMENTS,
  formOf,
  Getter,
  HAS_HOLES,
  IS_CUT_SHORT,
  indexesOf,
  isWritable,
  type Key,
} from "./objects.ts";
import {
  boundsOf,
  INTEGER,
  inOneWord,
  Kind,
  kindOf,
  loosened,
  mapFields,
  NEVER,
  NULLISH,
  NUMBER,
  rangeOf,
  type Type,
  wideHull,
} from "./types.ts";

const LEAST_CAPACITY = 1024;
const LONGEST_TABLE = 1024;

function rangeOfBoth(kinds: number, a: Type, b: Type): Type["range"] {
  if (!a.isConstant && !a.range && a.kinds === kinds) return undefined;
  const added = a.kinds === b.kinds && a.range ? rangeOf(b) : undefined;
  if (a.range && added && isWithin(added, a.range)) return a.range;
  if (kinds === Kind.integer) return roundedHull(rangeOf(a), rangeOf(b));
  return kinds === Kind.wide || kinds === (Kind.wide | Kind.integer) ? wideHull(a, b) : undefined;
}

/** What translated code may take for granted about the objects. Its types only ever widen, so passes come to an end. */
export class Heap {
  /** Set when something that code may have relied on stops being true. */
  hasChanged = false;
  /** The objects that the code names. */
  readonly roots = new Set<unknown>();
  /** How much of a large typed array is in use. */
  extents: ReadonlyMap<unknown, number> = new Map();
  /** How many elements an array that code pushes to has room for: at least twice the longest that there is. */
  private room = LEAST_CAPACITY;
  private isRoomReliedOn = false;
  private readonly groups = new WeakMap<object, Group>();
  private readonly textGroups = new Map<unknown, Group>();
  private readonly getters = new Map<unknown, Getter>();
  /** The cells of groups that have been merged away, still to be folded in. */
  private readonly unmergedCells: [Group, Key, Type][] = [];
  private seen = new Set<unknown>();
  private made = 0;
  private readonly isProxy: (thing: unknown) => boolean;
  /** Whether the numbers that code stores are taken to be `SMALL`. Each store is then checked. */
  readonly expectsSmall: boolean;

  constructor(isProxy: (thing: unknown) => boolean, expectsSmall: boolean) {
    this.isProxy = isProxy;
    this.expectsSmall = expectsSmall;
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
    const range = rangeOfBoth(kinds, a, b);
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
      if (key === CONTENTS) cell.type = this.join(cell.type, this.contentsOf(member));
      for (const value of this.valuesAt(member, key)) cell.type = this.join(cell.type, this.storedType(value));
    }
    return cell;
  }

  /** Notes that code stores such a value. */
  noteStore(group: Group, key: Key, type: Type): void {
    const { kinds, ...rest } = loosened(type);
    const cell = this.cellOf(group, key);
    cell.isStored = true;
    const isSmall = this.expectsSmall && !(kinds & ~NUMBER) && (!type.isConstant || isWithin(boundsOf(type), SMALL));
    this.widen(cell, { ...rest, kinds: inOneWord(kinds), range: isSmall ? SMALL : undefined });
  }

  /** Notes that code stores in a typed array, which may then hold anything. */
  noteTypedStore(group: Group): void {
    const cell = this.cellOf(group, CONTENTS);
    cell.isStored = true;
    this.widen(cell, INTEGER);
  }

  /** A short typed array that no code stores in is a table, and its range is worth knowing. */
  private contentsOf(thing: unknown): Type {
    const table = thing as Int32Array;
    const isTable = typeof formOf(thing) === "object" && !this.extents.has(thing) && table.length <= LONGEST_TABLE;
    return isTable ? { kinds: Kind.integer, range: [Math.min(0, ...table), Math.max(0, ...table)] } : INTEGER;
  }

  valuesAt(thing: unknown, key: Key): readonly unknown[] {
    if (key === CONTENTS) return [];
    if (key === ELEMENTS) return indexesOf(thing).map((index) => this.valueAt(thing, index));
    if (key === HAS_HOLES) return [indexesOf(thing).some((index) => !Object.hasOwn(thing as object, index))];
    if (key === IS_CUT_SHORT) return [this.lengthOf(thing) < (thing as unknown[]).length];
    return [key === "length" && formOf(thing) !== "object" ? this.lengthOf(thing) : this.valueAt(thing, key)];
  }

  private valueAt(thing: unknown, key: Key | number): unknown {
    const found = descriptorOf(thing, key);
    if (found === undefined || "value" in found) return found?.value;
    if (!this.getters.has(found.get)) this.getters.set(found.get, new Getter(found.get));
    return this.getters.get(found.get);
  }

  get capacity(): number {
    this.isRoomReliedOn = true;
    return this.room;
  }

  lengthOf(array: unknown): number {
    return Math.min(this.extents.get(array) ?? Infinity, (array as unknown[]).length);
  }

  /** Takes in the objects as they now stand, and gives all that the code can reach. */
  survey(): ReadonlySet<unknown> {
    for (let cell = this.unmergedCells.pop(); cell !== undefined; cell = this.unmergedCells.pop())
      this.widen(this.cellOf(cell[0], cell[1]), cell[2]);
    const seen = new Set(this.roots);
    const surveyedIn = new Map<unknown, Group>();
    // When an object's group is merged into another, it is surveyed again for the other's properties.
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
    // Forget what can't be reached, or a long sweep would keep every point's ships in memory.
    for (const thing of this.seen) if (!seen.has(thing)) this.groupOf(thing).members.delete(thing);
    for (const thing of seen) this.groupOf(thing).members.add(thing);
    this.seen = seen;
    return seen;
  }

  private surveyOne(thing: unknown, { cells }: Group, seen: Set<unknown>): void {
    while (Array.isArray(thing) && 2 * thing.length > this.room) {
      this.room *= 2;
      this.hasChanged ||= this.isRoomReliedOn;
    }
    for (const [key, cell] of cells) {
      if ((cell.isStored && key !== CONTENTS && !isWritable(thing, key)) || this.isIndirect(thing, key))
        this.widen(cell, { kinds: Kind.other });
      if (key === CONTENTS && cell.type.range !== undefined) this.widen(cell, this.contentsOf(thing));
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
    for (const [key, { type }] of gone.cells) this.unmergedCells.push([kept, key, type]);
    kept.take(gone);
    return kept;
  }
}
