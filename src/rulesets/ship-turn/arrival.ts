// Ships that enter after the battle has started. Until then their people are out of reach, and take no part.
import { Fate } from "../../ruleset.ts";
import { pairOf, spreadEngagement } from "./relations.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Relation } from "./words.ts";

const { rules } = vocabulary;

export function isWaiting(ship: Ship): boolean {
  return ship.fate === Fate.waiting;
}

export function keepAway(ship: Ship): void {
  for (const enemy of ship.enemies) pairOf(ship, enemy).relation = Relation.apart;
  spreadEngagement();
}

/** It finds each enemy in the relation in which the battle starts. */
export function arrive(ship: Ship): void {
  for (const enemy of ship.enemies) if (enemy.fighting) pairOf(ship, enemy).relation = rules.startRelation;
  spreadEngagement();
}
