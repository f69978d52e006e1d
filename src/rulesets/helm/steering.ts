// Steers by a ship, friend or enemy: tries each legal turn under full and easy sail, and keeps the best.
import { missing } from "../common/missing.ts";
import { scratchList } from "../common/scratch.ts";
import { turnedOn, wholeStrides } from "../geometry/lattice.ts";
import type { Goal } from "./goal.ts";
import { mostWorthInLine, worthOf } from "./judgement.ts";
import { freeRun, lookOut, TOUCHING_SLACK } from "./lookout.ts";
import { isOnSea } from "./sea.ts";
import { FULL_SAIL, type Plan, type Seamanship, type Vessel } from "./seamanship.ts";
import { isWheeling } from "./stations.ts";
import { Helm } from "./words.ts";

// What a move loses, on the scale of `worthOf`.
const TACKING = 30;
/** Another ship or the edge cuts the run short. */
const FOULING = 60;
/** It leaves less than a quarter of the run. */
const STUCK = 500;
/** A ship that is stopped must turn, even for the worse, or it would never get round. */
const STUCK_WITHOUT_TURNING = 650;
const NO_MOVE = -1_000_000_000;

const best = { worth: NO_MOVE };
/** The ship's speed on each heading that it can turn to. */
const speeds = scratchList();
const speedOn = (heading: number): number => speeds[heading] ?? missing();

export function steer<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Readonly<Goal>,
  plan: Plan,
  ship: Ship,
  target: Ship,
): void {
  const { lattice } = game;
  const turns = Math.min(game.turnsOf(ship), lattice.headings / 2);
  let longest = 0;
  for (let turn = 0 - turns; turn <= turns; turn++) {
    const heading = turnedOn(lattice, ship.course, turn);
    speeds[heading] = game.speedOn(ship, heading);
    longest = Math.max(longest, speedOn(heading));
  }
  lookOut(game, ship, longest);
  best.worth = NO_MOVE;
  // Ties go to holding on, then to the turn towards the mark, so that a mirrored ship does the mirrored thing.
  const towards = lattice.starboardBy(ship.course, goal.x - ship.x, goal.y - ship.y) < 0 ? -1 : 1;
  if (ship.course !== goal.windsEye) tryTurn(game, goal, plan, ship, target, 0);
  for (let steps = 1; steps <= turns; steps++) {
    tryTurn(game, goal, plan, ship, target, steps * towards);
    tryTurn(game, goal, plan, ship, target, 0 - steps * towards);
  }
}

function tryTurn<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Readonly<Goal>,
  plan: Plan,
  ship: Ship,
  target: Ship,
  turn: number,
): void {
  const { lattice } = game;
  const heading = turnedOn(lattice, ship.course, turn);
  if (ship.course === goal.windsEye && game.paysOffInPlace) {
    keepIfBest(plan, turn, 0, worthOf(game, goal, ship, target, ship.x, ship.y, heading));
  } else if (heading === goal.windsEye) {
    const otherTack = turnedOn(lattice, heading, Math.sign(turn));
    keepIfBest(plan, turn, 0, worthOf(game, goal, ship, target, ship.x, ship.y, otherTack) - TACKING);
  } else if (goal.order === Helm.followLine) {
    if (mostWorthInLine(game, goal, ship, heading) <= best.worth) return;
    const toStation = wholeStrides(lattice, Math.max(0, lattice.aheadBy(heading, goal.x - ship.x, goal.y - ship.y)));
    const length = Math.min(toStation, speedOn(heading));
    keepIfBest(plan, turn, toStation, worthOfRun(game, goal, ship, target, turn, length));
  } else if (ship.helm === Helm.keepLine && goal.steadiness > 0) {
    // A ship turns only at the start of a move. At this speed each ends its move where the next ahead began.
    const length = Math.min(game.spacing(), speedOn(heading));
    keepIfBest(plan, turn, game.spacing(), worthOfRun(game, goal, ship, target, turn, length));
    if (turn !== 0 || isWheeling(game, ship, game.ships().length)) return;
    // A line that is straight may wait for the enemy to come up.
    const slow = wholeStrides(lattice, length / 4);
    keepIfBest(plan, turn, slow, worthOfRun(game, goal, ship, target, turn, slow));
  } else {
    const full = speedOn(heading);
    keepIfBest(plan, turn, FULL_SAIL, worthOfRun(game, goal, ship, target, turn, full));
    if (!goal.mayShortenSail || full <= lattice.stride) return;
    const easy = Math.max(lattice.stride, wholeStrides(lattice, goal.order === Helm.close ? full / 4 : full / 2));
    keepIfBest(plan, turn, easy, worthOfRun(game, goal, ship, target, turn, easy));
  }
}

function worthOfRun<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Readonly<Goal>,
  ship: Ship,
  target: Ship,
  turn: number,
  length: number,
): number {
  const { lattice } = game;
  const heading = turnedOn(lattice, ship.course, turn);
  let run = freeRun(game, heading, length);
  let x = ship.x + lattice.runX(heading, run);
  let y = ship.y + lattice.runY(heading, run);
  if (ship.helm !== Helm.withdraw && !isOnSea(game.sea, x, y)) {
    run = 0;
    x = ship.x;
    y = ship.y;
  }
  const worth = worthOf(game, goal, ship, target, x, y, heading);
  if (run === length) return worth;
  if (ship.helm === Helm.close && lattice.range(target.x - x, target.y - y) <= game.clearance() + TOUCHING_SLACK)
    return worth;
  if (4 * run >= length) return worth - FOULING;
  return worth - (turn === 0 ? STUCK_WITHOUT_TURNING : STUCK);
}

function keepIfBest(plan: Plan, turn: number, run: number, worth: number): void {
  if (worth <= best.worth) return;
  best.worth = worth;
  plan.turn = turn;
  plan.run = run;
}
