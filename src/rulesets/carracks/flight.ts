import { payToCutFree } from "./grapples.ts";
import { canMove, makeMove } from "./move.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Move } from "./words.ts";

const { battle } = vocabulary;

export function isFleeing(ship: Ship): boolean {
  return ship.fleeing;
}

/** Whether it will leave the battle by itself. One that is aground has still to be taken. */
export function isGettingAway(ship: Ship): boolean {
  return ship.fleeing && !ship.stuck;
}

/** A ship that is aground has nowhere to go, and so takes no CP from the rest. */
export function isCuttingToFlee(ship: Ship): boolean {
  return isGettingAway(ship) && ship.locks > 0;
}

/** C13: the ship cuts free and makes for an edge, whatever its policy would like. */
export function flee(ship: Ship): void {
  if (isCuttingToFlee(ship)) payToCutFree(ship);
  if (ship.fighting && !battle.over && canMove(ship)) makeMove(ship, ship, Move.withdraw);
}
