// A helm that looks beyond one move. For each square round the ship, it works out what the rest of the way would cost.
import { missing } from "../common/missing.ts";
import { HEADINGS } from "../geometry/compass.ts";
import { hullsAt, terrainAt } from "./grid.ts";
import { isHeld } from "./hazards.ts";
import { Helm, NEVER, onEntering, onStopping, SQUARE, SWEPT_AWAY } from "./helm.ts";
import { hazardOfDrift, mayDrift, sweepsAway } from "./lookout.ts";
import { squareAt, stepOf, widthOf, xOf, yOf } from "./offsets.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { SQUARES, Terrain } from "./words.ts";

const { battle } = vocabulary;

/** The score for the time that one move takes. */
export const TURN: number = 2 * SQUARE;
/** A path through another ship is never worth its risk. */
const COLLISION = 100_000;

// Each survey fills these afresh: by square, the cost of the way on from it and of entering it; by heading, of a step.
const WAY_ON = new Int32Array(SQUARES);
const TOLLS = new Int32Array(SQUARES);
const STEP_TIMES = new Int32Array(HEADINGS);
export const wayOnFrom = (square: number): number => WAY_ON[square] ?? missing();

export abstract class Navigator extends Helm {
  /** How many times over it counts the scenario's `hazards`. */
  protected caution = 1;
  private isAnyAdrift = false;

  protected lookRound(ship: Ship): void {
    this.readRig(ship);
    this.isAnyAdrift = battle.ships.some(mayDrift);
  }

  /** The score for getting no further than this square. It is 0 at the goal. */
  protected abstract scoreStoppingShort(square: number): number;

  /** Finds the cheapest way on from each square within `radius`. A friend that may move on is only `friendToll`. */
  protected survey(ship: Ship, radius: number, friendToll: number): void {
    const west = Math.max(xOf(this.start) - radius, 1);
    const east = Math.min(xOf(this.start) + radius, battle.columns);
    const north = Math.max(yOf(this.start) - radius, 1);
    const south = Math.min(yOf(this.start) + radius, battle.rows);
    this.timeSteps();
    for (let y = north - 1; y <= south + 1; y++) {
      for (let x = west - 1; x <= east + 1; x++) {
        const square = squareAt(x, y);
        const isInside = x >= west && x <= east && y >= north && y <= south;
        const isTaken = hullsAt(square) > 0 && square !== this.start;
        WAY_ON[square] = isInside && !isTaken ? this.scoreStoppingShort(square) : NEVER;
        TOLLS[square] = !isInside ? NEVER : isTaken ? COLLISION : this.tollOf(square, terrainAt(square));
      }
    }
    for (const friend of ship.side.ships) {
      if (friend === ship || !friend.fighting || isHeld(friend)) continue;
      TOLLS[friend.square] = friendToll + this.tollOf(friend.square, terrainAt(friend.square));
    }
    // Sweeping from opposite corners in turn settles any but a winding way in a few passes.
    for (let isSettled = false, isBackward = false; !isSettled; isBackward = !isBackward) {
      isSettled = true;
      for (let y = north; y <= south; y++) {
        for (let x = west; x <= east; x++) {
          if (this.shorten(isBackward ? squareAt(west + east - x, north + south - y) : squareAt(x, y)))
            isSettled = false;
        }
      }
    }
  }

  private timeSteps(): void {
    for (let heading = 0; heading < HEADINGS; heading++) {
      const speed = this.speedToward(stepOf(heading));
      STEP_TIMES[heading] = speed === 0 ? NEVER : Math.floor(TURN / speed) + (heading % 2);
    }
  }

  /** Gives whether going on by a neighbouring square is cheaper than the best way known. */
  private shorten(square: number): boolean {
    let least = NEVER;
    for (let heading = 0; heading < HEADINGS; heading++) {
      const next = square + stepOf(heading);
      least = Math.min(least, (STEP_TIMES[heading] ?? missing()) + (TOLLS[next] ?? missing()) + wayOnFrom(next));
    }
    least += this.hazardOfLeaving(terrainAt(square));
    if (least >= wayOnFrom(square)) return false;
    WAY_ON[square] = least;
    return true;
  }

  /** The way on is not divided into moves, so it allows for having to stop in any square. */
  protected tollOf(square: number, terrain: number): number {
    if (terrain === Terrain.open) return 0;
    if (sweepsAway(square)) return SWEPT_AWAY;
    return this.caution * onEntering(terrain) + onStopping(terrain) + (terrain === Terrain.current ? TURN : 0);
  }

  hazardOfEntering(square: number, terrain: number): number {
    return hullsAt(square) > 0 ? COLLISION : this.caution * onEntering(terrain);
  }

  hazardOfLeaving(terrain: number): number {
    return terrain === Terrain.shoal ? this.caution * onEntering(terrain) : 0;
  }

  /** Makes a straight path a little better than a zigzag. Odd headings are the diagonal ones. */
  protected scoreSwerving(square: number, heading: number): number {
    return widthOf(square - this.start) + (heading % 2);
  }

  /** What the sea will do to a ship that ends its move here. It is no more than the square's toll, but for ships. */
  protected hazardOfStopping(square: number, terrain: number): number {
    if (terrain !== Terrain.current && !this.isAnyAdrift) return onStopping(terrain);
    if (sweepsAway(square)) return COLLISION;
    return onStopping(terrain) + this.caution * hazardOfDrift(square, this.start);
  }
}
