// How good a place and heading are for a helm order. This is seamanship, not rules.
// A point of worth is about a tenth of an inch gained.
import { whole } from "../common/whole.ts";
import { angleBetween } from "../geometry/compass.ts";
import { aheadBy, arcOf, distance, INCH, isBroadside, starboardBy } from "../geometry/plane.ts";
import { FULL_TURN_GAP, type Goal } from "./goal.ts";
import { bandAt, rangeModifier, touchingRange } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { pointOfSail, speedOn } from "./wind.ts";
import { Helm, PointOfSail } from "./words.ts";

const { rules } = vocabulary;

const PER_POINT_OF_FIRE = 15;
const OUT_OF_HER_ARCS = 25;
const ABEAM_OF_HER = 160;
const PER_EIGHTH_OFF_LINE = 12;
const ALONGSIDE = 200;
const STEADY_LEADER = 40;
const BEATING_LEADER = 150;

/** The worth of ending the move at (x, y) on this heading. */
export function worthOf(goal: Goal, ship: Ship, target: Ship, x: number, y: number, heading: number): number {
  const { order } = goal;
  const dx = goal.x - x;
  const dy = goal.y - y;
  const range = whole(Math.ceil(Math.sqrt(dx * dx + dy * dy)));
  // From 100, for heading straight at the mark, to −100, for straight away.
  const closing = whole((100 * aheadBy(heading, dx, dy)) / (range + 1));
  if (order === Helm.followLine) return stationWorth(goal, heading, range, closing);
  if (order === Helm.withdraw) return tenths(range) - closing - Math.floor(whole(closing * speedOn(ship, heading)) / 2);
  const isRake = !isBroadside(arcOf(target.course, dx, dy));
  const shot = isBroadside(arcOf(heading, dx, dy)) ? shotWorth(goal, ship, range, isRake) : 0;
  if (order === Helm.close || order === Helm.hold) {
    return chaseWorth(ship, target, heading, range) + passingShot(shot);
  }
  const safety = order === Helm.rake ? rakingWorth(target, dx, dy, range, isRake) : 0;
  const isLeading = ship.helm === Helm.followLine && ship.side.fighting > 1;
  return gunfightWorth(goal, range, closing, shot) + safety + (isLeading ? leadWorth(ship, heading) : 0);
}

/** The heading is judged from where the ship is now. From the move's end, lying still would beat passing close by. */
function chaseWorth(ship: Ship, target: Ship, heading: number, range: number): number {
  if (range <= touchingRange()) return ALONGSIDE;
  const closing = (100 * aheadBy(heading, target.x - ship.x, target.y - ship.y)) / (distance(ship, target) + 1);
  return whole(closing) - 2 * tenths(range);
}

function stationWorth(goal: Goal, heading: number, range: number, closing: number): number {
  if (range > 2 * INCH) return closing - 100 - tenths(range);
  return 0 - PER_EIGHTH_OFF_LINE * angleBetween(heading, goal.lineHeading) - tenths(range);
}

function gunfightWorth(goal: Goal, range: number, closing: number, shot: number): number {
  const isKeepingOff = goal.order === Helm.keepRange;
  const gap = isKeepingOff ? range - goal.range : Math.max(0, range - goal.range);
  const wanted = Math.max(-100, Math.min(100, whole((100 * gap) / FULL_TURN_GAP)));
  const place = Math.abs(closing - wanted) + tenths(Math.abs(gap)) * (isKeepingOff ? 3 : 2);
  return (2 * gap > FULL_TURN_GAP ? passingShot(shot) : shot) - place;
}

/** The nearer to the line of the target's keel, the longer a rake lasts. */
function rakingWorth(target: Ship, dx: number, dy: number, range: number, isRake: boolean): number {
  const offKeel = (ABEAM_OF_HER * Math.abs(starboardBy(target.course, dx, dy))) / (range + 1);
  return (isRake ? OUT_OF_HER_ARCS : 0) - whole(offKeel);
}

/** A whole line follows its leader, which therefore turns seldom, and waits for the enemy rather than beat up to it. */
function leadWorth(ship: Ship, heading: number): number {
  return (
    (heading === ship.course ? STEADY_LEADER : 0) - (pointOfSail(heading) === PointOfSail.beating ? BEATING_LEADER : 0)
  );
}

function shotWorth(goal: Goal, ship: Ship, range: number, isRake: boolean): number {
  const modifier = Math.min(rangeModifier(ship, bandAt(range)), goal.bestModifier);
  return PER_POINT_OF_FIRE * Math.max(0, goal.fire + modifier + (isRake ? rules.rakeBonus : 0));
}

/** A ship that is chasing, or still far off, counts a shot for little, so that it goes on closing. */
function passingShot(shot: number): number {
  return whole(shot / 4);
}

function tenths(length: number): number {
  return whole((10 * length) / INCH);
}
