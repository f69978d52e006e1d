// What every way of judging a path has in common. A score is in tenths of a square, and lower is better. Scores are
// judgement, not rules. None may name a compass direction, or it would favour a side.
import { missing } from "../common/missing.ts";
import { Rig } from "./rig.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Terrain } from "./words.ts";

const { rules } = vocabulary;

export const SQUARE = 10;
export const SWEPT_AWAY = 500;
export const NEVER = 1_000_000;

/** The scenario's `hazards`, by terrain. */
const ON_ENTERING = new Int32Array(Terrain.open + 1);
const ON_STOPPING = new Int32Array(Terrain.open + 1);
export const onEntering = (terrain: number): number => ON_ENTERING[terrain] ?? missing();
export const onStopping = (terrain: number): number => ON_STOPPING[terrain] ?? missing();

/** Mist, currents and eddies trouble only a ship that stops in them. */
export function prepareHazards(): void {
  for (const terrain of [Terrain.mist, Terrain.current, Terrain.eddy])
    ON_STOPPING[terrain] = rules.hazards[terrain] ?? missing();
  for (const terrain of [Terrain.rock, Terrain.sandBar, Terrain.shoal])
    ON_ENTERING[terrain] = rules.hazards[terrain] ?? missing();
}

/** Scores the paths of one ship's move. No score is below 0. */
export abstract class Helm extends Rig {
  /** No path can end with a lower score, if it goes up to `steps` from here and at most `gain` nearer to the target. */
  leastScore(_from: number, _gain: number, _steps: number): number {
    return 0;
  }

  /** Whether a path may end in this square of the ring round the grid. */
  mayLeaveBy(_square: number): boolean {
    return false;
  }

  abstract hazardOfEntering(square: number, terrain: number): number;
  abstract hazardOfLeaving(terrain: number): number;
  abstract scoreStaying(ship: Ship, target: Ship): number;
  /** The score for ending the move in this square, on this heading. */
  abstract scoreEnd(target: Ship, square: number, terrain: number, heading: number): number;
}
