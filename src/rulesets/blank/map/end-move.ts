import { Edge, Fate, wordFor } from "../../../ruleset.ts";
import { inWords } from "../../common/telling.ts";
import { whole } from "../../common/whole.ts";
import { wholeStrides } from "../../geometry/lattice.ts";
import { INCH } from "../../geometry/plane.ts";
import { edgeBeyond, isOnSea } from "../../helm/sea.ts";
import type { Ship } from "./vocabulary.ts";
import { moveBy, type Waters } from "./waters.ts";
import { pointOfSail } from "./wind.ts";
import { PointOfSail } from "./words.ts";

/** Tells of a move that has been made. A ship that it took off the map has escaped, and is kept where it left. */
export function endMove(waters: Waters, ship: Ship, turn: number, run: number): void {
  const { battle } = waters;
  ship.sailed = whole(Math.round(run / INCH));
  ship.leftBy = edgeBeyond(waters.sea, ship.x, ship.y);
  if (ship.leftBy !== Edge.none) backToEdge(waters, ship, run);
  battle.log?.moves(describeMove(waters, ship, turn, run), ship);
  if (ship.leftBy !== Edge.none) battle.setFate(ship, Fate.escaped);
}

/** Finds, by halving, the longest part of the run that is on the map. */
function backToEdge(waters: Waters, ship: Ship, run: number): void {
  const { lattice, sea } = waters;
  const { course } = ship;
  moveBy(waters, ship, course, 0 - run);
  let on = 0;
  let off = run;
  while (off - on > lattice.stride) {
    const middle = wholeStrides(lattice, (on + off) / 2);
    if (isOnSea(sea, ship.x + lattice.runX(course, middle), ship.y + lattice.runY(course, middle))) on = middle;
    else off = middle;
  }
  moveBy(waters, ship, course, on);
}

function describeMove(waters: Waters, ship: Ship, turn: number, run: number): string {
  const { board, battle } = waters;
  const lie = battle.hasWind ? ` (${inWords(PointOfSail, pointOfSail(waters, ship.course))})` : "";
  const steering = `${ship.name} ${turn === 0 ? "holds" : "turns"} ${wordFor(board.headings, ship.course)}${lie}`;
  const place = `[${board.east(ship.x) / INCH}, ${board.south(ship.y) / INCH}]`;
  if (ship.leftBy !== Edge.none)
    return `${steering} and leaves by the ${wordFor(Edge, ship.leftBy)} edge, at ${place}.`;
  const way = run === 0 ? `stays at ${place}` : `sails ${run / INCH}, to ${place}`;
  return `${steering} and ${way}${ship.isStopped ? ", where it meets another ship" : ""}.`;
}
