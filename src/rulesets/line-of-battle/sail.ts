import { Fate, wordFor } from "../../ruleset.ts";
import { Heading, turned } from "../geometry/compass.ts";
import { INCH } from "../geometry/plane.ts";
import { FULL_SAIL, plan, planMove } from "./helmsman.ts";
import { isAtSea, lookOut, moveShip } from "./sea.ts";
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
  planMove(ship, target);
  if (ship.course === battle.wind) {
    ship.course = turned(ship.course, plan.turn);
    drift(ship, plan.turn === 0 ? "lies in irons" : "pays off out of irons");
  } else if (turned(ship.course, plan.turn) === battle.wind) tack(ship, plan.turn);
  else makeWay(ship, plan.turn, plan.run);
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
  lookOut(ship, rules.drift * INCH);
  const run = moveShip(ship, turned(battle.wind, 4), rules.drift * INCH, false);
  battle.log?.say(
    `${ship.name} ${why}, heading ${wordFor(Heading, ship.course)}, and drifts ${describeRun(ship, run)}.`,
    ship,
  );
}

function makeWay(ship: Ship, turn: number, wanted: number): void {
  const heading = turned(ship.course, turn);
  ship.course = heading;
  const full = fullSpeed(ship, heading);
  const speed = speedOn(ship, heading);
  const most = moveDistance.of(ship, full, speed - full, pointOfSail(heading)) * INCH;
  if (!ship.fighting) return;
  // The helmsman looked out only as far as the rules would take the ship.
  if (most > speed * INCH) lookOut(ship, most);
  const mayLeave = ship.helm === Helm.withdraw || ship.helm === Helm.hold;
  const run = moveShip(ship, heading, wanted === FULL_SAIL ? most : Math.min(wanted, most), mayLeave);
  battle.log?.say(
    `${ship.name} ${turn === 0 ? "holds" : "turns"} ${wordFor(Heading, heading)} (${wordFor(PointOfSail, pointOfSail(heading))}) and sails ${describeRun(ship, run)}.`,
    ship,
  );
  if (!isAtSea(ship.x, ship.y)) battle.setFate(ship, Fate.escaped);
}

function describeRun(ship: Ship, run: number): string {
  return `${run / INCH} in, to [${ship.x / INCH}, ${ship.y / INCH}]`;
}
