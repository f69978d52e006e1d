import { isManned, oppositeOf, strongerSide } from "./batteries.ts";
import {
  freeSpecialists,
  gatherHands,
  sendSpareHandsToFight,
  spareHands,
  takeSpareHand,
  takeSpecialist,
} from "./hands.ts";
import { describeDuties } from "./narration.ts";
import { clearPosts, serveGun, takePost } from "./posts.ts";
import { enemiesInRange } from "./relations.ts";
import { mostSailPoints, noteManning } from "./status.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Duty, Mount, Relation, Role } from "./words.ts";

const { battle, rules } = vocabulary;
const { handsNeeded } = vocabulary.values;
const { duties } = vocabulary.decisions;

/** S4: each duty in the policy's order takes the people that it needs, and the rest fight. */
export function assignCrew(ship: Ship): void {
  battle.log?.acts(ship);
  const ranking = duties.decide(ship);
  clearPosts(ship);
  gatherHands(ship, ranking);
  for (const duty of ranking) fill(ship, duty);
  noteManning(ship);
  battle.log?.detail(describeDuties(ship), ship);
}

function fill(ship: Ship, duty: number): void {
  if (duty === Duty.helm) manHelm();
  else if (duty === Duty.rigging) manRigging(ship);
  else if (duty === Duty.guns) manGuns(ship);
  else if (duty === Duty.carpentry) postCarpenters(handsFor(ship, duty));
  else if (duty !== Duty.fight) postSpareHands(duty, handsFor(ship, duty));
  else if (ship.boarders > 0 || ship.nearest === Relation.alongside) sendSpareHandsToFight();
}

function manHelm(): void {
  if (freeSpecialists(Role.helmsman) > 0) takePost(takeSpecialist(Role.helmsman), Duty.helm);
  else postSpareHands(Duty.helm, 1);
}

/** One for each mast, or nobody if there are too few. */
function manRigging(ship: Ship): void {
  if (spareHands() >= ship.masts) postSpareHands(Duty.rigging, ship.masts);
}

function postCarpenters(needed: number): void {
  for (let posted = 0; posted < needed && freeSpecialists(Role.carpenter) > 0; posted++) {
    takePost(takeSpecialist(Role.carpenter), Duty.carpentry);
  }
}

function postSpareHands(duty: number, needed: number): void {
  for (let posted = 0; posted < needed && spareHands() > 0; posted++) takePost(takeSpareHand(), duty);
}

function handsFor(ship: Ship, duty: number): number {
  return handsNeeded.of(ship, usualNeed(ship, duty), duty);
}

function usualNeed(ship: Ship, duty: number): number {
  if (duty === Duty.carpentry) return handsToFinish(ship.hullDamage, rules.hullRepair) + (ship.helmBroken ? 1 : 0);
  if (duty === Duty.bailing) return handsToFinish(ship.water, rules.bailRate);
  if (duty === Duty.sails) return handsToFinish(mostSailPoints(ship) - ship.sailPoints, rules.sailRepair);
  return duty === Duty.fire ? ship.fires : rules.readyHands;
}

function handsToFinish(work: number, rate: number): number {
  return rate === 0 ? 0 : Math.ceil(work / rate);
}

/** Only guns that could fire in this turn need anyone. */
function manGuns(ship: Ship): void {
  if (ship.forced || ship.nearest === Relation.apart) return;
  const side = strongerSide(ship);
  manBattery(ship, Mount.pivot);
  manBattery(ship, side);
  if (enemiesInRange(ship) > 1 || !hasMannedGun(ship, side)) manBattery(ship, oppositeOf(side));
}

function hasMannedGun(ship: Ship, side: number): boolean {
  for (const gun of ship.guns) if (gun.side === side && isManned(gun)) return true;
  return false;
}

/** A gun takes its whole crew, or nobody. Gunners and spare hands stand in for each other. */
function manBattery(ship: Ship, side: number): void {
  for (const gun of ship.guns) {
    if (gun.side !== side || !gun.working || freeSpecialists(Role.gunner) + spareHands() <= gun.monkeys) continue;
    serveGun(freeSpecialists(Role.gunner) > 0 ? takeSpecialist(Role.gunner) : takeSpareHand(), gun);
    for (let monkey = 0; monkey < gun.monkeys; monkey++) {
      serveGun(spareHands() > 0 ? takeSpareHand() : takeSpecialist(Role.gunner), gun);
    }
  }
}
