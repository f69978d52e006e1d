import { Edge } from "../../ruleset.ts";

/** The least and greatest x and y that a ship may have. On hexes they are those of the outermost centres. */
export interface Sea {
  west: number;
  north: number;
  east: number;
  south: number;
}

export function isOnSea(sea: Readonly<Sea>, x: number, y: number): boolean {
  return x >= sea.west && x <= sea.east && y >= sea.north && y <= sea.south;
}

/** The `Edge` past which a position lies. Past two, it is the one that is further behind. */
export function edgeBeyond(sea: Readonly<Sea>, x: number, y: number): number {
  const acrossX = Math.max(sea.west - x, x - sea.east);
  const acrossY = Math.max(sea.north - y, y - sea.south);
  if (acrossX <= 0 && acrossY <= 0) return Edge.none;
  if (acrossX > acrossY) return x < sea.west ? Edge.W : Edge.E;
  return y < sea.north ? Edge.N : Edge.S;
}
