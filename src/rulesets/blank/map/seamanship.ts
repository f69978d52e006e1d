// A game of the user's own, as the shared helmsman sees it.
import { type Destination, Edge } from "../../../ruleset.ts";
import { missing } from "../../common/missing.ts";
import { turnedOn, wholeStrides } from "../../geometry/lattice.ts";
import { INCH } from "../../geometry/plane.ts";
import { type Bound, NO_WIND, type Seamanship } from "../../helm/seamanship.ts";
import { Helm } from "../../helm/words.ts";
import { bearsAlong, rakesAlong } from "./arcs.ts";
import { within } from "./berths.ts";
import { foresee } from "./plots.ts";
import type { Ship } from "./vocabulary.ts";
import { isOnTable, rangeBetween, type Waters } from "./waters.ts";
import { degreesOffWind } from "./wind.ts";

// The helmsman can't know how far a game's guns carry or what a rake is worth, so it trusts the policy.
const SHOT_WITHIN_STAND_OFF = 6;
const SHOT_BEYOND = 2;
/** Within two lengths, where ships foul each other, unless that is the range that it wants. */
const SHOT_TOO_NEAR = 3;
const RAKE_BONUS = 2;

/** The move in hand. A battle makes no objects, so each move overwrites the last. */
export const move = {
  turns: 0,
  /** Whether it is only plotted. */
  waits: false,
  /** How far the ship may go, by heading, and the most of those. */
  speeds: new Int32Array(8) as Int32Array,
  topSpeed: 0,
  standOff: 0,
  /** The way to turn when both are as good: 1 for starboard, and −1 for port. */
  hand: 1,
  /** The index of a ship that the lookout is to overlook, or −1. */
  overlooked: -1,
};

/**
 * Towards the target's stern, or else most of the ships, or else leeward. If ties always went to starboard, one side of a
 * mirror match would turn towards its enemy where the other turned away.
 */
export function handOf(waters: Waters, ship: Ship, target: Ship): number {
  const { lattice, battle } = waters;
  const { course } = ship;
  const astern = lattice.starboardBy(course, lattice.runX(target.course, -INCH), lattice.runY(target.course, -INCH));
  let ships = 0;
  for (const other of battle.ships) {
    if (isOnTable(other)) ships += lattice.starboardBy(course, other.x - ship.x, other.y - ship.y);
  }
  const leeward = battle.hasWind
    ? degreesOffWind(waters, turnedOn(lattice, course, 1)) - degreesOffWind(waters, turnedOn(lattice, course, -1))
    : 0;
  return (astern || ships || leeward) < 0 ? -1 : 1;
}

/** What `makeFor` steers for: one place on the lattice, and the zone that it is in, if any. */
class Mark implements Bound {
  edge: number = Edge.none;
  x = 0;
  y = 0;
  radius = 0;
  readonly halfWidth = 0;
  readonly halfHeight = 0;
  private zone: Destination | null = null;
  private readonly waters: Waters;

  constructor(waters: Waters) {
    this.waters = waters;
  }

  /** A box is entered where it is nearest, but far enough in to leave room for the next ship. */
  aim(ship: Ship, zone: Destination): Mark {
    const { board, lattice, furthest, clearance } = this.waters;
    const leewayEast = Math.max(0, zone.halfWidth - clearance);
    const leewaySouth = Math.max(0, zone.halfHeight - clearance);
    const nearestEast = within(board.east(ship.x), zone.x - leewayEast, zone.x + leewayEast);
    const nearestSouth = within(board.south(ship.y), zone.y - leewaySouth, zone.y + leewaySouth);
    const east = wholeStrides(lattice, within(nearestEast, 0, furthest.east));
    this.x = board.x(east);
    this.y = board.y(east, wholeStrides(lattice, within(nearestSouth, 0, furthest.south)));
    this.edge = zone.edge;
    this.radius = Math.max(zone.radius, zone.halfWidth, zone.halfHeight);
    this.zone = zone;
    return this;
  }

  contains(x: number, y: number): boolean {
    return this.zone !== null && this.waters.board.isIn(this.zone, x, y);
  }
}

/** The helmsman plots among foreseen positions, but a policy reads the real ones, so each decision puts them back. */
export function seamanshipOf(waters: Waters): Seamanship<Ship> {
  const { lattice, sea, battle } = waters;
  const { standOff, station } = waters.vocabulary.decisions;
  const look = (ship: Ship, way: number): void => {
    if (move.waits) foresee(waters, ship, way);
  };
  const mark = new Mark(waters);
  return {
    // A mark that lies dead ahead or astern seems a hair to one side, which is how the helmsman breaks ties.
    lattice: { ...lattice, starboardBy: (heading, dx, dy) => lattice.starboardBy(heading, dx, dy) || move.hand },
    sea,
    paysOffInPlace: false,
    ships: () => battle.ships,
    isOnTable: (ship) => isOnTable(ship) && ship.index !== move.overlooked,
    effectsRun: () => battle.$effectsRun(),
    clearance: () => waters.clearance,
    wind: () => (battle.hasWind && battle.wind < lattice.headings ? battle.wind : NO_WIND),
    turnsOf: () => move.turns,
    speedOn: (_, heading) => move.speeds[heading] ?? missing(),
    paceOf: () => Math.max(INCH, move.topSpeed),
    bears: (ship, heading, dx, dy) => bearsAlong(waters, ship, heading, dx, dy),
    rakes: (target, dx, dy) => rakesAlong(waters, target, dx, dy),
    shotScore(ship, range, isRake) {
      if (range > move.standOff) return SHOT_BEYOND;
      const isTooNear = range < move.standOff && range <= 2 * waters.clearance;
      return (isTooNear ? SHOT_TOO_NEAR : SHOT_WITHIN_STAND_OFF) + (isRake && ship.helm === Helm.rake ? RAKE_BONUS : 0);
    },
    spacing: () => waters.spacing,
    canBeFollowed: (ship) => !ship.fixed,
    standOff(ship, target) {
      look(ship, -1);
      const wanted = standOff.decide(ship, target) * INCH;
      look(ship, 1);
      // A ship that can't move fights where it is, and turns its broadside.
      move.standOff = move.topSpeed === 0 ? rangeBetween(waters, ship, target) : wanted;
      return move.standOff;
    },
    stationOf(ship) {
      look(ship, -1);
      const friend = station.pick(ship, ship.side.ships);
      look(ship, 1);
      return friend;
    },
    destinationOf(ship) {
      look(ship, -1);
      const destination = battle.destinationOf(ship);
      look(ship, 1);
      return destination === null ? null : mark.aim(ship, destination);
    },
  };
}
