// S8: ship control.

import { Fate, wordFor } from "../../ruleset.ts";
import { isHeld } from "./lines.ts";
import { describeManoeuvre } from "./narration.ts";
import { nearestEnemy, pairOf, relationOf, spreadEngagement } from "./relations.ts";
import { isFaster, statusOf } from "./status.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { EvadeCovers, Manoeuvre, Purpose, Relation, Status } from "./words.ts";

const { battle, rules } = vocabulary;
const { target, manoeuvre } = vocabulary.decisions;

export function canSteer(ship: Ship): boolean {
  return statusOf(ship) === Status.able && ship.speed > 0 && !ship.helmBroken;
}

export function canSteerBy(ship: Ship, enemy: Ship): boolean {
  return enemy.fighting && canSteer(ship);
}

export function canGetUnderway(ship: Ship): boolean {
  return statusOf(ship) === Status.stopped && !ship.shortHanded;
}

export function canPullAlongside(ship: Ship, enemy: Ship): boolean {
  return canSteer(ship) && relationOf(ship, enemy) !== Relation.apart;
}

/** Every ship declares its manoeuvre in secret, and then all take effect together. */
export function controlShips(): void {
  battle.log?.acts(null);
  for (const ship of battle.ships) declare(ship);
  for (const ship of battle.sides[0].ships) {
    for (const enemy of ship.enemies) relate(ship, enemy);
  }
  spreadEngagement();
  for (const ship of battle.ships) carryOut(ship);
}

function declare(ship: Ship): void {
  ship.declared = Manoeuvre.hold;
  ship.declaredAt = null;
  if (!ship.fighting) return;
  if (statusOf(ship) !== Status.able && !canGetUnderway(ship)) {
    battle.log?.detail(`${ship.name} is ${wordFor(Status, statusOf(ship))}, and counts as holding.`, ship);
    return;
  }
  // With no enemy fighting, the target is only a stand-in: the ship can still flee, stop or get under way.
  const enemy = target.pick(ship, ship.enemies, Purpose.helm) ?? nearestEnemy(ship);
  ship.declaredAt = enemy;
  ship.declared = manoeuvre.decide(ship, enemy);
  battle.log?.say(describeManoeuvre(ship, enemy), ship);
}

/** A ship holds its course toward every enemy but its target. */
function moveToward(ship: Ship, enemy: Ship): number {
  const { declared } = ship;
  const coversAll =
    declared === Manoeuvre.flee || (declared === Manoeuvre.evade && rules.evadeCovers === EvadeCovers.all);
  return coversAll || ship.declaredAt === enemy ? declared : Manoeuvre.hold;
}

function relate(ship: Ship, enemy: Ship): void {
  if (!ship.fighting || !enemy.fighting) return;
  const pair = pairOf(ship, enemy);
  if (isHeld(pair)) {
    battle.log?.detail(`Hooks or ties keep ${ship.name} and ${enemy.name} alongside.`);
    return;
  }
  const next = nextRelation(ship, enemy, pair.relation);
  if (next === pair.relation) return;
  pair.relation = next;
  battle.log?.say(`${ship.name} and ${enemy.name} are now ${wordFor(Relation, next)}.`);
}

function nextRelation(ship: Ship, enemy: Ship, now: number): number {
  const ours = moveToward(ship, enemy);
  const theirs = moveToward(enemy, ship);
  if (ours === Manoeuvre.forceAlongside || theirs === Manoeuvre.forceAlongside) return Relation.alongside;
  if (ours === Manoeuvre.forceEngage && theirs !== Manoeuvre.alongside) return Relation.engaged;
  if (theirs === Manoeuvre.forceEngage && ours !== Manoeuvre.alongside) return Relation.engaged;
  if (isLeaving(ours) && isLeaving(theirs)) return now === Relation.alongside ? Relation.engaged : Relation.apart;
  if (isLeaving(ours)) return afterLeaving(ship, ours, enemy, theirs, now);
  if (isLeaving(theirs)) return afterLeaving(enemy, theirs, ship, ours, now);
  if (ours === Manoeuvre.alongside || theirs === Manoeuvre.alongside) return Relation.alongside;
  return ours === Manoeuvre.engage || theirs === Manoeuvre.engage ? Relation.engaged : now;
}

function isLeaving(move: number): boolean {
  return move === Manoeuvre.evade || move === Manoeuvre.flee;
}

/** The relation when only one of two ships evades or flees, and the other does not force. */
function afterLeaving(leaver: Ship, move: number, other: Ship, reply: number, now: number): number {
  if (now === Relation.alongside) return Relation.engaged;
  if (now === Relation.engaged) {
    return reply === Manoeuvre.alongside || isFaster(other, leaver) ? Relation.engaged : Relation.apart;
  }
  const isCaught = move === Manoeuvre.flee && reply === Manoeuvre.engage && isFaster(other, leaver);
  return isCaught ? Relation.engaged : Relation.apart;
}

function carryOut(ship: Ship): void {
  const { declared } = ship;
  ship.manoeuvre = declared;
  ship.forced = declared === Manoeuvre.forceEngage || declared === Manoeuvre.forceAlongside;
  if (declared === Manoeuvre.stop) ship.stopped = true;
  else if (declared === Manoeuvre.underway) ship.stopped = false;
}

/** The fate that fleeing earns at the end of the turn. Nobody gets away with enemies still on deck. */
export function fateByFlight(ship: Ship): number {
  const isClear = ship.manoeuvre === Manoeuvre.flee && ship.nearest === Relation.apart && ship.boarders === 0;
  return isClear ? Fate.escaped : Fate.fighting;
}
