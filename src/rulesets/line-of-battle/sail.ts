import { Fate, wordFor } from "../../ruleset.ts";
import { Heading, turned } from "../geometry/compass.ts";
import { INCH, runX, runY } from "../geometry/plane.ts";
import { FULL_SAIL, planMove } from "./helmsman.ts";
import { freeRun, lookOut, type Obstacles } from "./lookout.ts";
import { isAtSea } from "./sea.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { fullSpeed, pointOfSail, speedOn } from "./wind.ts";
import { Helm, PointOfSail } from "./words.ts";

const { battle, rules } = vocabulary;
const { tackRoll } = vocabulary.rolls;
const { moveDistance } = vocabulary.values;
const { tacked } = vocabulary.events;

/** L2: a ship turns up to 45° and then sails straight. A turn into the wind's eye is a tack. */
export function sail(ship: Ship, target: Ship, order: number): void {
  ship.helm = order;
  if (order === Helm.anchor) return;
  if (ship.rigging === 0) {
    drift(ship, "is dismasted");
    return;
  }
  const obstacles = lookOut(ship, longestRun(ship));
  planMove(ship, target, obstacles);
  const turn = ship.plannedTurn;
  if (ship.course === battle.wind) {
    ship.course = turned(ship.course, turn);
    drift(ship, turn === 0 ? "lies in irons" : "pays off out of irons");
  } else if (turned(ship.course, turn) === battle.wind) tack(ship, turn);
  else makeWay(ship, turn, ship.plannedRun, obstacles);
}

export function isWithdrawing(ship: Ship): boolean {
  return ship.helm === Helm.withdraw;
}

/** The furthest that it can sail on any of the three headings open to it, before house rules. */
function longestRun(ship: Ship): number {
  const { course } = ship;
  return INCH * Math.max(speedOn(ship, course), speedOn(ship, turned(course, 1)), speedOn(ship, turned(course, -1)));
}

/** L2: a tack takes the whole move, and ends close-hauled on the other side of the wind, or in irons. */
function tack(ship: Ship, turn: number): void {
  ship.tacking = true;
  ship.side.tacks++;
  const succeeded = tackRoll.roll(ship, ship.quality) >= rules.tackOn;
  ship.course = turned(ship.course, succeeded ? 2 * turn : turn);
  if (!succeeded) ship.side.missedStays++;
  battle.log?.say(
    `${ship.name} ${succeeded ? `tacks to ${wordFor(Heading, ship.course)}` : "misses stays, and is in irons"}.`,
    ship,
  );
  tacked.fire(ship, succeeded);
}

function drift(ship: Ship, why: string): void {
  const leeward = turned(battle.wind, 4);
  const length = rules.drift * INCH;
  const run = moveShip(ship, leeward, freeRun(lookOut(ship, length), leeward, length), false);
  battle.log?.say(
    `${ship.name} ${why}, heading ${wordFor(Heading, ship.course)}, and drifts ${describeRun(ship, run)}.`,
    ship,
  );
}

function makeWay(ship: Ship, turn: number, wanted: number, obstacles: Obstacles): void {
  const heading = turned(ship.course, turn);
  ship.course = heading;
  const speed = speedOn(ship, heading);
  const lostRigging = speed - fullSpeed(ship, heading);
  const most = moveDistance.of(ship, fullSpeed(ship, heading), lostRigging, pointOfSail(heading)) * INCH;
  if (!ship.fighting) return;
  // A house rule may take the ship further than it has looked.
  const inTheWay = most > speed * INCH ? lookOut(ship, most) : obstacles;
  const length = freeRun(inTheWay, heading, wanted === FULL_SAIL ? most : Math.min(wanted, most));
  const run = moveShip(ship, heading, length, isWithdrawing(ship) || ship.helm === Helm.hold);
  battle.log?.say(
    `${ship.name} ${turn === 0 ? "holds" : "turns"} ${wordFor(Heading, heading)} (${wordFor(PointOfSail, pointOfSail(heading))}) and sails ${describeRun(ship, run)}.`,
    ship,
  );
  if (!isAtSea(ship.x, ship.y)) battle.setFate(ship, Fate.escaped);
}

/** L8: a ship crosses the edge only if it means to leave. Any other stays where it is. Gives how far it went. */
function moveShip(ship: Ship, heading: number, run: number, mayLeave: boolean): number {
  const x = ship.x + runX(heading, run);
  const y = ship.y + runY(heading, run);
  if (!mayLeave && !isAtSea(x, y)) return 0;
  ship.x = x;
  ship.y = y;
  return run;
}

function describeRun(ship: Ship, run: number): string {
  return `${run / INCH} in, to [${ship.x / INCH}, ${ship.y / INCH}]`;
}
