// Turns a helm order into a move, by trying each legal turn under full and easy sail and keeping the best.
import { turned } from "../geometry/compass.ts";
import { aheadBy, INCH, runX, runY, starboardBy } from "../geometry/plane.ts";
import { type Goal, setGoal } from "./goal.ts";
import { worthOf } from "./judgement.ts";
import { freeRun, type Obstacles } from "./lookout.ts";
import { isTouchingAt } from "./range.ts";
import { isAtSea } from "./sea.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { speedOn } from "./wind.ts";
import { Helm } from "./words.ts";

const { battle } = vocabulary;

/** The `plannedRun` of a ship that means to go as far as it can. */
export const FULL_SAIL = -1;

// What a move loses, on the scale of `worthOf`.
const TACKING = 30;
/** Another ship or the edge cuts the run short. */
const FOULING = 60;
/** It leaves less than a quarter of the run. */
const STUCK = 500;
/** A ship that is stopped must turn, even for the worse, or it would never get round. */
const STUCK_WITHOUT_TURNING = 650;
const NO_MOVE = -1_000_000_000;

// A battle makes no objects, so `planMove` fills these in afresh for each move.
const goal: Goal = { order: 0, x: 0, y: 0, range: 0, lineHeading: 0, fire: 0, bestModifier: 0, mayShortenSail: false };
const best = { worth: NO_MOVE };

/** Sets the ship's `plannedTurn` and `plannedRun`. */
export function planMove(ship: Ship, target: Ship, obstacles: Obstacles): void {
  const isInIrons = ship.course === battle.wind;
  ship.plannedTurn = 0;
  ship.plannedRun = FULL_SAIL;
  if (ship.wheelShot || (ship.helm === Helm.hold && !isInIrons)) return;
  setGoal(goal, ship, target);
  best.worth = NO_MOVE;
  // Ties go to holding on, then to the turn towards the mark, so that a mirrored ship does the mirrored thing.
  const towards = starboardBy(ship.course, goal.x - ship.x, goal.y - ship.y) < 0 ? -1 : 1;
  if (!isInIrons) tryTurn(ship, target, obstacles, 0);
  tryTurn(ship, target, obstacles, towards);
  tryTurn(ship, target, obstacles, 0 - towards);
}

function tryTurn(ship: Ship, target: Ship, obstacles: Obstacles, turn: number): void {
  const heading = turned(ship.course, turn);
  if (ship.course === battle.wind) {
    keepIfBest(ship, turn, 0, worthOf(goal, ship, target, ship.x, ship.y, heading));
  } else if (heading === battle.wind) {
    keepIfBest(ship, turn, 0, worthOf(goal, ship, target, ship.x, ship.y, turned(heading, turn)) - TACKING);
  } else if (goal.order === Helm.followLine) {
    const toStation = Math.max(0, aheadBy(heading, goal.x - ship.x, goal.y - ship.y));
    const length = Math.min(toStation, speedOn(ship, heading) * INCH);
    keepIfBest(ship, turn, toStation, worthOfRun(ship, target, obstacles, turn, length));
  } else {
    const full = speedOn(ship, heading) * INCH;
    keepIfBest(ship, turn, FULL_SAIL, worthOfRun(ship, target, obstacles, turn, full));
    if (!goal.mayShortenSail) return;
    const easy = Math.floor(goal.order === Helm.close ? full / 4 : full / 2);
    keepIfBest(ship, turn, easy, worthOfRun(ship, target, obstacles, turn, easy));
  }
}

function worthOfRun(ship: Ship, target: Ship, obstacles: Obstacles, turn: number, length: number): number {
  const heading = turned(ship.course, turn);
  let run = freeRun(obstacles, heading, length);
  let x = ship.x + runX(heading, run);
  let y = ship.y + runY(heading, run);
  if (ship.helm !== Helm.withdraw && !isAtSea(x, y)) {
    run = 0;
    x = ship.x;
    y = ship.y;
  }
  const worth = worthOf(goal, ship, target, x, y, heading);
  if (run === length || (ship.helm === Helm.close && isTouchingAt(x, y, target))) return worth;
  if (4 * run >= length) return worth - FOULING;
  return worth - (turn === 0 ? STUCK_WITHOUT_TURNING : STUCK);
}

function keepIfBest(ship: Ship, turn: number, run: number, worth: number): void {
  if (worth <= best.worth) return;
  best.worth = worth;
  ship.plannedTurn = turn;
  ship.plannedRun = run;
}
