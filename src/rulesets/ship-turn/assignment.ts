import { describeDuties } from "./narration.ts";
import { clearPosts, isManned, serveGun, takePost } from "./posts.ts";
import { enemiesInRange } from "./relations.ts";
import { isAway, isStanding } from "./rosters.ts";
import { mostSailPoints, noteManning } from "./status.ts";
import { type Gun, type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Duty, Mount, Relation, ROLES, Role } from "./words.ts";

const { battle, rules } = vocabulary;
const { handsNeeded } = vocabulary.values;
const { duties } = vocabulary.decisions;

const NOBODY = -1;
/** The order in which people are taken for a post that is not their own. */
const DRAFT_ORDER = [Role.sailor, Role.helmsman, Role.gunner, Role.carpenter, Role.marine, Role.captain, Role.hero];

// The people of each role who are free for a post, of whom the first `taken` already have one.
const pools: Person[][] = ROLES.map(() => []);
const pooled = new Int32Array(ROLES.length);
const taken = new Int32Array(ROLES.length);
const isKept = new Uint8Array(ROLES.length);
/** How many free people any duty may take. */
const spare = { hands: 0 };

/** S4: each duty in the policy's order takes the people that it needs, and the rest fight. */
export function assignCrew(ship: Ship): void {
  const ranking = duties.decide(ship);
  clearPosts(ship);
  fillPools(ship, ranking);
  for (let i = 0; i < ranking.length; i++) fill(ship, ranking[i] as number);
  noteManning(ship);
  battle.log?.say(describeDuties(ship), ship);
}

function specialistFor(duty: number): number {
  if (duty === Duty.helm) return Role.helmsman;
  if (duty === Duty.guns) return Role.gunner;
  if (duty === Duty.carpentry) return Role.carpenter;
  return duty === Duty.fight ? Role.marine : NOBODY;
}

function fillPools(ship: Ship, ranking: readonly number[]): void {
  for (let role = 0; role < ROLES.length; role++) {
    pooled[role] = 0;
    taken[role] = 0;
    isKept[role] = 0;
  }
  for (let i = 0; i < ranking.length; i++) {
    const role = specialistFor(ranking[i] as number);
    if (role !== NOBODY) isKept[role] = 1;
  }
  spare.hands = 0;
  for (let i = 0; i < ship.crew.length; i++) {
    const person = ship.crew[i] as Person;
    person.duty = Duty.fight;
    person.gun = null;
    if (!isStanding(person) || isAway(person) || person.hooked !== null) continue;
    (pools[person.role] as Person[])[(pooled[person.role] as number)++] = person;
    if (isKept[person.role] === 0) spare.hands++;
  }
}

function free(role: number): number {
  return (pooled[role] as number) - (taken[role] as number);
}

function take(role: number): Person {
  return (pools[role] as Person[])[(taken[role] as number)++] as Person;
}

/** Needs `spare.hands` to be above 0. */
function draft(): Person {
  let at = 0;
  while (isKept[DRAFT_ORDER[at] as number] === 1 || free(DRAFT_ORDER[at] as number) === 0) at++;
  spare.hands--;
  return take(DRAFT_ORDER[at] as number);
}

function fill(ship: Ship, duty: number): void {
  if (duty === Duty.helm) {
    if (free(Role.helmsman) > 0) takePost(take(Role.helmsman), duty);
    else if (spare.hands > 0) takePost(draft(), duty);
  } else if (duty === Duty.rigging) {
    if (spare.hands >= ship.masts) for (let i = 0; i < ship.masts; i++) takePost(draft(), duty);
  } else if (duty === Duty.guns) manGuns(ship);
  else if (duty === Duty.fight) {
    if (ship.boarders > 0 || ship.nearest === Relation.alongside) spare.hands = 0;
  } else {
    const needed = handsNeeded.of(ship, usualNeed(ship, duty), duty);
    if (duty !== Duty.carpentry) for (let i = 0; i < needed && spare.hands > 0; i++) takePost(draft(), duty);
    else for (let i = 0; i < needed && free(Role.carpenter) > 0; i++) takePost(take(Role.carpenter), duty);
  }
}

function handsFor(work: number, rate: number): number {
  return rate === 0 ? 0 : ((work + rate - 1) / rate) | 0;
}

function usualNeed(ship: Ship, duty: number): number {
  if (duty === Duty.carpentry) return handsFor(ship.hullDamage, rules.hullRepair) + (ship.helmBroken ? 1 : 0);
  if (duty === Duty.bailing) return handsFor(ship.water, rules.bailRate);
  if (duty === Duty.sails) return handsFor(mostSailPoints(ship) - ship.sailPoints, rules.sailRepair);
  return duty === Duty.fire ? ship.fires : rules.readyHands;
}

/** The side with more working guns, or port. */
export function strongerSide(ship: Ship): number {
  let lead = 0;
  for (let i = 0; i < ship.guns.length; i++) {
    const gun = ship.guns[i] as Gun;
    if (gun.working && gun.side !== Mount.pivot) lead += gun.side === Mount.port ? 1 : -1;
  }
  return lead >= 0 ? Mount.port : Mount.starboard;
}

export function oppositeOf(side: number): number {
  return side === Mount.port ? Mount.starboard : Mount.port;
}

/** Only guns that could fire in this turn need anyone. */
function manGuns(ship: Ship): void {
  if (ship.forced || ship.nearest === Relation.apart) return;
  const side = strongerSide(ship);
  manBattery(ship, Mount.pivot);
  manBattery(ship, side);
  if (enemiesInRange(ship) > 1 || !hasMannedGun(ship, side)) manBattery(ship, oppositeOf(side));
}

function hasMannedGun({ guns }: Ship, side: number): boolean {
  for (let i = 0; i < guns.length; i++) if ((guns[i] as Gun).side === side && isManned(guns[i] as Gun)) return true;
  return false;
}

function manBattery(ship: Ship, side: number): void {
  for (let i = 0; i < ship.guns.length; i++) {
    const gun = ship.guns[i] as Gun;
    if (gun.side !== side || !gun.working || free(Role.gunner) + spare.hands <= gun.monkeys) continue;
    serveGun(free(Role.gunner) > 0 ? take(Role.gunner) : draft(), gun);
    for (let k = 0; k < gun.monkeys; k++) serveGun(spare.hands > 0 ? draft() : take(Role.gunner), gun);
  }
}
