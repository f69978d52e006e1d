import { pay } from "./command.ts";
import { steer } from "./course.ts";
import { releaseAll } from "./grapples.ts";
import { areAdjacent, distance, enemiesAlongside, headingName, pairOf, squareName } from "./grid.ts";
import { arrive, getsUnderWay, isHeld, shiftTo } from "./hazards.ts";
import { lengthOf, stepOf } from "./offsets.ts";
import { afterFirstStep, firstStep, NO_STEPS } from "./path.ts";
import { rosterOf } from "./roster.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";
import { LONGEST_SIDE, Move } from "./words.ts";

const { battle, rules } = vocabulary;
const { moveCost } = vocabulary.values;
const { moved } = vocabulary.events;
const { target, move } = vocabulary.decisions;

/** Notes each ship's distance to the nearest enemy, by which a policy may order its moves. */
export function measureGaps(side: Side): void {
  const enemies = rosterOf(side.enemy);
  for (const ship of rosterOf(side)) {
    let gap = LONGEST_SIDE;
    for (const enemy of enemies) if (enemy.fighting) gap = Math.min(gap, distance(ship, enemy));
    ship.gap = gap;
  }
}

export function isUnderOrders(ship: Ship): boolean {
  return !ship.fleeing && !ship.moved;
}

/** A ship that can't move is asked too, since a house rule may give it something else to do. */
export function orderMove(ship: Ship): void {
  const enemy = target.pick(ship, rosterOf(ship.side.enemy));
  if (enemy === null) {
    offerWithdrawal(ship);
    return;
  }
  enemy.pursuers++;
  move.perform(chooseMove(ship, enemy), ship, enemy);
}

/** A ship that is leaving stays so while it can't move, since `hold` is then no choice. */
function chooseMove(ship: Ship, enemy: Ship): number {
  const choice = move.decide(ship, enemy);
  ship.withdrawing = choice === Move.withdraw || (ship.withdrawing && !canMove(ship));
  return choice;
}

/**
 * C6: the last enemy has left the battle in this step, so there is nobody to move against. If either ship was
 * withdrawing, this one may still withdraw, or the initiative would decide between two sides that both want to leave.
 */
function offerWithdrawal(ship: Ship): void {
  for (const enemy of rosterOf(ship.side.enemy)) {
    if (!ship.withdrawing && !enemy.withdrawing) continue;
    if (chooseMove(ship, enemy) === Move.withdraw) move.perform(Move.withdraw, ship, enemy);
    return;
  }
}

export function canMove(ship: Ship): boolean {
  return !isHeld(ship) && ship.side.command >= moveCost.of(ship, rules.moveCost);
}

/** C6: one move, a step at a time, until it ends or something stops it. */
export function makeMove(ship: Ship, enemy: Ship, goal: number): void {
  if (!ship.fighting) return;
  const path = steer(ship, enemy, goal);
  if (path === NO_STEPS) {
    battle.log?.say(`${ship.name} finds no better square, and pays nothing.`, ship);
    return;
  }
  const paid = pay(ship.side, moveCost.of(ship, rules.moveCost));
  battle.log?.say(`${ship.name} pays ${paid} CP to move, which leaves ${ship.side.command}.`, ship);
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
  battle.log?.say(`${ship.name} steps ${headingName(heading)} to ${squareName(ship.square)}.`, ship);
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
