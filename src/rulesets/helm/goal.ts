import { NO_SHOT, type Seamanship, type Vessel } from "./seamanship.ts";
import { Helm } from "./words.ts";

const NO_LIMIT = 9999;

/** What a ship that is being steered is trying to do. */
export interface Goal {
  /** Its helm order, except that any ship on station follows a line, and one with nothing to follow engages. */
  order: number;
  /** The mark that it steers by: its target, or its station. */
  x: number;
  y: number;
  pace: number;
  /** The heading on which it can't sail, or `NO_WIND`. */
  windsEye: number;
  /** The heading of the ship that it follows. Only `followLine` has one, and it has none of the rest. */
  lineHeading: number;
  /** The range at which it wants to fight. */
  range: number;
  /** The best scores that it lets itself count on, for a plain shot and for a rake. */
  bestShot: number;
  bestRake: number;
  mayShortenSail: boolean;
  /** What any turn loses. It is 0 but for the leader of a line. */
  steadiness: number;
}

/** The gap at which a ship heads straight for its mark, or straight away. At no gap it lies broadside on. */
export function fullTurnGap(goal: Readonly<Goal>): number {
  return 2 * goal.pace;
}

/** The goal of an order that steers by the enemy. */
export function aimAt<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Goal,
  ship: Ship,
  target: Ship,
  order: number,
): void {
  const isGunfight = order === Helm.engage || order === Helm.rake || order === Helm.keepRange;
  goal.order = order;
  goal.x = target.x;
  goal.y = target.y;
  goal.range = isGunfight ? game.standOff(ship, target) : 0;
  // A ship that is keeping its distance must not be drawn in by the better shot.
  const atStandOff = order === Helm.keepRange ? game.shotScore(ship, goal.range, false) : NO_SHOT;
  goal.bestShot = atStandOff === NO_SHOT ? NO_LIMIT : atStandOff;
  goal.bestRake = atStandOff === NO_SHOT ? NO_LIMIT : game.shotScore(ship, goal.range, true);
  const range = game.lattice.range(target.x - ship.x, target.y - ship.y);
  goal.mayShortenSail = order !== Helm.withdraw && range <= goal.range + fullTurnGap(goal);
}
