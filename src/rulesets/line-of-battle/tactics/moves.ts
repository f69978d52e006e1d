import { missing } from "../../common/missing.ts";
import { whole } from "../../common/whole.ts";
import { turned } from "../../geometry/compass.ts";
import { INCH, type Position, runX, runY } from "../../geometry/plane.ts";
import { isAtSea } from "../sea.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { speedOn } from "../wind.ts";

const { battle } = vocabulary;

/** Where a ship is, or might be, and how it heads. */
export interface Pose extends Position {
  course: number;
}

/** The end of a move, with the turn and the run that lead there. */
export interface Move extends Pose {
  turn: number;
  run: number;
}

/** A battle makes no objects, so a list is filled afresh each time, as far as `count`. */
export interface Moves {
  count: number;
  readonly all: readonly Move[];
  /** How many lengths of run are tried on each heading, evenly spread up to full speed. */
  readonly runs: number;
}

export function newMoves(runs: number): Moves {
  return {
    count: 0,
    runs,
    all: Array.from({ length: 3 * runs + 1 }, () => ({ x: 0, y: 0, course: 0, turn: 0, run: 0 })),
  };
}

export function moveAt(moves: Moves, index: number): Move {
  return moves.all[index] ?? missing();
}

function add(moves: Moves, x: number, y: number, course: number, turn: number, run: number): void {
  const move = moveAt(moves, moves.count);
  move.x = x + runX(course, run);
  move.y = y + runY(course, run);
  move.course = course;
  move.turn = turn;
  move.run = run;
  if (isAtSea(move.x, move.y)) moves.count++;
}

export function addStayingPut(moves: Moves, ship: Ship): void {
  add(moves, ship.x, ship.y, ship.course, 0, 0);
}

/**
 * The moves open to a ship from a pose, as if no ship were in its way and every tack came off. Holding on
 * comes first, and then the turn `towards`, which is 1 or −1.
 */
export function listMoves(moves: Moves, ship: Ship, from: Readonly<Pose>, towards: number): void {
  const { x, y, course } = from;
  moves.count = 0;
  for (let i = 0; i < (ship.wheelShot ? 1 : 3); i++) {
    const turn = i === 2 ? 0 - towards : whole(i * towards);
    const heading = turned(course, turn);
    if (course === battle.wind) {
      if (turn !== 0 || ship.wheelShot) add(moves, x, y, heading, turn, 0);
    } else if (heading === battle.wind) add(moves, x, y, turned(heading, turn), turn, 0);
    else {
      const full = speedOn(ship, heading) * INCH;
      for (let share = moves.runs; share > 0; share--)
        add(moves, x, y, heading, turn, whole((full * share) / moves.runs));
    }
  }
}
