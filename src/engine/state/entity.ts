// Ships, sides, pairs and parts, as the engine sees them. entities.ts generates their classes.

/** An object of a generated class. All that changes in it is a small integer, a boolean or a reference. */
export type Entity = Record<string, unknown>;

interface Owner extends Entity {
  index: number;
  name: string;
  start: Entity;
  /** Its policy's number, and where its blocks start among the streams, the counts and the counters. */
  policy: number;
  streamsAt: number;
  countsAt: number;
  countersAt: number;
}

export interface ShipState extends Owner {
  side: SideState;
  enemies: ShipState[];
  pairs: Entity[];
  fate: number;
  fighting: boolean;
  cost: number;
  sideCountsAt: number;
  $arrivesLater: boolean;
}

export interface SideState extends Owner {
  ships: ShipState[];
  enemy: SideState;
  fighting: number;
  outcomeOnEscape: number;
  winsOnTurnLimit: boolean;
  /** How its latest ship to leave the battle did so. Forts don't count. */
  $lastFate: number;
}

export interface PartState extends Entity {
  index: number;
  name: string;
  isNamed: boolean;
  ship: ShipState;
  start: Entity;
}
