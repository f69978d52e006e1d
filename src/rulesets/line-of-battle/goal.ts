import { INCH, isWithin, runX, runY } from "../geometry/plane.ts";
import { weightOfFire } from "./gunnery.ts";
import { nextAhead } from "./line.ts";
import { bandAt, OUT_OF_REACH, rangeModifier } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Helm } from "./words.ts";

const { rules } = vocabulary;
const { standOff } = vocabulary.decisions;

/** The gap at which a ship heads straight for its mark, or straight away. At no gap it lies broadside on. */
export const FULL_TURN_GAP: number = 8 * INCH;
/** Added to a fire score, so that even a poor shot is worth something. */
const ANY_SHOT = 3;
const NO_LIMIT = 9999;

/** What a ship that is being steered is trying to do. */
export interface Goal {
  /** Its helm order, except that the leader of a line engages. */
  order: number;
  /** The mark that it steers by: its target, or its station in the line. */
  x: number;
  y: number;
  /** The heading of the ship that it follows. Only `followLine` has one, and it has none of the rest. */
  lineHeading: number;
  /** The range at which it wants to fight. */
  range: number;
  /** What its shots score before the range counts. */
  fire: number;
  /** The best range modifier that it lets itself count on. */
  bestModifier: number;
  mayShortenSail: boolean;
}

export function setGoal(goal: Goal, ship: Ship, target: Ship): void {
  const ahead = ship.helm === Helm.followLine ? nextAhead(ship) : null;
  if (ahead !== null) {
    goal.order = Helm.followLine;
    goal.x = ahead.x - runX(ahead.course, rules.lineSpacing * INCH);
    goal.y = ahead.y - runY(ahead.course, rules.lineSpacing * INCH);
    goal.lineHeading = ahead.course;
    return;
  }
  const order = ship.helm === Helm.followLine ? Helm.engage : ship.helm;
  const isGunfight = order === Helm.engage || order === Helm.rake || order === Helm.keepRange;
  goal.order = order;
  goal.x = target.x;
  goal.y = target.y;
  goal.range = isGunfight ? standOff.decide(ship, target) * INCH : 0;
  goal.fire = ANY_SHOT + weightOfFire(ship) + ship.quality;
  // A ship that is keeping its distance must not be drawn in by the better shot.
  const atStandOff = order === Helm.keepRange ? rangeModifier(ship, bandAt(goal.range)) : OUT_OF_REACH;
  goal.bestModifier = atStandOff === OUT_OF_REACH ? NO_LIMIT : atStandOff;
  goal.mayShortenSail = order !== Helm.withdraw && isWithin(ship, target, goal.range + FULL_TURN_GAP);
}
