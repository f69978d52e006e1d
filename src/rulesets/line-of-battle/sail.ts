import { Edge, Fate, wordFor } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
import { Heading, turned } from "../geometry/compass.ts";
import { advance, INCH } from "../geometry/plane.ts";
import { planMove } from "../helm/helmsman.ts";
import { openRun, runOf } from "../helm/lookout.ts";
import type { Plan } from "../helm/seamanship.ts";
import { Helm } from "../helm/words.ts";
import { describeRun, describeSailing } from "./narration.ts";
import { isAtSea } from "./sea.ts";
import { seamanship } from "./seamanship.ts";
import { outfight } from "./tactics/tactician.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { fullSpeed, pointOfSail, speedOn } from "./wind.ts";
import { Order } from "./words.ts";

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
  const plan =
    order === Order.outfight && target.fighting ? outfight(ship, target) : planMove(seamanship, ship, target);
  const { turn } = plan;
  ship.boundForEdge = order === Helm.makeFor && plan.exit !== Edge.none;
  if (ship.course === battle.wind) {
    ship.course = turned(ship.course, turn);
    drift(ship, turn === 0 ? "lies in irons" : "pays off out of irons");
  } else if (turned(ship.course, turn) === battle.wind) tack(ship, turn);
  else makeWay(ship, plan);
}

export function isFleeing(ship: Ship): boolean {
  return ship.helm === Helm.withdraw || (ship.helm === Helm.makeFor && ship.boundForEdge);
}

/** L2: a tack takes the whole move, and ends close-hauled on the other side of the wind, or in irons. */
function tack(ship: Ship, turn: number): void {
  ship.tacking = true;
  ship.side.tacks++;
  const roll = tackRoll.roll(ship, ship.quality);
  const succeeded = roll >= rules.tackOn;
  ship.course = turned(ship.course, succeeded ? 2 * turn : turn);
  if (!succeeded) ship.side.missedStays++;
  battle.log?.say(
    `${ship.name} ${succeeded ? `tacks to ${wordFor(Heading, ship.course)}` : "misses stays, and is in irons"} ${needing(roll, rules.tackOn)}.`,
    ship,
  );
  tacked.fire(ship, succeeded);
}

function drift(ship: Ship, why: string): void {
  const leeward = turned(battle.wind, 4);
  const run = openRun(seamanship, ship, leeward, rules.drift * INCH, Edge.none);
  advance(ship, leeward, run);
  battle.log?.say(
    `${ship.name} ${why}, heading ${wordFor(Heading, ship.course)}, and drifts ${describeRun(ship, run)}.`,
    ship,
  );
}

/** L8: a ship crosses the edge only if it means to leave. Any other stays where it is. */
function makeWay(ship: Ship, plan: Readonly<Plan>): void {
  const { turn } = plan;
  const heading = turned(ship.course, turn);
  ship.course = heading;
  const lostRigging = speedOn(ship, heading) - fullSpeed(ship, heading);
  const most = moveDistance.of(ship, fullSpeed(ship, heading), lostRigging, pointOfSail(heading)) * INCH;
  if (!ship.fighting) return;
  const run = runOf(seamanship, ship, plan, heading, most);
  advance(ship, heading, run);
  battle.log?.say(describeSailing(ship, turn, run), ship);
  if (!isAtSea(ship.x, ship.y)) battle.setFate(ship, Fate.escaped);
}
