// How `close`, `flank`, `standOff` and `withdraw` judge a path, looking one move ahead.
import { Heading, turned } from "../geometry/compass.ts";
import { hullsAt, neighboursAt, stepsToNearestEdge, terrainAt } from "./grid.ts";
import { Helm, NEVER, onEntering, onStopping, SQUARE, SWEPT_AWAY } from "./helm.ts";
import { hazardOfDrift, sweepsAway } from "./lookout.ts";
import { along, lengthOf, stepOf, widthOf, xOf, yOf } from "./offsets.ts";
import { rangeOf } from "./shooting.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Move, Terrain } from "./words.ts";

const { battle, rules } = vocabulary;

const NOT_THERE_YET = 22;
const SIDE_TO_ENEMY_ALONGSIDE = 18;
const SIDE_TO_ENEMY = 4;
const FACING_ENEMY_BOW = 12;
const TO_LEEWARD = 3;
const TO_LEEWARD_WITH_NO_OARS = 12;
const INSIDE_BOW_RANGE = 15;
const NEXT_TO_ENEMY = 20;
const TURN_OF_FLIGHT = 20;
const CANNOT_GET_THERE = 10_000;
/** Makes a ship that is held up look for a way round, and not wait for ever. */
const IMPATIENCE = 8;
/** After this many moves that gain nothing, a ship risks the terrain in its way. */
const MOST_BALKS = 3;

const scoreShortfall = (short: number): number => (short > 0 ? NOT_THERE_YET + SQUARE * short : 0);

/** Scores the paths of one move, which `takeHelm` sets. */
export class Helmsman extends Helm {
  goal = 0;
  /** The target's square, and the distance from it at which the ship wants to be. */
  private mark = 0;
  private range = 0;
  /** Whether it still steers clear of rocks, sand bars and shoals. */
  private isWary = true;
  /** The score for each square that it lies to leeward of the mark. */
  private leeway = 0;
  /** The most that one step can gain to windward. */
  private bestWindward = 0;
  /** When it withdraws, the score for each step toward each edge. */
  private perStepNorth = 0;
  private perStepEast = 0;
  private perStepSouth = 0;
  private perStepWest = 0;

  takeHelm(ship: Ship, target: Ship, goal: number): void {
    this.goal = goal;
    this.isWary = ship.balked < MOST_BALKS;
    this.readRig(ship);
    this.mark = target.square;
    this.range = goal === Move.standOff ? Math.max(rangeOf(ship), 1) : 1;
    // Ground lost to leeward is slow to win back, and without oars it is lost for good.
    this.leeway = this.underOars > 0 ? TO_LEEWARD : TO_LEEWARD_WITH_NO_OARS;
    this.bestWindward = along(battle.wind, stepOf(battle.wind));
    if (goal === Move.withdraw) this.weighEdges();
  }

  private weighEdges(): void {
    this.perStepNorth = this.scoreStepToward(Heading.N);
    this.perStepEast = this.scoreStepToward(Heading.E);
    this.perStepSouth = this.scoreStepToward(Heading.S);
    this.perStepWest = this.scoreStepToward(Heading.W);
  }

  private scoreStepToward(edge: number): number {
    const canSail =
      this.isFair(stepOf(turned(edge, -1))) || this.isFair(stepOf(edge)) || this.isFair(stepOf(turned(edge, 1)));
    const speed = Math.max(canSail ? this.withWind : 0, this.underOars);
    return speed === 0 ? CANNOT_GET_THERE : Math.floor(TURN_OF_FLIGHT / speed);
  }

  override mayLeaveBy(): boolean {
    return this.goal === Move.withdraw;
  }

  /** Whether a move that ends here leaves the ship no nearer to a target that it has yet to reach. */
  isBalkedAt(end: number): boolean {
    const left = lengthOf(this.mark - end);
    return this.goal !== Move.withdraw && left > this.range && left >= lengthOf(this.mark - this.start);
  }

  hazardOfEntering(square: number, terrain: number): number {
    return (this.isWary ? onEntering(terrain) : 0) + (hullsAt(square) > 0 ? rules.collisionHazard : 0);
  }

  hazardOfLeaving(terrain: number): number {
    return this.isWary && terrain === Terrain.shoal ? onEntering(terrain) : 0;
  }

  override leastScore(from: number, gain: number, steps: number): number {
    if (this.goal === Move.withdraw) return stepsToNearestEdge(from) > steps ? this.scoreWayOut(from, steps) : 0;
    const offset = this.mark - from;
    const short = lengthOf(offset) - gain - this.range;
    if (short <= 0) return 0;
    return scoreShortfall(short) + this.leeway * Math.max(along(battle.wind, offset) - this.bestWindward * steps, 0);
  }

  scoreStaying(ship: Ship, target: Ship): number {
    if (this.goal === Move.withdraw) return NEVER;
    const isShort = lengthOf(this.mark - this.start) > this.range;
    return this.scoreEnd(target, this.start, terrainAt(this.start), ship.facing) + (isShort ? IMPATIENCE : 0);
  }

  scoreEnd(target: Ship, square: number, terrain: number, heading: number): number {
    const drift = rules.lookout ? hazardOfDrift(square, this.start) : 0;
    if (this.goal === Move.withdraw) return drift + this.scoreRetreat(square, terrain);
    const hazard = drift + (terrain === Terrain.current && sweepsAway(square) ? SWEPT_AWAY : onStopping(terrain));
    if (this.goal === Move.standOff) return hazard + this.scoreStandOff(target, square, heading);
    return hazard + this.scoreApproach(target, square, heading);
  }

  /** For `close` and `flank`. */
  private scoreApproach(target: Ship, square: number, heading: number): number {
    const offset = this.mark - square;
    const short = lengthOf(offset) - 1;
    const isFlanking = this.goal === Move.flank;
    if (short <= 0) {
      const facesBow = isFlanking && along(target.facing, offset) < 0;
      return (along(heading, offset) > 0 ? 0 : SIDE_TO_ENEMY_ALONGSIDE) + (facesBow ? FACING_ENEMY_BOW : 0);
    }
    const offLine = isFlanking ? lengthOf(offset - stepOf(target.facing)) : widthOf(offset);
    return scoreShortfall(short) + this.scoreBearing(offset, heading) + offLine;
  }

  private scoreStandOff(target: Ship, square: number, heading: number): number {
    const offset = this.mark - square;
    const distance = lengthOf(offset);
    const forRange = scoreShortfall(distance - this.range) + INSIDE_BOW_RANGE * Math.max(this.range - distance, 0);
    const crowding = this.range > 1 ? NEXT_TO_ENEMY * neighboursAt(target.side, square) : 0;
    return forRange + this.scoreBearing(offset, heading) + crowding;
  }

  /** It is best to be to windward of the mark, and heading for it. */
  private scoreBearing(offset: number, heading: number): number {
    return this.leeway * Math.max(along(battle.wind, offset), 0) + (along(heading, offset) > 0 ? 0 : SIDE_TO_ENEMY);
  }

  /** For `withdraw`, which a current only helps. */
  private scoreRetreat(square: number, terrain: number): number {
    return this.scoreWayOut(square, 0) + (terrain === Terrain.current ? 0 : onStopping(terrain));
  }

  /** The time to the quickest edge, for a ship that is first given some steps for nothing. */
  private scoreWayOut(square: number, freeSteps: number): number {
    const x = xOf(square);
    const y = yOf(square);
    const least = Math.min(
      this.perStepNorth * (y - freeSteps),
      this.perStepEast * (battle.columns + 1 - x - freeSteps),
      this.perStepSouth * (battle.rows + 1 - y - freeSteps),
      this.perStepWest * (x - freeSteps),
    );
    return NOT_THERE_YET + least;
  }
}
