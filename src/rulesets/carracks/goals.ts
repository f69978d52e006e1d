// How a helmsman judges the square in which a path ends. A score is in tenths of a square, and lower is better.
// These are judgement, not rules. None may name a compass direction, or it would favour a side.
import { HEADINGS, stepX, stepY, turned } from "../geometry/compass.ts";
import { along, larger, lengthOf, neighboursAt, offsetOf, stepsToLeave } from "./grid.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle } = vocabulary;

const SQUARE = 10;
const NOT_ALONGSIDE = 22;
const SIDE_TO_ENEMY_ALONGSIDE = 18;
const SIDE_TO_ENEMY = 4;
const FACING_ENEMY_BOW = 12;
const OFF_LINE = 1;
const TO_LEEWARD = 3;
const TO_LEEWARD_WITH_NO_OARS = 12;
const INSIDE_BOW_RANGE = 15;
const NEXT_TO_ENEMY = 20;
const CANNOT_GET_THERE = 1000;

/** Ground lost to leeward is slow to win back, and without oars it is lost for good. */
function leeway(east: number, south: number, canRow: boolean): number {
  return larger(along(battle.wind, east, south), 0) * (canRow ? TO_LEEWARD : TO_LEEWARD_WITH_NO_OARS);
}

/** No path that ends this many squares short of where it wants to be can score less. */
export function leastScore(squaresShort: number): number {
  return squaresShort > 0 ? NOT_ALONGSIDE + SQUARE * squaresShort : 0;
}

/** For `close` and `flank`. */
export function scoreApproach(
  target: Ship,
  x: number,
  y: number,
  heading: number,
  isFlanking: boolean,
  canRow: boolean,
): number {
  const east = target.x - x;
  const south = target.y - y;
  const squares = lengthOf(east, south);
  const isBowOn = along(heading, east, south) > 0;
  const isAheadOfTarget = isFlanking && along(target.facing, east, south) < 0;
  if (squares <= 1) return (isBowOn ? 0 : SIDE_TO_ENEMY_ALONGSIDE) + (isAheadOfTarget ? FACING_ENEMY_BOW : 0);
  const detour = isFlanking
    ? lengthOf(east - stepX(target.facing), south - stepY(target.facing))
    : offsetOf(east, south);
  return leastScore(squares - 1) + OFF_LINE * detour + leeway(east, south, canRow) + (isBowOn ? 0 : SIDE_TO_ENEMY);
}

/** For `standOff`. */
export function scoreStandOff(
  target: Ship,
  x: number,
  y: number,
  heading: number,
  range: number,
  canRow: boolean,
): number {
  const east = target.x - x;
  const south = target.y - y;
  const beyond = lengthOf(east, south) - range;
  let score = beyond > 0 ? leastScore(beyond) : INSIDE_BOW_RANGE * (0 - beyond);
  if (range > 1) score += NEXT_TO_ENEMY * neighboursAt(target.side, x, y);
  return score + leeway(east, south, canRow) + (along(heading, east, south) > 0 ? 0 : SIDE_TO_ENEMY);
}

/** For `withdraw`: the time to the quickest edge. */
export function scoreRetreat(x: number, y: number, fair: number, withWind: number, underOars: number): number {
  let least = CANNOT_GET_THERE * SQUARE;
  for (let edge = 0; edge < HEADINGS; edge += 2) {
    const toward = (1 << turned(edge, -1)) | (1 << edge) | (1 << turned(edge, 1));
    const speed = (fair & toward) === 0 ? underOars : Math.max(withWind, underOars);
    if (speed > 0) least = Math.min(least, ((2 * SQUARE * stepsToLeave(x, y, edge)) / speed) | 0);
  }
  return NOT_ALONGSIDE + least;
}
