// I2: turns an order into a course and a speed, as a player would: try each that the ship can make, and keep the best.
import { whole } from "../common/whole.ts";
import { angleBetween, turned } from "../geometry/compass.ts";
import { arcOf, distance, headingOf, INCH, runX, runY } from "../geometry/plane.ts";
import { shareOfBattery } from "./battery.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { driftX, driftY, isAway, isHeld, isOnTable, isShoal, speedOf } from "./waters.ts";
import { Order } from "./words.ts";

const { rules } = vocabulary;
const { standOff, riskShoals } = vocabulary.decisions;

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

export function steer(ship: Ship, enemy: Ship, order: number): void {
  const speed = order === Order.stop ? 0 : speedOf(ship);
  const turning = ship.jammed ? 0 : ship.turning;
  ship.plottedCourse = ship.course;
  ship.plottedWay = speed;
  if (speed === 0 || order === Order.ahead) return;
  if (order === Order.port) ship.plottedCourse = turned(ship.course, 0 - turning);
  else if (order === Order.starboard) ship.plottedCourse = turned(ship.course, turning);
  else chooseMove(ship, enemy, order, speed, turning);
}

function chooseMove(ship: Ship, enemy: Ship, order: number, speed: number, turning: number): void {
  const wanted = order === Order.engage ? standOff.decide(ship, enemy) * INCH : 0;
  const shunsShoals = rules.shoals.length > 0 && !riskShoals.decide(ship, enemy);
  // The mark is the offset at which the enemy is expected, if it holds its course and speed: for the whole turn, or
  // for the percentage of it that a closing ship needs to reach it.
  const percent = isClosing(order) ? Math.min(100, whole(distance(ship, enemy) / (speed + enemy.way))) : 100;
  const run = whole((enemy.way * INCH * percent) / 100);
  // The current changes nothing between two ships unless one of them is held against it.
  const drifted = isHeld(enemy) ? percent : 0;
  const markX = enemy.x + runX(enemy.course, run) - ship.x - whole((driftX() * drifted) / 100);
  const markY = enemy.y + runY(enemy.course, run) - ship.y - whole((driftY() * drifted) / 100);
  const best =
    order === Order.engage
      ? plotToEngage(ship, markX, markY, speed, turning, shunsShoals, wanted)
      : plotToCloseOrOpen(ship, markX, markY, speed, turning, shunsShoals, order);
  if (best === NO_MOVE) workClear(ship, turning, shunsShoals);
}

function isClosing(order: number): boolean {
  return order === Order.close || order === Order.ram || order === Order.torpedo || order === Order.board;
}

/** Plots the move that best brings the guns to bear at the range wanted, and gives its score. */
function plotToEngage(
  ship: Ship,
  markX: number,
  markY: number,
  speed: number,
  turning: number,
  shunsShoals: boolean,
  wanted: number,
): number {
  let best = NO_MOVE;
  for (let turn = 0; turn <= turning; turn = nextTurn(turn)) {
    const course = turned(ship.course, turn);
    for (let way = slowOf(speed); way <= speed; way = nextWay(way, speed)) {
      // Once a slow move is good enough, a fast one could not beat it even with every gun bearing at the right range.
      if (100 * BEARING - way * HASTE <= best) continue;
      const east = runX(course, way * INCH);
      const south = runY(course, way * INCH);
      const atBest = shareOfBattery(ship, arcOf(course, markX - east, markY - south)) * BEARING - way * HASTE;
      if (atBest <= best) continue;
      const score = atBest - Math.abs(lengthOf(markX - east, markY - south) - wanted);
      if (score <= best || !endsInFairWater(ship, east, south, shunsShoals, false)) continue;
      best = score;
      ship.plottedCourse = course;
      ship.plottedWay = way;
    }
  }
  return best;
}

/** Plots the move that best makes for the mark, or away from it, and gives its score. */
function plotToCloseOrOpen(
  ship: Ship,
  markX: number,
  markY: number,
  speed: number,
  turning: number,
  shunsShoals: boolean,
  order: number,
): number {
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
      if (!endsInFairWater(ship, east, south, shunsShoals, isCutShort)) continue;
      best = score;
      ship.plottedCourse = course;
      ship.plottedWay = way;
    }
  }
  return best;
}

function endsInFairWater(ship: Ship, east: number, south: number, shunsShoals: boolean, mayLeave: boolean): boolean {
  const x = ship.x + driftX() + east;
  const y = ship.y + driftY() + south;
  return (mayLeave || isOnTable(x, y)) && !(shunsShoals && isShoal(x, y, ship.draught));
}

/** Turns are tried in the order 0, 1, −1, 2, −2 and so on, in eighths to starboard, so a tie goes to the least helm. */
function nextTurn(turn: number): number {
  return turn > 0 ? 0 - turn : 1 - turn;
}

/** A ship has two paces: slow is tried first, and then full speed. */
function nextWay(way: number, speed: number): number {
  return Math.max(way + 1, speed);
}

/** A third of full speed, rounded up. */
function slowOf(speed: number): number {
  return whole((speed + 2) / 3);
}

function lengthOf(dx: number, dy: number): number {
  return whole(Math.sqrt(dx * dx + dy * dy));
}

/** Full speed once the ship points at its mark. Until then it goes slowly, which tightens its turn. */
function scoreClosing(course: number, way: number, dx: number, dy: number): number {
  const wide = angleBetween(course, headingOf(dx, dy));
  return wide === 0 ? way : 0 - wide * WIDE - way;
}

/** With no fair water ahead, a ship turns where it lies. One that is already among shoals creeps on. */
function workClear(ship: Ship, turning: number, shunsShoals: boolean): void {
  const creeps = shunsShoals && isShoal(ship.x, ship.y, ship.draught);
  ship.plottedWay = creeps ? slowOf(ship.plottedWay) : 0;
  if (!creeps) ship.plottedCourse = turned(ship.course, turning);
}
