// How a helmsman judges a path. A score is in tenths of a square, and lower is better. These are judgement, not
// rules. None may name a compass direction, or it would favour a side.
import { HEADINGS, turned } from "../geometry/compass.ts";
import { hullsAt, neighboursAt, stepsToLeave, stepsToNearestEdge } from "./grid.ts";
import { along, lengthOf, stepOf, widthOf } from "./offsets.ts";
import { fairHeadings, speedUnderOars, speedWithWind } from "./rig.ts";
import { rangeOf } from "./shooting.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Move, Terrain } from "./words.ts";

const { battle, rules } = vocabulary;

const SQUARE = 10;
const NOT_THERE_YET = 22;
const SIDE_TO_ENEMY_ALONGSIDE = 18;
const SIDE_TO_ENEMY = 4;
const FACING_ENEMY_BOW = 12;
const TO_LEEWARD = 3;
const TO_LEEWARD_WITH_NO_OARS = 12;
const INSIDE_BOW_RANGE = 15;
const NEXT_TO_ENEMY = 20;
const SWEPT_AWAY = 500;
const TURN_OF_FLIGHT = 20;
const CANNOT_GET_THERE = 10_000;
/** Makes a ship that is held up look for a way round, and not wait for ever. */
const IMPATIENCE = 8;
/** After this many moves that gain nothing, a ship risks the terrain in its way. */
const MOST_BALKS = 3;
const NEVER = 1_000_000;

/** What the move that is being plotted is for, and what the ship can do. */
class Helm {
  goal = 0;
  isWary = true;
  start = 0;
  mark = 0;
  /** The distance from the mark at which the ship wants to be. */
  range = 0;
  fair = 0;
  withWind = 0;
  underOars = 0;
  leeway = 0;
  /** The most that one step can gain to windward. */
  bestWindward = 0;
}
export const helm: Helm = new Helm();

const onEntering = new Int32Array(Terrain.open + 1);
const onStopping = new Int32Array(Terrain.open + 1);
const perStepToEdge = new Int32Array(HEADINGS);

/** Mist, currents and eddies trouble only a ship that stops in them. */
export function prepareHazards(): void {
  for (const [terrain, hazard] of rules.hazards.entries())
    (terrain < Terrain.rock ? onStopping : onEntering)[terrain] = hazard;
}

export function takeHelm(ship: Ship, target: Ship, goal: number): void {
  helm.goal = goal;
  helm.isWary = ship.balked < MOST_BALKS;
  helm.start = ship.square;
  helm.mark = target.square;
  helm.range = goal === Move.standOff ? Math.max(rangeOf(ship), 1) : 1;
  helm.fair = fairHeadings(ship);
  helm.withWind = speedWithWind(ship);
  helm.underOars = speedUnderOars(ship);
  // Ground lost to leeward is slow to win back, and without oars it is lost for good.
  helm.leeway = helm.underOars > 0 ? TO_LEEWARD : TO_LEEWARD_WITH_NO_OARS;
  helm.bestWindward = along(battle.wind, stepOf(battle.wind));
  if (goal !== Move.withdraw) return;
  for (let edge = 0; edge < HEADINGS; edge += 2) {
    const toward = (1 << turned(edge, -1)) | (1 << edge) | (1 << turned(edge, 1));
    const speed = Math.max((helm.fair & toward) === 0 ? 0 : helm.withWind, helm.underOars);
    perStepToEdge[edge] = speed === 0 ? CANNOT_GET_THERE : (TURN_OF_FLIGHT / speed) | 0;
  }
}

const scoreShortfall = (short: number): number => (short > 0 ? NOT_THERE_YET + SQUARE * short : 0);

/** No end can score less, if it is within `steps` of this offset from the mark, and at most `gain` nearer. */
export const leastScore = (offset: number, gain: number, steps: number): number => {
  if (helm.goal === Move.withdraw) return stepsToNearestEdge(helm.mark - offset) > steps ? NOT_THERE_YET : 0;
  const short = lengthOf(offset) - gain - helm.range;
  if (short <= 0) return 0;
  return scoreShortfall(short) + helm.leeway * Math.max(along(battle.wind, offset) - helm.bestWindward * steps, 0);
};

export const hazardOfEntering = (square: number, terrain: number): number =>
  (helm.isWary ? (onEntering[terrain] as number) : 0) + (hullsAt(square) > 0 ? rules.collisionHazard : 0);

export const hazardOfLeaving = (terrain: number): number =>
  helm.isWary && terrain === Terrain.shoal ? (onEntering[terrain] as number) : 0;

export function scoreStaying(ship: Ship, target: Ship, terrain: number): number {
  if (helm.goal === Move.withdraw) return NEVER;
  const isShort = lengthOf(helm.mark - helm.start) > helm.range;
  return scoreEnd(target, helm.start, terrain, ship.facing) + (isShort ? IMPATIENCE : 0);
}

export const scoreEnd = (target: Ship, square: number, terrain: number, heading: number): number => {
  if (helm.goal === Move.withdraw) return scoreRetreat(square, terrain);
  const isSwept = terrain === Terrain.current && stepsToNearestEdge(square) === 1;
  const hazard = isSwept ? SWEPT_AWAY : (onStopping[terrain] as number);
  const offset = helm.mark - square;
  return (
    hazard +
    (helm.goal === Move.standOff ? scoreStandOff(target, square, heading) : scoreApproach(target, offset, heading))
  );
};

const scoreBearing = (offset: number, heading: number): number =>
  helm.leeway * Math.max(along(battle.wind, offset), 0) + (along(heading, offset) > 0 ? 0 : SIDE_TO_ENEMY);

/** For `close` and `flank`. */
const scoreApproach = (target: Ship, offset: number, heading: number): number => {
  const short = lengthOf(offset) - 1;
  const isFlanking = helm.goal === Move.flank;
  if (short <= 0) {
    const facesBow = isFlanking && along(target.facing, offset) < 0;
    return (along(heading, offset) > 0 ? 0 : SIDE_TO_ENEMY_ALONGSIDE) + (facesBow ? FACING_ENEMY_BOW : 0);
  }
  const offLine = isFlanking ? lengthOf(offset - stepOf(target.facing)) : widthOf(offset);
  return scoreShortfall(short) + scoreBearing(offset, heading) + offLine;
};

const scoreStandOff = (target: Ship, square: number, heading: number): number => {
  const offset = helm.mark - square;
  const short = lengthOf(offset) - helm.range;
  const forRange = short > 0 ? scoreShortfall(short) : INSIDE_BOW_RANGE * (0 - short);
  const crowding = helm.range > 1 ? NEXT_TO_ENEMY * neighboursAt(target.side, square) : 0;
  return forRange + scoreBearing(offset, heading) + crowding;
};

/** The time to the quickest edge. A current only helps. */
function scoreRetreat(square: number, terrain: number): number {
  let least = NEVER;
  for (let edge = 0; edge < HEADINGS; edge += 2)
    least = Math.min(least, (perStepToEdge[edge] as number) * stepsToLeave(square, edge));
  return NOT_THERE_YET + least + (terrain === Terrain.current ? 0 : (onStopping[terrain] as number));
}
