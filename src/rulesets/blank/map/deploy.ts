// Ships with no `at` start in two lines abreast, which face each other across the wind.
import { missing } from "../../common/missing.ts";
import { whole } from "../../common/whole.ts";
import { wholeStrides } from "../../geometry/lattice.ts";
import { INCH, type Position, xOf, yOf } from "../../geometry/plane.ts";
import { Helm } from "../../helm/words.ts";
import { berth, within } from "./berths.ts";
import type { Ship, Side } from "./vocabulary.ts";
import { moveBy, nearestEnemy, type Waters } from "./waters.ts";
import { degreesOffWind, headingAt } from "./wind.ts";

/** Where a ship is kept until it is placed, out of everyone's way. */
const OFF_THE_MAP = -200 * INCH;
/** A battle makes no objects, so this is filled in afresh for each ship. */
const station: Position = { x: 0, y: 0 };

export function deploy(waters: Waters): void {
  const { battle, vocabulary } = waters;
  // No layout is even on every map and in every wind, but one that either side is as likely to have is fair.
  const isRolled = battle.ships.every(({ at }) => at === null);
  drawUp(waters, isRolled && vocabulary.rolls.deployRoll.roll() > 1 ? -1 : 1);
  for (const ship of battle.ships) {
    ship.course = ship.heading ?? headingToEnemy(waters, ship);
    if (ship.fixed) ship.helm = Helm.anchor;
  }
}

/** With a `hand` of 1, the first side has the wind on its port side: it is to the west, in a north wind or none. */
export function drawUp(waters: Waters, hand: number): void {
  const { battle } = waters;
  const { wind } = waters.vocabulary.rules;
  battle.wind = wind ?? 0;
  battle.hasWind = wind !== null;
  for (const ship of battle.ships) {
    ship.x = OFF_THE_MAP;
    ship.y = OFF_THE_MAP;
    if (!battle.arrivesLater(ship)) placeAsWritten(waters, ship);
  }
  formLine(waters, battle.sides[0], hand);
  formLine(waters, battle.sides[1], 0 - hand);
  for (const ship of battle.ships) if (battle.arrivesLater(ship)) placeAsWritten(waters, ship);
}

function placeAsWritten({ board }: Waters, ship: Ship): void {
  if (ship.at === null) return;
  ship.x = board.x(xOf(ship.at));
  ship.y = board.y(xOf(ship.at), yOf(ship.at));
}

function shorterSide({ furthest }: Waters): number {
  return Math.min(furthest.east, furthest.south);
}

/** Moves `station` on a bearing from downwind, clockwise by `hand`. Between two headings, it takes each by turns. */
function stepOff(waters: Waters, degrees: number, hand: number, length: number): void {
  const bearing = waters.board.degreesOf(waters.battle.wind) + 540 + hand * degrees;
  const half = wholeStrides(waters.lattice, length / 2);
  moveBy(waters, station, headingAt(waters, bearing, hand), half);
  moveBy(waters, station, headingAt(waters, bearing, 0 - hand), length - half);
}

/** Where the middle of a side's line is. The next call overwrites the answer. */
export function middleOfLine(waters: Waters, hand: number): Readonly<Position> {
  const { board, lattice, furthest } = waters;
  const { startRange, size } = waters.vocabulary.rules;
  // An even range lets the lines mirror each other on hexes.
  const usual = 2 * Math.max(1, whole(Math.min(size[0] ?? missing(), size[1] ?? missing()) / 4));
  const range = INCH * (startRange ?? usual);
  const east = wholeStrides(lattice, furthest.east / 2);
  const half = wholeStrides(lattice, range / 2);
  station.x = board.x(east);
  station.y = board.y(east, wholeStrides(lattice, furthest.south / 2));
  stepOff(waters, 90, hand, hand > 0 ? half : range - half);
  return station;
}

/** The first ship is furthest to leeward. A line that would be longer than the map has more lines behind it. */
function formLine(waters: Waters, { ships }: Side, hand: number): void {
  const { lattice, spacing, board, furthest } = waters;
  let count = 0;
  for (const ship of ships) if (ship.at === null) count++;
  const perLine = Math.min(count, 1 + whole(shorterSide(waters) / spacing));
  let place = 0;
  for (const ship of ships) {
    if (ship.at !== null) continue;
    middleOfLine(waters, hand);
    stepOff(waters, 0, hand, wholeStrides(lattice, ((perLine - 1) * spacing) / 2) - (place % perLine) * spacing);
    stepOff(waters, 90, hand, whole(place / perLine) * spacing);
    place++;
    const east = within(board.east(station.x), 0, furthest.east);
    const south = within(board.south(station.y), 0, furthest.south);
    berth(waters, ship, board.x(east), board.y(east, south), 0);
  }
}

/** The heading that points most nearly at the nearest enemy, but not into the wind. Of two, the one more off the wind. */
function headingToEnemy(waters: Waters, ship: Ship): number {
  const { lattice, battle } = waters;
  const enemy = nearestEnemy(waters, ship);
  let best = -1;
  let most = 0;
  for (let heading = 0; heading < lattice.headings; heading++) {
    if (battle.hasWind && heading === battle.wind) continue;
    const ahead = lattice.aheadBy(heading, enemy.x - ship.x, enemy.y - ship.y);
    const score = 360 * ahead + degreesOffWind(waters, heading);
    if (best >= 0 && score <= most) continue;
    best = heading;
    most = score;
  }
  return best;
}
