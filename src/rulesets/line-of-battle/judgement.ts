// How good a place and heading are for a helm order. This is seamanship, not rules: a point is about a tenth of an inch.
import { angleBetween } from "../geometry/compass.ts";
import { aheadBy, arcOf, INCH, isBroadside, isWithin, runX, runY } from "../geometry/plane.ts";
import { weightOfFire } from "./gunnery.ts";
import { nextAhead } from "./line.ts";
import { bandAt, OUT_OF_REACH, rangeModifier } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { speedOn } from "./wind.ts";
import { Helm } from "./words.ts";

const { rules } = vocabulary;
const { standOff } = vocabulary.decisions;

/** The gap at which a ship heads straight for its mark, or straight away. At no gap it lies broadside on. */
const FULL_TURN_GAP = 8 * INCH;
const ANY_SHOT = 3;
const PER_POINT_OF_FIRE = 15;
const OUT_OF_HER_ARCS = 50;
const PER_EIGHTH_OFF_LINE = 12;

/** What the ship being steered is trying to do. The mark is the target, or a station in the line. */
export const aim = { order: 0, x: 0, y: 0, range: 0, lineHeading: 0, fire: 0, mayShortenSail: false, isTouched: false };

export function isKeepingStation(): boolean {
  return aim.order === Helm.followLine;
}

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
  aim.mayShortenSail = isGunfight && isWithin(ship, target, aim.range + FULL_TURN_GAP);
}

export function worthOf(ship: Ship, target: Ship, x: number, y: number, heading: number): number {
  const { order } = aim;
  const dx = aim.x - x;
  const dy = aim.y - y;
  const range = Math.ceil(Math.sqrt(dx * dx + dy * dy)) | 0;
  // From 100, for heading straight at the mark, to −100, for straight away.
  const closing = ((100 * aheadBy(heading, dx, dy)) / (range + 1)) | 0;
  if (order === Helm.followLine) {
    const pointing =
      range > 2 * INCH ? closing - 100 : 0 - PER_EIGHTH_OFF_LINE * angleBetween(heading, aim.lineHeading);
    return pointing - tenths(range);
  }
  if (order === Helm.withdraw) return tenths(range) - closing - ((closing * speedOn(ship, heading)) >> 1);
  if (order === Helm.close || order === Helm.hold) {
    aim.isTouched = range <= rules.shipLength * INCH + 5;
    const shot = shotWorth(ship, target, dx, dy, heading, range) >> 2;
    return (aim.isTouched ? 2 * 100 : 2 * closing) - tenths(range) + shot;
  }
  const gap = order === Helm.keepRange ? range - aim.range : Math.max(0, range - aim.range);
  const wanted = Math.max(-100, Math.min(100, ((100 * gap) / FULL_TURN_GAP) | 0));
  const place = 0 - Math.abs(closing - wanted) - tenths(Math.abs(gap)) * (order === Helm.keepRange ? 3 : 2);
  const isSafe = order === Helm.rake && !isBroadside(arcOf(target.course, dx, dy));
  return (
    place +
    (shotWorth(ship, target, dx, dy, heading, range) >> (gap > FULL_TURN_GAP >> 1 ? 2 : 0)) +
    (isSafe ? OUT_OF_HER_ARCS : 0)
  );
}

function tenths(length: number): number {
  return ((10 * length) / INCH) | 0;
}

function shotWorth(ship: Ship, target: Ship, dx: number, dy: number, heading: number, range: number): number {
  if (!isBroadside(arcOf(heading, dx, dy))) return 0;
  const modifier = rangeModifier(ship, bandAt(range));
  if (modifier === OUT_OF_REACH) return 0;
  const rake = isBroadside(arcOf(target.course, dx, dy)) ? 0 : rules.rakeBonus;
  // A ship that is keeping its distance must not be drawn in by the better shot.
  const forRange = aim.order === Helm.keepRange ? Math.min(modifier, rangeModifier(ship, bandAt(aim.range))) : modifier;
  return PER_POINT_OF_FIRE * Math.max(0, aim.fire + Math.max(forRange, -ANY_SHOT - 5) + rake);
}
