// What archery and melees can be expected to do. These are estimates for choosing by, and know no house rules.
import { missing } from "../common/missing.ts";
import { whole } from "../common/whole.ts";
import { spareCommand } from "./attack.ts";
import { isGettingAway } from "./flight.ts";
import { arcOf } from "./grid.ts";
import { protectionToBeat } from "./melee.ts";
import { diceWith, likelyDice } from "./melee-dice.ts";
import { hasMadeContact } from "./move.ts";
import { turnsAfloat } from "./risk.ts";
import { crewInTheOpen, isUnderCover, rangeOf } from "./shooting.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Arc } from "./words.ts";

const { rules } = vocabulary;

const FACES = 6;
/** More dice than this are reckoned as this many. */
const MOST_DICE = 24;
/** The turns for which a holed ship must stay afloat to be as good as a sound one. */
const TURNS_OF_A_FIGHT = 4;
/** The share of a ship that a roll for contact on its flank is taken to cost. */
const RISK_OF_CONTACT = 0.5;

const facesThatHit = (protection: number): number => Math.min(Math.max(FACES + 1 - protection, 0), FACES);

/** The hits to expect, in sixths. */
export const meleeOdds = (ship: Ship, enemy: Ship): number =>
  likelyDice(ship, enemy) * facesThatHit(protectionToBeat(ship, enemy));
export const archeryOdds = (ship: Ship, enemy: Ship): number =>
  rangeOf(ship) === 0 || isUnderCover(enemy) ? 0 : ship.archers * facesThatHit(enemy.protection);

const SIZE = MOST_DICE + 1;
const ONE_HIT = 1_000_000;
const HITS_BEYOND = new Int32Array((FACES + 1) * SIZE * SIZE);
const entryFor = (faces: number, dice: number, beyond: number): number =>
  (faces * SIZE + Math.min(dice, MOST_DICE)) * SIZE + Math.min(beyond, MOST_DICE);

/** The hits to expect, not counting the first `beyond`, from dice that each have this many faces that hit. */
export function hitsBeyond(faces: number, dice: number, beyond: number): number {
  return (HITS_BEYOND[entryFor(faces, dice, beyond)] ?? missing()) / ONE_HIT;
}

for (let faces = 0; faces <= FACES; faces++) {
  for (let dice = 1; dice <= MOST_DICE; dice++) {
    for (let beyond = 0; beyond < dice; beyond++) {
      const afterMiss = hitsBeyond(faces, dice - 1, beyond);
      const afterHit = beyond === 0 ? afterMiss + 1 : hitsBeyond(faces, dice - 1, beyond - 1);
      const mean = (faces * afterHit + (FACES - faces) * afterMiss) / FACES;
      HITS_BEYOND[entryFor(faces, dice, beyond)] = Math.round(ONE_HIT * mean);
    }
  }
}

/** How much a ship adds to its fleet's blows. Harm is measured in this. */
export function strengthOf(ship: Ship): number {
  return 1 + 2 * ship.archers + diceWith(ship, 0);
}

/** What its side has still to lose in a ship. */
function stakeIn(ship: Ship): number {
  return isGettingAway(ship) ? 0 : strengthOf(ship) * Math.min((turnsAfloat(ship) + 1) / TURNS_OF_A_FIGHT, 1);
}

/** Only the hits that a ship can take before it flees count, and each counts for more when those are few. */
function harmOf(dice: number, protection: number, victim: Ship, reserve: number, most: number): number {
  const faces = facesThatHit(protection);
  const toRout = Math.max(victim.crew - rules.fleeAtCrew, 1);
  const hits = hitsBeyond(faces, dice, reserve) - hitsBeyond(faces, dice, reserve + Math.min(toRout, most));
  return (stakeIn(victim) * hits) / (toRout + 1);
}

export function harmOfArchery(ship: Ship, victim: Ship): number {
  return rangeOf(ship) === 0 ? 0 : harmOf(ship.archers, victim.protection, victim, 0, crewInTheOpen(victim));
}

/** `command` is the CP that the victim has for a reserve. */
export function harmOfMelee(ship: Ship, dice: number, victim: Ship, command: number): number {
  const reserve = Math.max(Math.min(command, rules.maxReserve - victim.cancelled), 0);
  return harmOf(dice, protectionToBeat(ship, victim), victim, reserve, victim.crew);
}

export function harmOfContact(victim: Ship): number {
  return RISK_OF_CONTACT * stakeIn(victim);
}

function harmOfRamming(ship: Ship, victim: Ship): number {
  return hasMadeContact(ship, victim) && arcOf(victim, ship) !== Arc.front ? harmOfContact(victim) : 0;
}

/** The harm that an attack now would do, less the harm in return, as a percentage of the attacker's strength. */
export function meleeGain(ship: Ship, enemy: Ship): number {
  if (ship.fixed || enemy.fixed) return 0;
  const { side } = ship;
  const forReserve = Math.max(spareCommand(side), Math.min(side.command - rules.attackCost, 1));
  const done = harmOfMelee(ship, likelyDice(ship, enemy), enemy, enemy.side.command) + harmOfRamming(ship, enemy);
  const taken = harmOfMelee(enemy, likelyDice(enemy, ship), ship, forReserve) + harmOfRamming(enemy, ship);
  return whole(Math.round((100 * (done - taken)) / strengthOf(ship)));
}
