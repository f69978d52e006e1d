// I2: turns an order into a course and a speed, as a player would: try each that the ship can make, and keep the best.
import { angleBetween, turned } from "../geometry/compass.ts";
import { arcOf, distance, headingTo, INCH, type Position, runX, runY } from "../geometry/plane.ts";
import { bearsOn } from "./guns.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { driftX, driftY, isAway, isHeld, isOnTable, isShoal, speedOf } from "./waters.ts";
import { Order } from "./words.ts";

const { rules } = vocabulary;
const { standOff, riskShoals } = vocabulary.decisions;

// Scores are in hundredths of an inch of range.
const FOUL = -1_000_000_000;
const ESCAPES = 1_000_000;
/** Having every gun bear is worth being this far from the range that was wanted. */
const FULL_BATTERY = 8 * INCH;

/** Where the enemy is expected to be, and where the move being tried would end. */
const mark: Position = { x: 0, y: 0 };
const end: Position = { x: 0, y: 0 };
/** What it is worth to have the enemy in each arc. */
const arcWorth = new Int32Array(4);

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
  const fromX = ship.x + driftX();
  const fromY = ship.y + driftY();
  expect(ship, enemy, order, speed);
  if (order === Order.engage) weighArcs(ship);

  let best = FOUL;
  // Straight on comes first, then each turn to starboard and to port, so that a tie goes to the least helm.
  for (let i = 0; i <= 2 * turning; i++) {
    const course = turned(ship.course, (i & 1) === 1 ? (i + 1) >> 1 : 0 - (i >> 1));
    for (let halved = 0; halved < 2; halved++) {
      const way = (speed + halved) >> halved;
      end.x = fromX + runX(course, way * INCH);
      end.y = fromY + runY(course, way * INCH);
      const score = scoreOf(ship, order, course, way, wanted);
      if (score <= best || (shunsShoals && isShoal(end.x, end.y, ship.draught))) continue;
      best = score;
      ship.plottedCourse = course;
      ship.plottedWay = way;
    }
  }
  if (best === FOUL) workClear(ship, turning, shunsShoals);
}

/** With no fair water ahead, a ship turns where it lies. One that can't, or is already among shoals, creeps on. */
function workClear(ship: Ship, turning: number, shunsShoals: boolean): void {
  const creeps = shunsShoals && isShoal(ship.x, ship.y, ship.draught);
  ship.plottedWay = creeps ? (ship.plottedWay + 1) >> 1 : 0;
  if (!creeps) ship.plottedCourse = turned(ship.course, turning);
}

/** The enemy is expected to hold its course and speed: for the whole turn, or until a ship that closes can reach it. */
function expect(ship: Ship, enemy: Ship, order: number, speed: number): void {
  const run = closes(order)
    ? Math.min(enemy.way * INCH, ((distance(ship, enemy) * enemy.way) / (speed + enemy.way)) | 0)
    : enemy.way * INCH;
  mark.x = enemy.x + runX(enemy.course, run) + (isHeld(enemy) ? 0 : driftX());
  mark.y = enemy.y + runY(enemy.course, run) + (isHeld(enemy) ? 0 : driftY());
}

function closes(order: number): boolean {
  return order === Order.close || order === Order.ram || order === Order.torpedo || order === Order.board;
}

function weighArcs(ship: Ship): void {
  let total = 0;
  for (let arc = 0; arc < 4; arc++) arcWorth[arc] = 0;
  for (let i = 0; i < ship.guns.length; i++) {
    const gun = ship.guns[i] as Gun;
    if (gun.disabled) continue;
    total += gun.size;
    for (let arc = 0; arc < 4; arc++) if (bearsOn(gun, arc)) (arcWorth[arc] as number) += gun.size;
  }
  for (let arc = 0; arc < 4 && total > 0; arc++) arcWorth[arc] = ((arcWorth[arc] as number) * FULL_BATTERY) / total;
}

function scoreOf(ship: Ship, order: number, course: number, way: number, wanted: number): number {
  if (order === Order.withdraw && isAway(end.x, end.y)) return ESCAPES;
  if (closes(order)) {
    // A run that reaches the enemy needs no sea room beyond it. A ship that can't yet point at it turns tight and slow.
    const off = angleBetween(course, headingTo(ship, mark));
    const arrives = off === 0 && distance(ship, mark) <= way * INCH;
    if (!arrives && !isOnTable(end.x, end.y)) return FOUL;
    return off === 0 ? way : 0 - off * 10 * INCH - way;
  }
  if (!isOnTable(end.x, end.y)) return FOUL;
  const range = distance(end, mark);
  if (order !== Order.engage) return range;
  return (arcWorth[arcOf(course, mark.x - end.x, mark.y - end.y)] as number) - Math.abs(range - wanted);
}
