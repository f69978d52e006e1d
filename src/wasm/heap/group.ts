// Objects that can turn up in the same place form a group, which has one layout in memory and one type for each property.
import { type Form, formOf, type Key } from "./objects.ts";
import type { Type } from "./types.ts";

/** One property of a group. */
export interface Cell {
  type: Type;
  /** Its place in each member, once some code reads or writes it. */
  offset?: number;
  isStored?: boolean;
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
