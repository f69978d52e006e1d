// The moves that a skilled helm weighs, for its own ship and for the enemy.
import { missing } from "../../common/missing.ts";
import { whole } from "../../common/whole.ts";
import { HEADINGS, turned } from "../../geometry/compass.ts";
import { liesAcross } from "../../geometry/masking.ts";
import type { Mover } from "../../geometry/passing.ts";
import { INCH, type Position } from "../../geometry/plane.ts";
import type { Ship } from "../vocabulary.ts";
import { isOnTable, isShoal, shoalsOnRun } from "../waters.ts";
import { nextTurn, turningOf, xAfter, yAfter } from "./handling.ts";

/** Where a move ends, with the whole of it as one step. */
export interface Move extends Mover {
  way: number;
  /** What it has been worth in all, against the other ship's choices so far. */
  total: number;
}

/** A list that is made once and reused, so that a battle makes no objects. */
export interface Moves {
  count: number;
  list: Move[];
}

/** Dead slow, a third, two thirds and full. */
const PACES = 4;
/** One more than a ship has, for a guess at which the enemy will make. */
export const MOST_MOVES: number = HEADINGS * PACES + 1;

export function blankMove(): Move {
  return { x: 0, y: 0, course: 0, stepEast: 0, stepSouth: 0, way: 0, total: 0 };
}

export function noMoves(): Moves {
  return { count: 0, list: Array.from({ length: MOST_MOVES }, blankMove) };
}

export function setMove(move: Move, ship: Ship, course: number, way: number): void {
  move.course = course;
  move.way = way;
  move.x = xAfter(ship, course, way);
  move.y = yAfter(ship, course, way);
  move.stepEast = move.x - ship.x;
  move.stepSouth = move.y - ship.y;
  move.total = 0;
}

const start: Position = { x: 0, y: 0 };

/** Whether two ships that make these moves pass within half an inch of each other on the way. */
export function runsThrough(move: Move, other: Move): boolean {
  // As the other sees it, the ship runs from here to where it ends.
  start.x = move.x - move.stepEast + other.stepEast;
  start.y = move.y - move.stepSouth + other.stepSouth;
  return liesAcross(start, move, other, INCH / 2);
}

export function moveAt(moves: Moves, index: number): Move {
  return moves.list[index] ?? missing();
}

/** Lists the moves that keep a ship on the table, and clear of what is too shallow for `draught`. There may be none. */
export function listMoves(moves: Moves, ship: Ship, speed: number, draught: number): void {
  moves.count = 0;
  // Half a circle to port is the same as to starboard.
  for (let turn = 0; turn <= turningOf(ship) && turn > -4; turn = nextTurn(turn)) {
    let slower = 0;
    for (let thirds = 0; thirds < PACES; thirds++) {
      const way = Math.min(speed, Math.max(1, whole((speed * thirds + 2) / 3)));
      if (way === slower) continue;
      slower = way;
      const move = moveAt(moves, moves.count);
      setMove(move, ship, turned(ship.course, turn), way);
      const isFair = isOnTable(move.x, move.y) && !isShoal(move.x, move.y, draught);
      if (isFair && shoalsOnRun(ship.x, ship.y, move.x, move.y, draught) === 0) moves.count++;
    }
  }
}
