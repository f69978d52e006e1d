// S7: a heavy gun hits something on deck.

import { workingGun } from "./batteries.ts";
import { fellMast, startFire } from "./damage.ts";
import { gunName } from "./narration.ts";
import { indexFrom, personOn, pickDefender } from "./rosters.ts";
import { type Gun, type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Item, Weapon } from "./words.ts";
import { hurt } from "./wounds.ts";

const { battle } = vocabulary;
const { deckRoll, shrapnelRoll, directHitRoll } = vocabulary.rolls;
const { wound } = vocabulary.values;
const { deckHit } = vocabulary.events;

/** Stands for the item when the gunner can't pick one. */
export const AT_RANDOM = -1;

/** How many of an item a deck has. A broken helm is still there to be hit, and so is a barrel that is refilled. */
function countOf(ship: Ship, item: number): number {
  if (item === Item.mast) return ship.masts;
  if (item === Item.helm) return 1;
  return item === Item.person ? ship.defenders + ship.boarders : ship.gunsWorking;
}

export function hitDeck(ship: Ship, target: Ship, picked: number): void {
  if (picked === AT_RANDOM) hitAnything(ship, target);
  else if (picked === Item.person) {
    // A gunner who picks a person doesn't pick a friend.
    if (target.defenders > 0) hitItem(ship, target, picked, pickDefender(ship, target).place);
  } else {
    // Masts are all alike, so there is no roll for which.
    const count = picked === Item.mast ? 1 : countOf(target, picked);
    hitItem(ship, target, picked, count > 1 ? indexFrom(deckRoll.roll(ship, target, count), count) : 0);
  }
}

/** One die has a face for each thing on deck: first the masts, then the helm, and so on to the people. */
function hitAnything(ship: Ship, target: Ship): void {
  let things = 0;
  for (let item = Item.mast; item <= Item.person; item++) things += countOf(target, item);
  let which = indexFrom(deckRoll.roll(ship, target, things), things);
  let item = Item.mast;
  while (item < Item.person && which >= countOf(target, item)) {
    which -= countOf(target, item);
    item++;
  }
  hitItem(ship, target, item, which);
}

function hitItem(ship: Ship, target: Ship, item: number, which: number): void {
  // A house rule may have picked, or taken away, something that is not there.
  if (which >= countOf(target, item) || !target.fighting) return;
  if (item === Item.mast) fellMast(target, ship);
  else if (item === Item.helm) hitHelm(ship, target);
  else if (item === Item.gun) hitGun(ship, target, workingGun(target, which));
  else if (item === Item.barrel) hitBarrel(ship, target, workingGun(target, which));
  else hitPerson(ship, target, personOn(target, which));
  if (target.fighting) deckHit.fire(ship, target, item);
}

function hitHelm(ship: Ship, target: Ship): void {
  target.helmBroken = true;
  target.helmWork = 0;
  battle.log?.say(`${target.name}'s helm is smashed.`, target);
  if (target.helmsman !== null) throwShrapnel(ship, target, target.helmsman);
}

export function knockOut(gun: Gun): void {
  gun.working = false;
  gun.ship.gunsWorking--;
  battle.log?.say(`${gun.ship.name}'s ${gunName(gun)} is knocked out (${gun.ship.gunsWorking} working).`, gun.ship);
}

function hitGun(ship: Ship, target: Ship, gun: Gun): void {
  knockOut(gun);
  if (!gun.loaded) return;
  gun.loaded = false;
  battle.log?.say("It was loaded, and explodes.", target);
  blastGunCrew(ship, target, gun);
}

function hitBarrel(ship: Ship, target: Ship, gun: Gun): void {
  battle.log?.say(`The powder barrel of ${target.name}'s ${gunName(gun)} goes up.`, target);
  blastGunCrew(ship, target, gun);
  startFire(target);
}

/** Anyone who steps in meanwhile joins the front of the chain, and so is spared. */
function blastGunCrew(ship: Ship, target: Ship, gun: Gun): void {
  for (let hand = gun.firstHand; hand !== null; hand = hand.next) {
    if (hand.gun === gun) throwShrapnel(ship, target, hand);
  }
}

function throwShrapnel(ship: Ship, target: Ship, victim: Person): void {
  woundByHitDice(ship, victim, shrapnelRoll.roll(ship, target, victim));
}

export function hitPerson(ship: Ship, target: Ship, victim: Person): void {
  woundByHitDice(ship, victim, directHitRoll.roll(ship, target, victim));
}

function woundByHitDice(ship: Ship, victim: Person, roll: number): void {
  if (victim.hd > 1) battle.log?.detail(`That is ${roll} for each of ${victim.hd} hit dice.`, ship);
  hurt(victim, wound.of(ship, victim.ship, { rolled: roll * victim.hd, victim, weapon: Weapon.gun }), ship, null);
}
