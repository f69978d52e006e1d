// The scenario as the forms see it: its own text, read afresh at each edit, over what the worker found beneath it.

import { yesNoValue } from "../../../expr/types.ts";
import type { Position } from "../../../results/problems.ts";
import { findWord, fold } from "../../../results/spelling.ts";
import type { Description, FieldInfo } from "../worker/description.ts";
import { parse } from "../yaml/parse.ts";
import { entriesOf, get, itemsOf, keysOf, type Path, put, type Tree, textOf } from "../yaml/tree.ts";
import { completed, overlay, pathKey, startsWith, withoutSheets } from "./layers.ts";

const MOST_ANCESTORS = 100;

/** A value that holds where the scenario's own file is silent. */
export interface Inherited {
  value: Tree;
  /** Such as "the class frigate". */
  from: string;
}

/** A place for one value. */
export interface Slot {
  path: Path;
  value: Tree | undefined;
  /** Whether the scenario's own file writes it. */
  isOwn: boolean;
  inherited: Inherited | undefined;
  /** What would hold if the file wrote this, since a map is merged with those beneath. */
  outcome(written: Tree): Tree | undefined;
}

/** The name by which a designer knows an included file or a sheet. */
export function fileLabel({ file }: Position): string {
  return file.replace(/^.*\//, "").replace(/\.yaml$/, "");
}

/** For a house rule's `enabled`. */
export function isOn(enabled: Tree | undefined): boolean {
  return yesNoValue(textOf(enabled) ?? "") !== false;
}

export class Draft {
  readonly text: string;
  readonly game: Description;
  /** What the file writes. A game's example fleets count as its own, while they are in use. */
  readonly own: Tree;
  /** The game's `example`, if its fleets are in use. It is edited `inPlace` if it is the file's own, with nothing over it. */
  readonly example: { tree: Tree; inPlace: boolean } | undefined;

  constructor(text: string, game: Description) {
    const written = parse(text).tree;
    const own = withoutSheets(written);
    const [example, sides] = ["example", "sides"].map((key) => overlay(get(game.under, key), get(own, key)));
    const hasFleets = entriesOf(sides).filter(([, side]) => get(side, "ships") !== undefined).length >= 2;
    this.text = text;
    this.game = game;
    if (game.hasPhases && example instanceof Map && !hasFleets && get(written, "sides", "from") === undefined) {
      this.example = { tree: example, inPlace: sides === undefined && get(game.under, "example") === undefined };
      this.own = put(own, ["sides"], overlay(get(example, "sides"), sides));
    } else this.own = own;
  }

  under(path: Path): Tree | undefined {
    return get(this.game.under, ...path);
  }

  at(...path: Path): Tree | undefined {
    return overlay(this.under(path), get(this.own, ...path), /^(tables|rules)$/i.test(`${path[0]}`));
  }

  /** Where an include or a sheet writes a path. */
  origin(path: Path): Position | undefined {
    return this.game.origins.get(pathKey(path));
  }

  slot(path: Path, otherwise?: Inherited): Slot {
    const [own, under, origin] = [get(this.own, ...path), this.under(path), this.origin(path)];
    const inherited = under !== undefined && origin ? { value: under, from: fileLabel(origin) } : otherwise;
    const written = this.at(...path);
    return {
      path,
      value: written === undefined ? otherwise?.value : written,
      isOwn: own !== undefined,
      inherited,
      outcome: (value) => overlay(under, value, true),
    };
  }

  field(holder: Path, { name, usual }: FieldInfo): Slot {
    return this.slot([...holder, name], usual === undefined ? undefined : { value: usual, from: "the game" });
  }

  /** One of the game's parameters, whose default shows through a map that is written in part. */
  parameter(info: FieldInfo): Slot {
    const slot = this.field([this.game.home], info);
    const complete = (written: Tree | undefined) => completed(info.shape, info.usual, written);
    return { ...slot, value: complete(this.at(...slot.path)), outcome: (value) => complete(slot.outcome(value)) };
  }

  /** The house rule, if any is on, whose `sets` overrules what is written at a path. */
  overruledBy(path: Path): string | undefined {
    // A path may start at a side or at a ship.
    const forms =
      fold(`${path[0]}`) === "sides" ? [path, path.slice(1), path.slice(3)].filter(({ length }) => length > 0) : [path];
    const isSetBy = (part: Tree): boolean =>
      keysOf(get(part, "sets")).some((key) =>
        forms.some((form) => startsWith(form, key.split(".")) || startsWith(key.split("."), form)),
      );
    const rules = entriesOf(this.at("houseRules")).filter(([, rule]) => isOn(get(rule, "enabled")));
    return rules.find(([, rule]) => [rule, ...itemsOf(get(rule, "parts"))].some(isSetBy))?.[0];
  }

  /** The scenario's own names under a key, and then the game's. */
  names(key: "classes" | "policies"): string[] {
    const own = keysOf(this.at(key));
    return [...own, ...keysOf(get(this.game.builtIns, key)).filter((name) => !findWord(name, own))];
  }

  /** A class or a policy, and those that it builds on. One may build on the built-in one whose name it takes. */
  ancestors(key: "classes" | "policies", start: Tree | undefined, startName = ""): [name: string, Tree][] {
    const [own, builtIn] = [this.at(key), get(this.game.builtIns, key)];
    const usual = key === "policies" ? keysOf(builtIn)[0] : undefined;
    const line: [string, Tree][] = [];
    let [name, tree, isBuiltIn] = [startName, start, false];
    while (line.length < MOST_ANCESTORS) {
      const written = textOf(tree, key === "classes" ? "class" : "extends");
      const parent = written ?? (isBuiltIn && name === usual ? undefined : usual);
      if (parent === undefined) break;
      const meansBuiltIn = fold(parent) === fold(name) || (key === "policies" && (isBuiltIn || written === undefined));
      isBuiltIn = get(own, parent) === undefined || (meansBuiltIn && get(builtIn, parent) !== undefined);
      [name, tree] = [parent, get(isBuiltIn ? builtIn : own, parent)];
      if (tree === undefined) break;
      line.push([name, tree]);
    }
    return line;
  }

  /** With a `victory`, points decide every ending, so a side has no result of its own for any. */
  sideFields(side: string): FieldInfo[] {
    const isIdle = (name: string): boolean => this.at("victory") instanceof Map && /^on(Escape|TurnLimit)$/.test(name);
    return this.game.side.filter(({ name }) => !isIdle(name) || this.at("sides", side, name));
  }

  /** The fields of a ship, a class, or one copy of the ship at `group`. */
  fieldsOf(holder: Path, group?: Path): (info: Pick<FieldInfo, "name" | "usual">) => Slot {
    const shared = group && this.at(...group);
    const className = fold(`${holder[0]}`) === "classes" ? `${holder[1]}` : "";
    const classes = this.ancestors("classes", overlay(shared, this.at(...holder)), className);
    const sources: Inherited[] = [
      ...(shared ? [{ value: shared, from: `${group?.at(-1)}` }] : []),
      ...classes.map(([name, value]) => ({ value, from: `the class ${name}` })),
    ];
    return ({ name, usual }) => {
      const source = sources.find(({ value }) => get(value, name) !== undefined);
      if (source !== undefined)
        return this.slot([...holder, name], { ...source, value: get(source.value, name) ?? null });
      return this.slot([...holder, name], usual === undefined ? undefined : { value: usual, from: "the game" });
    };
  }
}
