// The table's edges, as the engine names them.
import { Edge } from "../../ruleset.ts";
import { Heading } from "../geometry/compass.ts";
import { xOf, yOf } from "./offsets.ts";
import { vocabulary } from "./vocabulary.ts";

const { battle } = vocabulary;

/** The edge beyond which a square of the ring round the grid lies. The corners count as east and west. */
export function edgeOf(square: number): number {
  if (xOf(square) < 1) return Edge.W;
  if (xOf(square) > battle.columns) return Edge.E;
  return yOf(square) < 1 ? Edge.N : Edge.S;
}

export function headingToward(edge: number): number {
  if (edge === Edge.N) return Heading.N;
  if (edge === Edge.E) return Heading.E;
  return edge === Edge.S ? Heading.S : Heading.W;
}
