import { counted, Fate } from "../../ruleset.ts";
import { pay } from "./command.ts";
import { loseCrew, takeStock } from "./crew.ts";
import { diceFor } from "./melee-dice.ts";
import { describeHits } from "./narration.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { HitOn } from "./words.ts";

const { battle, rules } = vocabulary;
const { meleeRoll } = vocabulary.rolls;
const { toHit, damage } = vocabulary.values;
const { attacked, hit } = vocabulary.events;
const { extraDice, reserve } = vocabulary.decisions;
const NO_HIT = -1;
const IN_MELEE = true;
// The two values of `isDefending`.
const ATTACKING = false;
const DEFENDING = true;

/** C8, C10: both ships buy dice, set CP aside, roll, and take their losses together. */
export function fightMelee(attacker: Ship, defender: Ship): void {
  battle.melees++;
  const attackerBought = buyDice(attacker, defender, ATTACKING);
  const defenderBought = buyDice(defender, attacker, DEFENDING);
  const attackerReserve = setAside(attacker, defender, ATTACKING);
  const defenderReserve = setAside(defender, attacker, DEFENDING);
  const attackerHits = rollHits(attacker, defender, attackerBought, ATTACKING);
  const defenderHits = rollHits(defender, attacker, defenderBought, DEFENDING);
  attacked.fire(attacker, defender, attackerHits, IN_MELEE);
  attacked.fire(defender, attacker, defenderHits, IN_MELEE);
  if (battle.over) return;

  const defenderLost = takeHits(defender, attacker, attackerHits, defenderReserve);
  const attackerLost = takeHits(attacker, defender, defenderHits, attackerReserve);
  const fate = attacker.crew === 0 && defender.crew === 0 ? Fate.struck : Fate.captured;
  takeStock(defender, fate);
  takeStock(attacker, fate);
  if (defenderLost !== NO_HIT && defender.fighting) hit.fire(attacker, defender, defenderLost, IN_MELEE);
  if (attackerLost !== NO_HIT && attacker.fighting) hit.fire(defender, attacker, attackerLost, IN_MELEE);
}

function buyDice(ship: Ship, enemy: Ship, isDefending: boolean): number {
  if (ship.side.command === 0) return 0;
  const bought = pay(ship.side, Math.min(extraDice.decide(ship, enemy, isDefending), rules.maxExtraDice));
  if (bought > 0) battle.log?.say(`${ship.name} pays ${bought} CP for extra dice.`, ship);
  return bought;
}

function setAside(ship: Ship, enemy: Ship, isDefending: boolean): number {
  const most = Math.min(rules.maxReserve - ship.cancelled, ship.side.command);
  if (most <= 0) return 0;
  const kept = pay(ship.side, Math.min(reserve.decide(ship, enemy, isDefending), most));
  if (kept > 0) battle.log?.say(`${ship.name} sets ${kept} CP aside, to cancel hits.`, ship);
  return kept;
}

/** The Protection that the ship's melee dice must reach. */
export function protectionToBeat(ship: Ship, enemy: Ship): number {
  return rules.hitOn === HitOn.enemy ? enemy.protection : ship.protection;
}

function rollHits(ship: Ship, enemy: Ship, bought: number, isDefending: boolean): number {
  const dice = diceFor(ship, enemy, bought, isDefending);
  const needed = toHit.of(ship, enemy, { protection: protectionToBeat(ship, enemy), melee: true });
  let hits = 0;
  for (let die = 0; die < dice; die++) if (meleeRoll.roll(ship, enemy, isDefending) >= needed) hits++;
  battle.log?.say(`${ship.name} scores ${describeHits(hits, dice, needed)}.`, ship);
  return hits;
}

/** Gives the Crew lost, or `NO_HIT` if none stands. A reserve that cancels nothing is kept for morale tests. */
function takeHits(ship: Ship, enemy: Ship, hits: number, kept: number): number {
  const cancelled = Math.min(hits, kept);
  ship.cancelled += cancelled;
  ship.side.unusedReserve += kept - cancelled;
  if (cancelled > 0) battle.log?.say(`${ship.name}'s reserve cancels ${counted(cancelled, "hits")}.`, ship);
  if (hits === cancelled) return NO_HIT;
  return loseCrew(ship, damage.of(enemy, ship, { hits, cancelled: 0 - cancelled, melee: true }), enemy);
}
