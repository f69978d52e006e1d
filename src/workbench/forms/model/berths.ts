// Where ships start: between the numbers that a scenario writes, and places on the drawn map.
import { HEX_COLUMN, hexesIn } from "../../../player/coordinates.ts";
import type { BattleState } from "../../../player/state.ts";
import type { Point } from "../../../player/view.ts";
import type { SeaMap } from "../../../results/replay.ts";
import { findWord } from "../../../results/spelling.ts";
import { keysOf, type Path, textOf } from "../yaml/tree.ts";
import type { Draft } from "./draft.ts";
import { shipPath } from "./fleets.ts";
import type { Pen } from "./pen.ts";
import { listIn, wordFor, wordsIn } from "./shapes.ts";

/** As `at` writes it. */
export type At = readonly [number, number];

export interface Berth {
  name: string;
  side: number;
  /** Where its `at` and `heading` are written. */
  path: Path;
  at: At;
  /** Where it is drawn. The game may deploy a ship between the places that a scenario can write. */
  point: Point;
  /** Steps clockwise from north. */
  heading: number;
  /** Whether the scenario says where it starts. */
  isPlaced: boolean;
  isLate: boolean;
}

export function pointOf(map: SeaMap, [x, y]: At): Point {
  return map.hexes ? { x: x * HEX_COLUMN, y: y + Math.abs(x % 2) / 2 } : { x, y };
}

/** The place on the map that is nearest to a point. */
export function nearestAt(map: SeaMap, point: Point): At {
  const within = (axis: "x" | "y", extent: number): number =>
    Math.max(Math.ceil(map[axis]), Math.min(Math.floor(map[axis] + extent), point[axis]));
  const [x, y] = [within("x", map.width), within("y", map.height)];
  if (!map.hexes) return [Math.round(x) + 0, Math.round(y) + 0];
  const distance = (hex: Point): number => Math.hypot(hex.x - point.x, hex.y - point.y);
  const [hex] = hexesIn(map, { x: x - 1, y: y - 1, width: 2, height: 2 }).sort((a, b) => distance(a) - distance(b));
  return [hex?.column ?? 0, hex?.row ?? 0];
}

/** The words for headings, clockwise from north. */
export function headingsOf({ game }: Draft): readonly string[] {
  const shape = game.ship.find(({ name }) => name === "heading")?.shape;
  return shape?.kind === "optional" ? wordsIn(shape.of) : [];
}

/** What the text says counts at once. Where it says nothing, the game's own deployment stands in. */
export function berthsOf(draft: Draft, map: SeaMap, setUp: BattleState): Berth[] {
  const headings = headingsOf(draft);
  const shape = draft.game.ship.find(({ name }) => name === "heading")?.shape;
  const groups = keysOf(draft.at("sides")).flatMap((side) =>
    keysOf(draft.at("sides", side, "ships")).map((ship) => shipPath(side, ship)),
  );
  const groupCalled = (name = ""): Path | undefined => groups.find((path) => findWord(name, [`${path[3]}`]));
  return setUp.ships.flatMap(({ name, side, place }) => {
    const [, stem, copy = ""] = /^(.*)-(\d+)$/.exec(name) ?? [];
    const [lone, group] = [groupCalled(name), groupCalled(stem)];
    const path = lone ?? (group && [...group, "copies", copy]);
    if (path === undefined) return [];
    const slotOf = draft.fieldsOf(path, lone ? undefined : group);
    const [x = Number.NaN, y = Number.NaN] = listIn(slotOf({ name: "at" }).value).map(Number);
    const isPlaced = Number.isInteger(x) && Number.isInteger(y);
    const point = isPlaced ? pointOf(map, [x, y]) : place;
    if (point === null) return [];
    const word =
      shape?.kind === "optional" ? wordFor(shape.of, textOf(slotOf({ name: "heading" }).value) ?? "") : undefined;
    const heading = word
      ? headings.indexOf(word)
      : Math.round(((place?.heading ?? 0) * headings.length) / 360) % headings.length;
    const isLate = textOf(slotOf({ name: "arrives" }).value) !== undefined;
    return [
      { name, side, path, at: isPlaced ? ([x, y] as const) : nearestAt(map, point), point, heading, isPlaced, isLate },
    ];
  });
}

/** Both are written, so that a ship doesn't swing round when it is moved. */
export function moor(pen: Pen, { path }: Berth, at: At, heading: number): void {
  const word = headingsOf(pen.draft).at(heading);
  pen.set([...path, "at"], at.map(String));
  if (word !== undefined) pen.set([...path, "heading"], word);
}

/** Leaves a ship for the game to place. */
export function castOff(pen: Pen, { path }: Berth): void {
  const group = path.length > 4 ? path.slice(0, 4) : undefined;
  for (const name of ["at", "heading"]) {
    const slot = pen.draft.fieldsOf(path, group)({ name });
    if (slot.inherited !== undefined) pen.set(slot.path, "none");
    else if (slot.isOwn) pen.reset(slot);
  }
}
