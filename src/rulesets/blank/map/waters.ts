import { type Battle, Fate, type Vocabulary } from "../../../ruleset.ts";
import { missing } from "../../common/missing.ts";
import type { EndArcs } from "../../geometry/arcs.ts";
import type { Lattice } from "../../geometry/lattice.ts";
import { INCH, type Position } from "../../geometry/plane.ts";
import type { Sea } from "../../helm/sea.ts";
import { endLimit } from "./arcs.ts";
import type { Board } from "./board.ts";
import type { Ship, Spec } from "./vocabulary.ts";

/** A kind of map, and the scenario that is on it. The two kinds share their rules, so each rule is handed this. */
export interface Waters {
  readonly board: Board;
  readonly lattice: Lattice;
  readonly vocabulary: Vocabulary<Spec>;
  readonly battle: Battle<Spec>;
  /** The rest is the scenario's `map`, in units. */
  readonly sea: Sea;
  /** The greatest east and south. */
  readonly furthest: { east: number; south: number };
  readonly ends: EndArcs;
  /** How near one ship may come to another. */
  clearance: number;
  spacing: number;
}

export function watersOf(board: Board, vocabulary: Vocabulary<Spec>): Waters {
  return {
    board,
    lattice: board.lattice,
    vocabulary,
    battle: vocabulary.battle,
    sea: { west: 0, north: 0, east: 0, south: 0 },
    furthest: { east: 0, south: 0 },
    ends: { bow: 0, stern: 0 },
    clearance: 0,
    spacing: 0,
  };
}

export function prepareWaters(waters: Waters): void {
  const { board, sea, furthest, ends } = waters;
  const { size, arcs, shipLength, lineSpacing } = waters.vocabulary.rules;
  furthest.east = board.furthest(size[0] ?? missing());
  furthest.south = board.furthest(size[1] ?? missing());
  sea.east = board.x(furthest.east);
  // On hexes, odd columns reach furthest south.
  sea.south = board.y(INCH, furthest.south);
  // With no broadside to take the boundary between the ends, the bow has it.
  ends.bow = endLimit(arcs.bow) + (arcs.broadside === 0 && arcs.bow > 0 ? 1 : 0);
  ends.stern = endLimit(arcs.stern) + (arcs.bow === 0 && arcs.broadside === 0 ? 1 : 0);
  waters.clearance = shipLength * INCH;
  waters.spacing = (lineSpacing ?? 2 * shipLength) * INCH;
}

/** A ship that has struck or been taken lies where it is, in the way of others. */
export function isOnTable({ fate }: Ship): boolean {
  return fate !== Fate.sunk && fate !== Fate.escaped && fate !== Fate.waiting;
}

export function rangeBetween({ lattice }: Waters, a: Readonly<Position>, b: Readonly<Position>): number {
  return lattice.range(b.x - a.x, b.y - a.y);
}

/** The nearest enemy that is fighting, or the first if none is. */
export function nearestEnemy(waters: Waters, ship: Ship): Ship {
  let nearest = ship.enemies[0] ?? missing();
  let least = -1;
  for (const enemy of ship.enemies) {
    if (!enemy.fighting) continue;
    const range = rangeBetween(waters, ship, enemy);
    if (least >= 0 && range >= least) continue;
    nearest = enemy;
    least = range;
  }
  return nearest;
}

export function moveBy({ lattice }: Waters, position: Position, heading: number, length: number): void {
  position.x += lattice.runX(heading, length);
  position.y += lattice.runY(heading, length);
}
