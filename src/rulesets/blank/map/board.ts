import type { Destination, Rules, SeaMap, Shape, VocabularySpec } from "../../../ruleset.ts";
import type { Lattice } from "../../geometry/lattice.ts";

export type DrawZone = Required<NonNullable<Rules<VocabularySpec>["chart"]>>["draw"];

/**
 * All that differs between the kinds of map. A ship's position is (x, y) on the lattice. A scenario writes a place in
 * inches, or as a column and a row; (east, south) is such a place, times `INCH`.
 */
export interface Board {
  readonly lattice: Lattice;
  /** For descriptions: what lengths are in, and how a place is written. */
  readonly units: string;
  readonly point: string;
  readonly headings: Shape<number>;
  /** Its words start with those of `headings`. */
  readonly winds: Shape<number>;
  /** The greatest `shipLength`. */
  readonly longestShip: number;
  /** The degrees, clockwise from north, of a heading or a wind. */
  degreesOf(word: number): number;
  /** The greatest east or south on a map of this width or height. */
  furthest(size: number): number;
  x(east: number): number;
  y(east: number, south: number): number;
  east(x: number): number;
  south(y: number): number;
  /** Whether the position (x, y) is in a zone. */
  isIn(zone: Destination, x: number, y: number): boolean;

  /** For replays. */
  drawSea(width: number, height: number): Pick<SeaMap, "x" | "y" | "width" | "height" | "hexes">;
  drawX(x: number): number;
  readonly drawZone?: DrawZone;
}
