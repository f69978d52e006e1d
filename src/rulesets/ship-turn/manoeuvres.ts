// S8: ship control.
import { Fate, wordFor } from "../../ruleset.ts";
import { isHeld } from "./lines.ts";
import { pairOf, relationOf, spreadEngagement } from "./relations.ts";
import { isFaster, statusOf } from "./status.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { EvadeCovers, Manoeuvre, Purpose, Relation, Status } from "./words.ts";

const { battle, rules } = vocabulary;
const { target, manoeuvre } = vocabulary.decisions;

export function canSteer(ship: Ship): boolean {
  return statusOf(ship) === Status.able && ship.speed > 0 && !ship.helmBroken;
}

export function canGetUnderway(ship: Ship): boolean {
  return statusOf(ship) === Status.stopped && !ship.shortHanded;
}

export function canPullAlongside(ship: Ship, enemy: Ship): boolean {
  return canSteer(ship) && relationOf(ship, enemy) !== Relation.apart;
}

export function controlShips(): void {
  const { ships, sides } = battle;
  for (let i = 0; i < ships.length; i++) declare(ships[i] as Ship);
  for (let i = 0; i < sides[0].ships.length; i++) {
    const ship = sides[0].ships[i] as Ship;
    for (let k = 0; k < ship.enemies.length; k++) relate(ship, ship.enemies[k] as Ship);
  }
  spreadEngagement();
  for (let i = 0; i < ships.length; i++) carryOut(ships[i] as Ship);
}

function declare(ship: Ship): void {
  ship.declared = Manoeuvre.hold;
  ship.declaredAt = null;
  if (!ship.fighting) return;
  if (statusOf(ship) !== Status.able && !canGetUnderway(ship)) {
    battle.log?.say(`${ship.name} is ${wordFor(Status, statusOf(ship))}, and counts as holding.`, ship);
    return;
  }
  const enemy = target.pick(ship, ship.enemies, Purpose.helm);
  if (enemy === null) return;
  ship.declaredAt = enemy;
  ship.declared = manoeuvre.decide(ship, enemy);
}

/** A ship holds its course toward every enemy but its target. */
function moveToward(ship: Ship, enemy: Ship): number {
  const { declared } = ship;
  const isAtAll =
    declared === Manoeuvre.flee || (declared === Manoeuvre.evade && rules.evadeCovers === EvadeCovers.all);
  return isAtAll || ship.declaredAt === enemy ? declared : Manoeuvre.hold;
}

function relate(ship: Ship, enemy: Ship): void {
  if (!ship.fighting || !enemy.fighting) return;
  const pair = pairOf(ship, enemy);
  if (isHeld(pair)) {
    battle.log?.say(`Hooks or ties keep ${ship.name} and ${enemy.name} alongside.`);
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
  const least = ours === Manoeuvre.forceEngage || theirs === Manoeuvre.forceEngage ? Relation.engaged : Relation.apart;
  if (isLeaving(ours) && isLeaving(theirs)) return now === Relation.alongside ? Relation.engaged : Relation.apart;
  if (isLeaving(ours)) return Math.max(least, afterLeaving(ship, ours, enemy, theirs, now));
  if (isLeaving(theirs)) return Math.max(least, afterLeaving(enemy, theirs, ship, ours, now));
  if (ours === Manoeuvre.alongside || theirs === Manoeuvre.alongside) return Relation.alongside;
  return ours === Manoeuvre.engage || theirs === Manoeuvre.engage || least === Relation.engaged
    ? Relation.engaged
    : now;
}

function isLeaving(move: number): boolean {
  return move === Manoeuvre.evade || move === Manoeuvre.flee;
}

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
