import { fold, quote } from "../../../results/spelling.ts";
import { remove, rename, set } from "../yaml/edit.ts";
import { CannotEdit, lineOf, readAt } from "../yaml/parse.ts";
import { entriesOf, get, isEmpty, type Path, put, same, type Tree } from "../yaml/tree.ts";
import { type Draft, fileLabel, type Slot } from "./draft.ts";
import { overlay } from "./layers.ts";

/** Whether the map at a path is a thing in itself, such as a ship, which is there even when nothing is said of it. */
function isThing([first, ...rest]: Path): boolean {
  const top = fold(`${first}`);
  // Without its "ships", a side would get those of the game's example.
  if (top === "sides") return (rest.length > 0 && rest.length <= 3) || fold(`${rest.at(-1)}`) === "policy";
  return rest.length === 1 && top !== "rules" && top !== "map";
}

/** Makes the edits of one change to a draft. Any of them may throw `CannotEdit`, and the change is then not made. */
export class Pen {
  text: string;
  readonly draft: Draft;
  /** The paths in the file that have been written. */
  readonly touched: Path[] = [];
  private hasFleets = false;

  constructor(draft: Draft) {
    this.draft = draft;
    this.text = draft.text;
  }

  /** Where a path is in the file. A game's example gives way to any fleets of the file's own, so it is copied in first. */
  private place(path: Path): Path {
    const { example, own } = this.draft;
    const isInExample = example !== undefined && !this.hasFleets && fold(`${path[0]}`) === "sides";
    if (isInExample && !example.inPlace) {
      this.hasFleets = true;
      for (const [key, tree] of entriesOf(put(example.tree, ["sides"], get(own, "sides")))) {
        const kept = overlay(overlay(tree, this.draft.under([key])), readAt(this.text, [key]));
        this.text = set(this.text, [key], kept ?? null);
      }
    }
    const placed = isInExample && example.inPlace ? ["example", ...path] : path;
    this.touched.push(placed);
    return placed;
  }

  set(path: Path, value: Tree): void {
    const placed = this.place(path);
    this.text = set(this.text, placed, value);
  }

  rewrite(edit: (text: string) => string): void {
    this.text = edit(this.text);
  }

  /** Writes `sides` whole, with nothing of any example. */
  replaceFleets(sides: Tree): void {
    this.hasFleets = true;
    this.text = set(this.text, ["sides"], sides);
  }

  /** Takes out what the file says, and any map that is then left with nothing to say. */
  unset(path: Path): void {
    const placed = this.place(path);
    this.text = remove(this.text, placed);
    const outer = path.slice(0, -1);
    const left = readAt(this.text, placed.slice(0, -1));
    if (
      outer.length > 0 &&
      left instanceof Map &&
      isEmpty(left) &&
      (!isThing(outer) || this.draft.under(outer) instanceof Map)
    )
      this.unset(outer);
  }

  /** Refuses unless the value would then hold, as a part of a map from beneath may still show through. */
  fill(slot: Slot, value: Tree): void {
    if (!same(slot.outcome(value), value)) {
      const from = slot.inherited?.from ?? "the game";
      const advice = "It stays until something else is written in its place, such as a row that covers its numbers.";
      this.refuse(slot.path, `That comes from ${from}, so it can't be taken away here. ${advice}`);
    }
    this.set(slot.path, value);
  }

  reset({ path }: Slot): void {
    const before = this.text;
    this.unset(path);
    if (this.text === before) this.refuse(path, "That is written in another file.");
  }

  /** Removes something that has a name. */
  remove(path: Path): void {
    this.requireOwn(path, "removed");
    this.unset(path);
  }

  rename(path: Path, name: string): void {
    this.requireOwn(path, "renamed");
    const placed = this.place(path);
    this.text = rename(this.text, placed, name);
  }

  private requireOwn(path: Path, done: string): void {
    const origin = this.draft.origin(path);
    if (origin !== undefined)
      this.refuse(path, `${quote(`${path.at(-1)}`)} comes from ${fileLabel(origin)}, so it can be ${done} only there.`);
  }

  /** Points at the file that first wrote the path. */
  refuse(path: Path, message: string): never {
    const origin = this.draft.origin(path);
    throw origin
      ? new CannotEdit(message, origin.line, origin.file)
      : new CannotEdit(message, lineOf(this.draft.text, path));
  }
}
