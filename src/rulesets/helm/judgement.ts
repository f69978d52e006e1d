// How good a place and heading are for a helm order. This is seamanship, not rules.
import { whole } from "../common/whole.ts";
import { stepsBetween } from "../geometry/lattice.ts";
import { fullTurnGap, type Goal } from "./goal.ts";
import { TOUCHING_SLACK } from "./lookout.ts";
import { NO_WIND, type Seamanship, type Vessel } from "./seamanship.ts";
import { isWheeling } from "./stations.ts";
import { Helm } from "./words.ts";

// The scale of worth.
const PER_PACE = 40;
const PER_POINT_OF_FIRE = 15;
const OUT_OF_HER_ARCS = 25;
const ABEAM_OF_HER = 160;
const PER_STEP_OFF_LINE = 12;
/** So little that a ship holds on to the place where the next ahead turned, and turns there. */
const PER_STEP_IN_HER_WAKE = 2;
const ALONGSIDE = 200;
const STEADY_LEADER = 40;
/** Until its last turn has gone some way down the line. Otherwise the van would curl round into the centre. */
const WHEELING_LEADER = 250;
const SHIPS_TO_WHEEL = 2;
const BEATING_LEADER = 150;
/** A leader that beats slows down, and the ships in its wake run up on it. */
const BUNCHING_LINE = 450;

/** The worth of ending the move at (x, y) on this heading. */
export function worthOf<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Readonly<Goal>,
  ship: Ship,
  target: Ship,
  x: number,
  y: number,
  heading: number,
): number {
  const { lattice } = game;
  const { order } = goal;
  const dx = goal.x - x;
  const dy = goal.y - y;
  const range = lattice.range(dx, dy);
  // From 100, for heading straight at the mark, to −100, for straight away.
  const closing = whole((100 * lattice.aheadBy(heading, dx, dy)) / (range + 1));
  if (order === Helm.followLine) {
    const isOnStation = 2 * range <= goal.pace;
    return (isOnStation ? worthOnStation(game, goal, ship, heading) : closing - 100) - worthOfLength(goal, range);
  }
  if (order === Helm.withdraw) {
    const nextMove = Math.floor((2 * closing * game.speedOn(ship, heading)) / goal.pace);
    return worthOfLength(goal, range) - closing - whole(nextMove);
  }
  const shot = game.bears(ship, heading, dx, dy)
    ? shotWorth(game, goal, ship, range, game.rakes(target, dx, dy, range))
    : 0;
  if (order === Helm.close || order === Helm.hold)
    return chaseWorth(game, goal, ship, heading, range) + passingShot(shot);
  const safety = order === Helm.rake ? rakingWorth(game, target, dx, dy, range) : 0;
  const isLeading = goal.steadiness > 0;
  return gunfightWorth(goal, range, closing, shot) + safety + (isLeading ? leadWorth(game, goal, ship, heading) : 0);
}

function worthOnStation<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Readonly<Goal>,
  ship: Ship,
  heading: number,
): number {
  const perStep = ship.helm === Helm.keepLine ? PER_STEP_IN_HER_WAKE : PER_STEP_OFF_LINE;
  return 0 - perStep * stepsBetween(game.lattice, heading, goal.lineHeading);
}

/** No move on this heading is worth more to a ship that follows a line. Off station, it is over half a pace away. */
export function mostWorthInLine<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Readonly<Goal>,
  ship: Ship,
  heading: number,
): number {
  return Math.max(worthOnStation(game, goal, ship, heading), 0 - PER_PACE / 2);
}

/** The heading is judged from where the ship is now. From the move's end, lying still would beat passing close by. */
function chaseWorth<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Readonly<Goal>,
  ship: Ship,
  heading: number,
  range: number,
): number {
  if (range <= game.clearance() + TOUCHING_SLACK) return ALONGSIDE;
  const dx = goal.x - ship.x;
  const dy = goal.y - ship.y;
  const closing = (100 * game.lattice.aheadBy(heading, dx, dy)) / (game.lattice.range(dx, dy) + 1);
  return whole(closing) - 2 * worthOfLength(goal, range);
}

function gunfightWorth(goal: Readonly<Goal>, range: number, closing: number, shot: number): number {
  const isKeepingOff = goal.order === Helm.keepRange;
  const gap = isKeepingOff ? range - goal.range : Math.max(0, range - goal.range);
  const wanted = Math.max(-100, Math.min(100, whole((100 * gap) / fullTurnGap(goal))));
  const place = Math.abs(closing - wanted) + worthOfLength(goal, Math.abs(gap)) * (isKeepingOff ? 3 : 2);
  return (2 * gap > fullTurnGap(goal) ? passingShot(shot) : shot) - place;
}

/** The nearer to the line of the target's keel, the longer a rake lasts. */
function rakingWorth<Ship extends Vessel>(
  game: Seamanship<Ship>,
  target: Ship,
  dx: number,
  dy: number,
  range: number,
): number {
  const offKeel = (ABEAM_OF_HER * Math.abs(game.lattice.starboardBy(target.course, dx, dy))) / (range + 1);
  return (game.bears(target, target.course, 0 - dx, 0 - dy) ? 0 : OUT_OF_HER_ARCS) - whole(offKeel);
}

/** What holding its course is worth to the leader of a line. */
export function steadinessOf<Ship extends Vessel>(game: Seamanship<Ship>, leader: Ship): number {
  if (leader.side.fighting <= 1) return 0;
  return leader.helm === Helm.keepLine && isWheeling(game, leader, SHIPS_TO_WHEEL) ? WHEELING_LEADER : STEADY_LEADER;
}

/** A whole line follows its leader, which therefore turns seldom, and waits for the enemy rather than beat up to it. */
function leadWorth<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Readonly<Goal>,
  ship: Ship,
  heading: number,
): number {
  const beating = ship.helm === Helm.keepLine ? BUNCHING_LINE : BEATING_LEADER;
  const isBeating = goal.windsEye !== NO_WIND && stepsBetween(game.lattice, heading, goal.windsEye) === 1;
  return (heading === ship.course ? goal.steadiness : 0) - (isBeating ? beating : 0);
}

function shotWorth<Ship extends Vessel>(
  game: Seamanship<Ship>,
  goal: Readonly<Goal>,
  ship: Ship,
  range: number,
  isRake: boolean,
): number {
  const score = Math.min(game.shotScore(ship, range, isRake), isRake ? goal.bestRake : goal.bestShot);
  return PER_POINT_OF_FIRE * Math.max(0, score);
}

/** A ship that is chasing, or still far off, counts a shot for little, so that it goes on closing. */
function passingShot(shot: number): number {
  return whole(shot / 4);
}

function worthOfLength(goal: Readonly<Goal>, length: number): number {
  return whole((PER_PACE * length) / goal.pace);
}
