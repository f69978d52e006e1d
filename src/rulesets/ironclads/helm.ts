// I2: turns an order into a course and a speed, as a player would: try each that the ship can make, and keep the best.
import { angleBetween, turned } from "../geometry/compass.ts";
import { arcOf, distance, headingOf, INCH, runX, runY } from "../geometry/plane.ts";
import { shareOfBattery } from "./battery.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { driftX, driftY, isAway, isHeld, isOnTable, isShoal, speedOf } from "./waters.ts";
import { Order } from "./words.ts";

const { rules } = vocabulary;
const { standOff, riskShoals } = vocabulary.decisions;

// Scores are in hundredths of an inch of range.
const FOUL = -1_000_000_000;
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
  const isClosing = order === Order.close || order === Order.ram || order === Order.torpedo || order === Order.board;
  const wanted = order === Order.engage ? standOff.decide(ship, enemy) * INCH : 0;
  const shunsShoals = rules.shoals.length > 0 && !riskShoals.decide(ship, enemy);
  const fromX = ship.x + driftX();
  const fromY = ship.y + driftY();
  // The enemy is expected to hold its course and speed: for the whole turn, or until a ship that closes can reach it.
  const percent = isClosing ? Math.min(100, (distance(ship, enemy) / (speed + enemy.way)) | 0) : 100;
  const run = ((enemy.way * INCH * percent) / 100) | 0;
  // The current changes nothing between two ships unless one of them is held against it.
  const drifted = isHeld(enemy) ? percent : 0;
  const markX = enemy.x + runX(enemy.course, run) - ship.x - (((driftX() * drifted) / 100) | 0);
  const markY = enemy.y + runY(enemy.course, run) - ship.y - (((driftY() * drifted) / 100) | 0);

  const slow = slowOf(speed);
  let best = FOUL;
  // Straight on comes first, then each turn to starboard and to port, so that a tie goes to the least helm.
  for (let i = 0; i <= 2 * turning; i++) {
    const course = turned(ship.course, (i & 1) === 1 ? (i + 1) >> 1 : 0 - (i >> 1));
    for (let pace = 0; pace < 2; pace++) {
      const way = pace === 0 ? slow : speed;
      // Once a slow move is good enough, a fast one could not beat it even with every gun bearing at the right range.
      if (order === Order.engage && 100 * BEARING - way * HASTE <= best) continue;
      const east = runX(course, way * INCH);
      const south = runY(course, way * INCH);
      let score: number;
      if (order === Order.engage) score = scoreEngaging(ship, course, way, markX - east, markY - south, wanted, best);
      else if (isClosing) score = scoreClosing(course, way, markX, markY);
      else if (order === Order.withdraw && isAway(fromX + east, fromY + south)) score = ESCAPES;
      else score = lengthOf(markX - east, markY - south);
      if (score <= best) continue;
      // A run that leaves the table or reaches the enemy needs no sea room at its end.
      const isCutShort = score === ESCAPES || (isClosing && score > 0 && lengthOf(markX, markY) <= way * INCH);
      if (!isCutShort && !isOnTable(fromX + east, fromY + south)) continue;
      if (shunsShoals && isShoal(fromX + east, fromY + south, ship.draught)) continue;
      best = score;
      ship.plottedCourse = course;
      ship.plottedWay = way;
    }
  }
  if (best === FOUL) workClear(ship, turning, shunsShoals);
}

/** A third of full speed, rounded up. */
function slowOf(speed: number): number {
  return ((speed + 2) / 3) | 0;
}

function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy) | 0;
}

/** The range can only take from a score, so it is measured only if the rest leaves a chance of beating the best. */
function scoreEngaging(
  ship: Ship,
  course: number,
  way: number,
  dx: number,
  dy: number,
  wanted: number,
  best: number,
): number {
  const score = shareOfBattery(ship, arcOf(course, dx, dy)) * BEARING - way * HASTE;
  return score <= best ? FOUL : score - Math.abs(lengthOf(dx, dy) - wanted);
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
