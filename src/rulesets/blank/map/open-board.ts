import { degreesOf, Heading } from "../../geometry/compass.ts";
import { OPEN_TABLE } from "../../geometry/lattice.ts";
import { INCH } from "../../geometry/plane.ts";
import type { Board } from "./board.ts";

export const OPEN_BOARD: Board = {
  lattice: OPEN_TABLE,
  units: "inches or centimetres",
  point: "[x, y]",
  headings: Heading,
  winds: Heading,
  longestShip: 100,
  degreesOf,
  furthest: (size) => size * INCH,
  x: (east) => east,
  y: (_, south) => south,
  east: (x) => x,
  south: (y) => y,
  isIn: (zone, x, y) => zone.contains(x, y),
  drawSea: (width, height) => ({ x: 0, y: 0, width, height }),
  drawX: (x) => x / INCH,
};
