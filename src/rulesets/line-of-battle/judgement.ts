// How good a place and heading are for a helm order. This is seamanship, not rules.
// A point of worth is about a tenth of an inch gained.
import { angleBetween } from "../geometry/compass.ts";
import { aheadBy, arcOf, distance, INCH, isBroadside, isWithin, runX, runY, starboardBy } from "../geometry/plane.ts";
import { weightOfFire } from "./gunnery.ts";
import { nextAhead } from "./line.ts";
import { bandAt, OUT_OF_REACH, rangeModifier, touchingRange } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { pointOfSail, speedOn } from "./wind.ts";
import { Helm, PointOfSail } from "./words.ts";

const { rules } = vocabulary;
const { standOff } = vocabulary.decisions;

/** The gap at which a ship heads straight for its mark, or straight away. At no gap it lies broadside on. */
const FULL_TURN_GAP = 8 * INCH;
/** Added to a fire score, so that even a poor shot is worth something. */
const ANY_SHOT = 3;
const PER_POINT_OF_FIRE = 15;
const OUT_OF_HER_ARCS = 25;
const ABEAM_OF_HER = 160;
const PER_EIGHTH_OFF_LINE = 12;
const ALONGSIDE = 200;
const STEADY_LEADER = 40;
const BEATING_LEADER = 150;

/** What the ship being steered is trying to do. The mark is the target, or a station in the line. */
export const aim = { order: 0, x: 0, y: 0, range: 0, lineHeading: 0, fire: 0, bestModifier: 0, mayShortenSail: false };

export function takeAim(ship: Ship, target: Ship): void {
  const ahead = ship.helm === Helm.followLine ? nextAhead(ship) : null;
  if (ahead !== null) {
    aim.order = Helm.followLine;
    aim.x = ahead.x - runX(ahead.course, rules.lineSpacing * INCH);
    aim.y = ahead.y - runY(ahead.course, rules.lineSpacing * INCH);
    aim.lineHeading = ahead.course;
    return;
  }
  const order = ship.helm === Helm.followLine ? Helm.engage : ship.helm;
  const isGunfight = order === Helm.engage || order === Helm.rake || order === Helm.keepRange;
  aim.order = order;
  aim.x = target.x;
  aim.y = target.y;
  aim.range = isGunfight ? standOff.decide(ship, target) * INCH : 0;
  aim.fire = ANY_SHOT + weightOfFire(ship) + ship.quality;
  // A ship that is keeping its distance must not be drawn in by the better shot.
  const atStandOff = order === Helm.keepRange ? rangeModifier(ship, bandAt(aim.range)) : OUT_OF_REACH;
  aim.bestModifier = atStandOff === OUT_OF_REACH ? 0 - OUT_OF_REACH : atStandOff;
  aim.mayShortenSail = order !== Helm.withdraw && isWithin(ship, target, aim.range + FULL_TURN_GAP);
}

/** The worth of ending the move at (x, y) on this heading. */
export function worthOf(ship: Ship, target: Ship, x: number, y: number, heading: number): number {
  const { order } = aim;
  const dx = aim.x - x;
  const dy = aim.y - y;
  const range = Math.ceil(Math.sqrt(dx * dx + dy * dy)) | 0;
  // From 100, for heading straight at the mark, to −100, for straight away.
  const closing = ((100 * aheadBy(heading, dx, dy)) / (range + 1)) | 0;
  if (order === Helm.followLine) return stationWorth(heading, range, closing);
  if (order === Helm.withdraw) return tenths(range) - closing - ((closing * speedOn(ship, heading)) >> 1);
  const isRake = !isBroadside(arcOf(target.course, dx, dy));
  const shot = isBroadside(arcOf(heading, dx, dy)) ? shotWorth(ship, range, isRake) : 0;
  if (order === Helm.close || order === Helm.hold) {
    return chaseWorth(ship, target, heading, range) + (shot >> 2);
  }
  const safety = order === Helm.rake ? rakingWorth(target, dx, dy, range, isRake) : 0;
  const isLeading = ship.helm === Helm.followLine && ship.side.fighting > 1;
  return gunfightWorth(range, closing, shot) + safety + (isLeading ? leadWorth(ship, heading) : 0);
}

/** The heading is judged from where the ship is now. From the move's end, lying still would beat passing close by. */
function chaseWorth(ship: Ship, target: Ship, heading: number, range: number): number {
  if (range <= touchingRange()) return ALONGSIDE;
  const closing = (100 * aheadBy(heading, target.x - ship.x, target.y - ship.y)) / (distance(ship, target) + 1);
  return (closing | 0) - 2 * tenths(range);
}

function stationWorth(heading: number, range: number, closing: number): number {
  if (range > 2 * INCH) return closing - 100 - tenths(range);
  return 0 - PER_EIGHTH_OFF_LINE * angleBetween(heading, aim.lineHeading) - tenths(range);
}

function gunfightWorth(range: number, closing: number, shot: number): number {
  const isKeepingOff = aim.order === Helm.keepRange;
  const gap = isKeepingOff ? range - aim.range : Math.max(0, range - aim.range);
  const wanted = Math.max(-100, Math.min(100, ((100 * gap) / FULL_TURN_GAP) | 0));
  const place = Math.abs(closing - wanted) + tenths(Math.abs(gap)) * (isKeepingOff ? 3 : 2);
  // Far off, a shot must not stop the ship from closing.
  return (2 * gap > FULL_TURN_GAP ? shot >> 2 : shot) - place;
}

/** The nearer to the line of the target's keel, the longer a rake lasts. */
function rakingWorth(target: Ship, dx: number, dy: number, range: number, isRake: boolean): number {
  const offKeel = (ABEAM_OF_HER * Math.abs(starboardBy(target.course, dx, dy))) / (range + 1);
  return (isRake ? OUT_OF_HER_ARCS : 0) - (offKeel | 0);
}

/** A whole line follows its leader, which therefore turns seldom, and waits for the enemy rather than beat up to it. */
function leadWorth(ship: Ship, heading: number): number {
  return (
    (heading === ship.course ? STEADY_LEADER : 0) - (pointOfSail(heading) === PointOfSail.beating ? BEATING_LEADER : 0)
  );
}

function shotWorth(ship: Ship, range: number, isRake: boolean): number {
  const modifier = Math.min(rangeModifier(ship, bandAt(range)), aim.bestModifier);
  return PER_POINT_OF_FIRE * Math.max(0, aim.fire + modifier + (isRake ? rules.rakeBonus : 0));
}

function tenths(length: number): number {
  return ((10 * length) / INCH) | 0;
}
