import { pay } from "./command.ts";
import { steer } from "./course.ts";
import { releaseAll } from "./grapples.ts";
import { areAdjacent, enemiesAlongside, headingName, pairOf, squareName } from "./grid.ts";
import { arrive, getsUnderWay, isHeld, shiftTo } from "./hazards.ts";
import { describeMove } from "./narration.ts";
import { lengthOf, stepOf } from "./offsets.ts";
import { afterFirstStep, firstStep, NO_STEPS } from "./path.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { moveCost } = vocabulary.values;
const { moved } = vocabulary.events;

export function canMove(ship: Ship): boolean {
  return !isHeld(ship) && ship.side.command >= moveCost.of(ship, rules.moveCost);
}

/** A house rule can make it legal for a ship that is held to move, but not for one that is fixed. */
export function answersHelm(ship: Ship): boolean {
  return ship.fighting && !ship.fixed;
}

/** `close`, `flank`, `standOff` or `withdraw`. */
export function makeMove(ship: Ship, enemy: Ship, goal: number): void {
  if (answersHelm(ship)) sail(ship, steer(ship, enemy, goal));
}

/** C6: one move, a step at a time, until it ends or something stops it. */
export function sail(ship: Ship, path: number): void {
  if (path === NO_STEPS) {
    battle.log?.detail(`${ship.name} finds no better square, and pays nothing.`, ship);
    return;
  }
  const paid = pay(ship.side, moveCost.of(ship, rules.moveCost));
  battle.log?.moves(describeMove(ship, path, paid), ship);
  // Only a house rule can make it legal for a ship that is held to move.
  releaseAll(ship);
  ship.stuck = false;
  ship.moved = true;
  const from = ship.square;
  for (let rest = path; rest !== NO_STEPS; rest = afterFirstStep(rest)) {
    if (!getsUnderWay(ship) || !ship.fighting) break;
    step(ship, firstStep(rest));
  }
  if (!ship.fighting || battle.over) return;
  if (enemiesAlongside(ship) > 0) noteContacts(ship, from);
  moved.fire(ship);
}

function step(ship: Ship, heading: number): void {
  ship.facing = heading;
  if (!shiftTo(ship, ship.square + stepOf(heading))) return;
  battle.log?.detail(`${ship.name} steps ${headingName(heading)} to ${squareName(ship.square)}.`, ship);
  arrive(ship);
}

/** C11: a move makes contact only with ships that were not adjacent when it began. */
function noteContacts(ship: Ship, from: number): void {
  for (const enemy of ship.enemies) {
    if (!areAdjacent(ship, enemy) || lengthOf(enemy.square - from) <= 1) continue;
    const pair = pairOf(ship, enemy);
    pair.metInTurn = battle.turn;
    pair.mover = ship.index;
  }
}

export function hasMadeContact(ship: Ship, enemy: Ship): boolean {
  const pair = pairOf(ship, enemy);
  return pair.metInTurn === battle.turn && pair.mover === ship.index;
}
