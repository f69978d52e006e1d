// How `makeFor` and `keepStation` judge a path: by what is left of the way.
import { type Destination, Edge } from "../../ruleset.ts";
import { edgeOf, headingToward } from "./edges.ts";
import { stepsToLeave, terrainAt } from "./grid.ts";
import { SQUARE } from "./helm.ts";
import { Navigator, TURN, wayOnFrom } from "./navigator.ts";
import { along, lengthOf, widthOf, xOf, yOf } from "./offsets.ts";
import type { Ship } from "./vocabulary.ts";
import { LONGEST_SIDE } from "./words.ts";

/** For each square short of the goal. A destination is worth crossing a shoal for, and a station is not. */
const SHORT_OF_DESTINATION = 100 * SQUARE;
const SHORT_OF_STATION = 10 * SQUARE;
const IN_LEADERS_WAY = 3 * SQUARE;

abstract class Pilot extends Navigator {
  /** The longer a ship has been held up, the less it expects friends to get out of its way. */
  protected plan(ship: Ship): void {
    this.lookRound(ship);
    this.survey(ship, LONGEST_SIDE, TURN * (1 + ship.waited));
  }

  isThere(): boolean {
    return this.scoreStoppingShort(this.start) === 0;
  }

  scoreStaying(): number {
    return wayOnFrom(this.start) + this.hazardOfStopping(this.start, terrainAt(this.start));
  }

  scoreEnd(_target: Ship, square: number, terrain: number, heading: number): number {
    return wayOnFrom(square) + this.hazardOfStopping(square, terrain) + this.scoreSwerving(square, heading);
  }
}

export class DestinationPilot extends Pilot {
  private destination: Destination | null = null;

  takeHelm(ship: Ship, destination: Destination): void {
    this.destination = destination;
    this.plan(ship);
  }

  override mayLeaveBy(square: number): boolean {
    return edgeOf(square) === this.destination?.edge;
  }

  protected scoreStoppingShort(square: number): number {
    const { destination } = this;
    if (destination === null) return 0;
    if (destination.edge !== Edge.none) {
      const short = stepsToLeave(square, headingToward(destination.edge)) - 1;
      return SHORT_OF_DESTINATION * short + TURN + this.hazardOfLeaving(terrainAt(square));
    }
    const x = xOf(square);
    const y = yOf(square);
    if (destination.contains(x, y)) return 0;
    const outside = Math.max(destination.west - x, x - destination.east, destination.north - y, y - destination.south);
    return SHORT_OF_DESTINATION * Math.max(outside, 1);
  }
}

export class StationPilot extends Pilot {
  private leadersSquare = 0;
  private leadersHeading = 0;

  takeHelm(ship: Ship, leader: Ship): void {
    this.leadersSquare = leader.square;
    this.leadersHeading = leader.facing;
    this.plan(ship);
  }

  protected scoreStoppingShort(square: number): number {
    const offset = square - this.leadersSquare;
    if (lengthOf(offset) > 1) return SHORT_OF_STATION * (lengthOf(offset) - 1) + widthOf(offset);
    return along(this.leadersHeading, offset) > 0 ? IN_LEADERS_WAY : 0;
  }
}
