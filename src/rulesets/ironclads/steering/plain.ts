// The plain helm: it expects the enemy to hold its course and speed, tries each move that it can make, and keeps the best.
import { missing } from "../../common/missing.ts";
import { whole } from "../../common/whole.ts";
import { angleBetween, turned } from "../../geometry/compass.ts";
import { arcOf, distance, headingOf, INCH, runX, runY } from "../../geometry/plane.ts";
import { shareOfBattery } from "../battery.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { driftX, driftY, isAway, isHeld, isOnTable, isShoal } from "../waters.ts";
import { Order } from "../words.ts";
import { lengthOf, makesContact, nextTurn, shunsShoals, slowOf, turningOf } from "./handling.ts";

const { standOff } = vocabulary.decisions;

// Each move gets a score. One point is worth being a hundredth of an inch nearer to the range that was wanted.
/** Worse than any move that can be made. */
const NO_MOVE = -1_000_000_000;
const ESCAPES = 1_000_000;
/** For each percent of the battery that bears. So the whole is worth being 8 inches from the range that was wanted. */
const BEARING = 8;
/** For each knot, when engaging. Without it, two fast ships outguess each other and seldom come to bear. */
const HASTE = 30;
/** For each eighth of a circle by which a ship that is closing points wide. No speed makes up for one. */
const WIDE = 1000;

/** The move that is being plotted, and what it depends on. It is filled in afresh each time, so that a battle makes no objects. */
const plan = { speed: 0, turning: 0, shunsShoals: false, markX: 0, markY: 0, course: 0, way: 0 };
/** The ship's `shareOfBattery` in each arc. */
const shares = [0, 0, 0, 0];

export function steerPlainly(ship: Ship, enemy: Ship, order: number, speed: number): void {
  const wanted = order === Order.engage ? standOff.decide(ship, enemy) * INCH : 0;
  const { course, way } = plainMove(ship, enemy, order, speed, wanted, shunsShoals(ship, enemy));
  ship.plottedCourse = course;
  ship.plottedWay = way;
}

/** It asks no policy, so it also serves to guess at an enemy's move. The next call overwrites what it gives. */
export function plainMove(
  ship: Ship,
  enemy: Ship,
  order: number,
  speed: number,
  wanted: number,
  shuns: boolean,
): Readonly<{ course: number; way: number }> {
  plan.shunsShoals = shuns;
  plan.speed = speed;
  plan.turning = turningOf(ship);
  // The mark is the offset at which the enemy is expected, if it holds its course and speed: for the whole turn, or
  // for the percentage of it that a closing ship needs to reach it.
  const percent = isClosing(order) ? Math.min(100, whole(distance(ship, enemy) / (speed + enemy.way))) : 100;
  const run = whole((enemy.way * INCH * percent) / 100);
  // The current changes nothing between two ships unless one of them is held against it.
  const drifted = isHeld(enemy) ? percent : 0;
  plan.markX = enemy.x + runX(enemy.course, run) - ship.x - whole((driftX() * drifted) / 100);
  plan.markY = enemy.y + runY(enemy.course, run) - ship.y - whole((driftY() * drifted) / 100);
  const best = order === Order.engage ? plotToEngage(ship, wanted) : plotToCloseOrOpen(ship, order);
  if (best === NO_MOVE) workClear(ship);
  return plan;
}

function isClosing(order: number): boolean {
  return order === Order.close || makesContact(order);
}

/** Plots the move that best brings the guns to bear at the range wanted, and gives its score. */
function plotToEngage(ship: Ship, wanted: number): number {
  const { speed, turning, markX, markY } = plan;
  for (let arc = 0; arc < shares.length; arc++) shares[arc] = shareOfBattery(ship, arc);
  let best = NO_MOVE;
  for (let turn = 0; turn <= turning; turn = nextTurn(turn)) {
    const course = turned(ship.course, turn);
    for (let way = slowOf(speed); way <= speed; way = nextWay(way, speed)) {
      // Once a slow move is good enough, a fast one could not beat it even with every gun bearing at the right range.
      if (100 * BEARING - way * HASTE <= best) continue;
      const east = runX(course, way * INCH);
      const south = runY(course, way * INCH);
      const share = shares[arcOf(course, markX - east, markY - south)] ?? missing();
      const atBest = share * BEARING - way * HASTE;
      if (atBest <= best) continue;
      const score = atBest - Math.abs(lengthOf(markX - east, markY - south) - wanted);
      if (score <= best || !endsInFairWater(ship, east, south, false)) continue;
      best = score;
      plan.course = course;
      plan.way = way;
    }
  }
  return best;
}

/** Plots the move that best makes for the mark, or away from it, and gives its score. */
function plotToCloseOrOpen(ship: Ship, order: number): number {
  const { speed, turning, markX, markY } = plan;
  const closes = isClosing(order);
  let best = NO_MOVE;
  for (let turn = 0; turn <= turning; turn = nextTurn(turn)) {
    const course = turned(ship.course, turn);
    for (let way = slowOf(speed); way <= speed; way = nextWay(way, speed)) {
      const east = runX(course, way * INCH);
      const south = runY(course, way * INCH);
      let score: number;
      if (closes) score = scoreClosing(course, way, markX, markY);
      else if (order === Order.withdraw && isAway(ship.x + driftX() + east, ship.y + driftY() + south)) score = ESCAPES;
      else score = lengthOf(markX - east, markY - south);
      if (score <= best) continue;
      // A run that leaves the table or reaches the enemy needs no sea room at its end.
      const isCutShort = score === ESCAPES || (closes && score > 0 && lengthOf(markX, markY) <= way * INCH);
      if (!endsInFairWater(ship, east, south, isCutShort)) continue;
      best = score;
      plan.course = course;
      plan.way = way;
    }
  }
  return best;
}

function endsInFairWater(ship: Ship, east: number, south: number, mayLeave: boolean): boolean {
  const x = ship.x + driftX() + east;
  const y = ship.y + driftY() + south;
  return (mayLeave || isOnTable(x, y)) && !(plan.shunsShoals && isShoal(x, y, ship.draught));
}

/** A ship has two paces: slow is tried first, and then full speed. */
function nextWay(way: number, speed: number): number {
  return Math.max(way + 1, speed);
}

/** Full speed once the ship points at its mark. Until then it goes slowly, which tightens its turn. */
function scoreClosing(course: number, way: number, dx: number, dy: number): number {
  const wide = angleBetween(course, headingOf(dx, dy));
  return wide === 0 ? way : 0 - wide * WIDE - way;
}

/** With no fair water ahead, a ship turns where it lies. One that is already among shoals creeps on. */
function workClear(ship: Ship): void {
  const creeps = plan.shunsShoals && isShoal(ship.x, ship.y, ship.draught);
  plan.way = creeps ? slowOf(plan.speed) : 0;
  plan.course = creeps ? ship.course : turned(ship.course, plan.turning);
}
