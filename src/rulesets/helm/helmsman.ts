// Turns a helm order into a move. seamanship.ts says how a game uses it.
import { Edge } from "../../ruleset.ts";
import { turnedOn } from "../geometry/lattice.ts";
import { hasArrived, makeForEdge, makeForPlace, nearestEdge } from "./destinations.ts";
import { aimAt, type Goal } from "./goal.ts";
import { steadinessOf } from "./judgement.ts";
import { forgetLook } from "./lookout.ts";
import { planPassage } from "./passage.ts";
import { ANY_EDGE, FULL_SAIL, NO_WIND, type Plan, type Seamanship, type Vessel } from "./seamanship.ts";
import { markAstern, markNearestStation, nextAhead } from "./stations.ts";
import { steer } from "./steering.ts";
import { Helm } from "./words.ts";

// A battle makes no objects, so `planMove` fills these in afresh for each move.
const plan: Plan = { turn: 0, run: 0, exit: 0 };
const goal: Goal = {
  order: 0,
  x: 0,
  y: 0,
  pace: 0,
  windsEye: 0,
  lineHeading: 0,
  range: 0,
  bestShot: 0,
  bestRake: 0,
  mayShortenSail: false,
  steadiness: 0,
};

/**
 * The move that carries out the ship's `helm`. The next call overwrites the answer. If `target` is not fighting, there is
 * no enemy to steer by: a ship that would fight then lies still, and one that would withdraw takes the nearest edge.
 */
export function planMove<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, target: Ship): Readonly<Plan> {
  const order = ship.helm;
  const wind = game.wind();
  forgetLook();
  goal.pace = game.paceOf(ship);
  goal.windsEye = wind !== NO_WIND && game.speedOn(ship, wind) === 0 ? wind : NO_WIND;
  goal.steadiness = 0;
  plan.turn = 0;
  plan.run = order === Helm.anchor ? 0 : FULL_SAIL;
  plan.exit = order === Helm.hold || order === Helm.withdraw ? ANY_EDGE : Edge.none;
  if (order === Helm.makeFor) makeFor(game, ship, target);
  else if (order === Helm.anchor || game.turnsOf(ship) <= 0) return plan;
  else if (order === Helm.followLine || order === Helm.keepLine) followLine(game, ship, target);
  else if (order === Helm.keepStation) keepStation(game, ship, target);
  else if (order !== Helm.hold || ship.course === goal.windsEye) steerByEnemy(game, ship, target, order);
  return plan;
}

function steerByEnemy<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, target: Ship, order: number): void {
  if (target.fighting) {
    aimAt(game, goal, ship, target, order);
    steer(game, goal, plan, ship, target);
  } else if (order === Helm.withdraw || order === Helm.hold) makeForEdge(game, plan, ship, nearestEdge(game, ship));
  else plan.run = 0;
}

function followLine<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, target: Ship): void {
  const ahead = nextAhead(game, ship);
  if (ahead === null) {
    goal.steadiness = steadinessOf(game, ship);
    steerByEnemy(game, ship, target, Helm.engage);
    return;
  }
  markAstern(game, goal, ahead);
  // A ship that has dropped astern, as when the next ahead has struck, finds its own way round to its station.
  const hasFallenOut = ship.helm === Helm.keepLine && rangeToMark(game, ship) > game.spacing() + goal.pace / 4;
  if (hasFallenOut) planPassage(game, plan, ship, goal.x, goal.y, null);
  else holdStation(game, ship, ahead);
}

function keepStation<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, target: Ship): void {
  const friend = game.stationOf(ship);
  if (friend === null) {
    steerByEnemy(game, ship, target, Helm.engage);
    return;
  }
  markNearestStation(game, goal, ship, friend);
  if (2 * rangeToMark(game, ship) <= goal.pace) holdStation(game, ship, friend);
  else planPassage(game, plan, ship, goal.x, goal.y, null);
}

function rangeToMark<Ship extends Vessel>({ lattice }: Seamanship<Ship>, ship: Ship): number {
  return lattice.range(goal.x - ship.x, goal.y - ship.y);
}

/** Steers for the goal's mark, and takes the leader's heading there. */
function holdStation<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, leader: Ship): void {
  goal.order = Helm.followLine;
  goal.lineHeading = leader.course;
  steer(game, goal, plan, ship, leader);
}

function makeFor<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, target: Ship): void {
  const place = game.destinationOf(ship);
  if (place === null) steerByEnemy(game, ship, target, Helm.engage);
  else if (place.edge !== Edge.none) makeForEdge(game, plan, ship, place.edge);
  else if (hasArrived(game, ship, place)) lieTo(game, ship, target);
  else makeForPlace(game, plan, ship, place);
}

/** Stays in place, and turns the shortest way to bring the guns to bear, but never into the wind. */
function lieTo<Ship extends Vessel>(game: Seamanship<Ship>, ship: Ship, target: Ship): void {
  const { lattice } = game;
  const dx = target.x - ship.x;
  const dy = target.y - ship.y;
  plan.run = 0;
  const isInIrons = ship.course === goal.windsEye;
  if (!isInIrons && (!target.fighting || game.bears(ship, ship.course, dx, dy))) return;
  const towards = lattice.starboardBy(ship.course, dx, dy) < 0 ? -1 : 1;
  let fewest = lattice.headings;
  for (let side = 0; side < 2; side++) {
    const way = side === 0 ? towards : 0 - towards;
    for (let steps = 1; steps < fewest; steps++) {
      const heading = turnedOn(lattice, ship.course, steps * way);
      if (heading === goal.windsEye) break;
      if (!game.bears(ship, heading, dx, dy)) continue;
      fewest = steps;
      plan.turn = way * Math.max(0, Math.min(steps, game.turnsOf(ship)));
    }
  }
}
