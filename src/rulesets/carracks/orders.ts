// The movement step: asking each ship for its move, and carrying out those that look beyond one turn.
import { Edge } from "../../ruleset.ts";
import { bestPath } from "./course.ts";
import { distance, isAbsent, nearestEnemy } from "./grid.ts";
import { answersHelm, canMove, sail } from "./move.ts";
import { NO_STEPS } from "./path.ts";
import { DestinationPilot, StationPilot } from "./pilot.ts";
import { rosterOf } from "./roster.ts";
import { Tactician } from "./tactician.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";
import { LONGEST_SIDE, Move } from "./words.ts";

const { battle } = vocabulary;
const { target, move, station } = vocabulary.decisions;
/** A ship that is farther than this from its target, and closing, is not hanging back. */
const NEAR_THE_FIGHT = 5;

// Each starts afresh when it takes the helm.
const destinationPilot = new DestinationPilot();
const stationPilot = new StationPilot();
const tactician = new Tactician();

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
  if (ship.orderedInTurn === battle.turn) return;
  ship.orderedInTurn = battle.turn;
  const enemy = target.pick(ship, rosterOf(ship.side.enemy)) ?? standInTarget(ship);
  if (enemy === null) {
    offerWithdrawal(ship);
    return;
  }
  enemy.pursuers++;
  const choice = chooseMove(ship, enemy);
  if (choice === Move.keepStation) followLeader(ship, enemy);
  else move.perform(choice, ship, enemy);
}

/** A move is chosen against a target, so while the battle goes on with no enemy fighting, any enemy stands in. */
function standInTarget(ship: Ship): Ship | null {
  battle.isUnopposed = battle.goesOn();
  return battle.isUnopposed ? nearestEnemy(ship) : null;
}

/** The leader has its orders first, or the follower would always be a move behind. */
function followLeader(ship: Ship, enemy: Ship): void {
  const leader = station.pick(ship, rosterOf(ship.side));
  if (leader === null) return;
  if (isUnderOrders(leader)) orderMove(leader);
  ship.leader = leader;
  if (!battle.over && move.allows(Move.keepStation, ship, enemy)) move.perform(Move.keepStation, ship, enemy);
  ship.leader = null;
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
    const choice = chooseMove(ship, enemy);
    if (choice === Move.withdraw || choice === Move.makeFor) move.perform(choice, ship, enemy);
    return;
  }
}

export function canMoveAgainst(ship: Ship, enemy: Ship): boolean {
  return canMove(ship) && !isAbsent(enemy);
}

export function canKeepStation(ship: Ship): boolean {
  return canMove(ship) && ship.side.fighting > 1;
}

export function makeFor(ship: Ship): void {
  if (!answersHelm(ship)) return;
  const destination = battle.destinationOf(ship);
  if (destination === null) {
    battle.log?.detail(`${ship.name} has no destination, and stays where it is.`, ship);
    return;
  }
  ship.withdrawing = destination.edge !== Edge.none;
  destinationPilot.takeHelm(ship, destination);
  const path = bestPath(destinationPilot, ship, ship);
  noteWait(ship, path, destinationPilot.isThere());
  sail(ship, path);
}

export function keepStation(ship: Ship): void {
  const leader = ship.leader ?? station.pick(ship, rosterOf(ship.side));
  if (leader === null || !leader.fighting || !answersHelm(ship)) return;
  stationPilot.takeHelm(ship, leader);
  const path = bestPath(stationPilot, ship, leader);
  noteWait(ship, path, stationPilot.isThere());
  sail(ship, path);
}

function noteWait(ship: Ship, path: number, isThere: boolean): void {
  if (isThere) ship.waited = 0;
  else if (path === NO_STEPS) ship.waited++;
}

/** Each turn that passes with no blow struck makes the ship bolder, so that two careful fleets still meet. */
export function engage(ship: Ship, enemy: Ship): void {
  if (!answersHelm(ship)) return;
  if (battle.turn - battle.lastBlood <= 1) ship.waited = 0;
  const before = distance(ship, enemy);
  tactician.takeHelm(ship, enemy);
  sail(ship, bestPath(tactician, ship, enemy));
  if (before <= NEAR_THE_FIGHT || distance(ship, enemy) >= before) ship.waited++;
}
