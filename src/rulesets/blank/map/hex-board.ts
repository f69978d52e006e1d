import type { Shape } from "../../../ruleset.ts";
import { missing } from "../../common/missing.ts";
import { whole } from "../../common/whole.ts";
import { columnAt, HEXES, HexHeading, hexX, hexY, rowAt } from "../../geometry/hexes.ts";
import { INCH } from "../../geometry/plane.ts";
import type { Board, DrawZone } from "./board.ts";

const hexsides = HexHeading.shape.kind === "word" ? HexHeading.shape.set : missing();
/** A wind may also blow from a corner of the hex, E or W. Turning it brings it to a side. */
const HexWind: Shape<number> = {
  shape: {
    kind: "word",
    set: {
      ...hexsides,
      name: "wind",
      words: [...hexsides.words, "E", "W"],
      base: hexsides,
      between: { E: "NE", W: "SW" },
    },
  },
};
const DEGREES = Int16Array.of(0, 60, 120, 180, 240, 300, 90, 270);

/** A column's width in a replay, where a row's height is 1. */
const COLUMN_WIDTH = Math.sqrt(3) / 2;

const x = (east: number): number => hexX(whole(east / INCH));
const y = (east: number, south: number): number => hexY(whole(east / INCH), whole(south / INCH));

/** Each outline runs between the middles of the hexes that are in the zone and of those that are not. */
const drawZone: DrawZone = (zone) => {
  const isRound = zone.radius > 0 || (zone.west === zone.east && zone.north === zone.south);
  return {
    label: zone.name,
    x: (zone.west / INCH - 0.5) * COLUMN_WIDTH,
    y: isRound ? (y(zone.x, zone.y) - zone.radius) / INCH - 0.5 : zone.north / INCH - 0.25,
    width: ((zone.east - zone.west) / INCH + 1) * COLUMN_WIDTH,
    height: (zone.south - zone.north) / INCH + 1,
    zone: isRound ? "hexagon" : "box",
  };
};

export const HEX_BOARD: Board = {
  lattice: HEXES,
  units: "hexes",
  point: "[column, row]",
  headings: HexHeading,
  winds: HexWind,
  longestShip: 1,
  degreesOf: (word) => DEGREES[word] ?? missing(),
  furthest: (size) => (size - 1) * INCH,
  x,
  y,
  east: (atX) => columnAt(atX) * INCH,
  south: (atY) => rowAt(atY) * INCH,
  isIn: (zone, atX, atY) =>
    zone.radius > 0
      ? HEXES.range(atX - x(zone.x), atY - y(zone.x, zone.y)) <= zone.radius
      : zone.contains(columnAt(atX) * INCH, rowAt(atY) * INCH),
  drawSea: (columns, rows) => ({
    x: (-2 / 3) * COLUMN_WIDTH,
    y: -0.5,
    width: (columns + 1 / 3) * COLUMN_WIDTH,
    height: rows + 0.5,
    hexes: true,
  }),
  drawX: (atX) => columnAt(atX) * COLUMN_WIDTH,
  drawZone,
};
