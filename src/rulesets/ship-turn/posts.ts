// S4: who holds which post. Those at one gun, and those at ready, form a chain in which each person names the `next`.
import { wordFor } from "../../ruleset.ts";
import { gunName, who } from "./narration.ts";
import { noteManning } from "./status.ts";
import { type Gun, type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Duty } from "./words.ts";

const { battle } = vocabulary;

/** Everyone is left with no duty but to fight. */
export function clearPosts(ship: Ship): void {
  for (const person of ship.crew) {
    person.duty = Duty.fight;
    person.gun = null;
  }
  ship.helmsman = null;
  ship.firstReady = null;
  ship.riggers = 0;
  ship.carpenters = 0;
  ship.bailers = 0;
  ship.sailMenders = 0;
  ship.firefighters = 0;
  for (const gun of ship.guns) {
    gun.gunner = null;
    gun.firstHand = null;
    gun.hands = 0;
  }
}

function countHands(ship: Ship, duty: number, change: number): void {
  if (duty === Duty.rigging) ship.riggers += change;
  else if (duty === Duty.carpentry) ship.carpenters += change;
  else if (duty === Duty.bailing) ship.bailers += change;
  else if (duty === Duty.sails) ship.sailMenders += change;
  else if (duty === Duty.fire) ship.firefighters += change;
}

/** For any duty but the guns. */
export function takePost(person: Person, duty: number): void {
  const { ship } = person;
  person.duty = duty;
  if (duty === Duty.helm) ship.helmsman = person;
  else if (duty === Duty.ready) {
    person.next = ship.firstReady;
    ship.firstReady = person;
  } else countHands(ship, duty, 1);
}

/** The first to come is the gunner. */
export function serveGun(person: Person, gun: Gun): void {
  person.duty = Duty.guns;
  person.gun = gun;
  person.next = gun.firstHand;
  gun.firstHand = person;
  gun.gunner ??= person;
  gun.hands++;
}

/** S4: the duty of someone who falls or leaves is not done, unless someone at ready steps in. */
export function vacatePost(person: Person): void {
  const { ship, duty, gun } = person;
  if (duty === Duty.fight) return;
  person.duty = Duty.fight;
  person.gun = null;
  if (gun !== null) {
    gun.hands--;
    if (gun.gunner === person) gun.gunner = null;
  } else if (duty === Duty.helm) ship.helmsman = null;
  else countHands(ship, duty, -1);
  // Those at ready are never carpenters, who are all kept for carpentry when it is listed.
  if (duty !== Duty.ready && duty !== Duty.carpentry && (gun === null || gun.working)) stepIn(ship, duty, gun);
  noteManning(ship);
}

/** Some in the chain may have fallen or gone to fight since they were posted, and are passed over. */
function stepIn(ship: Ship, duty: number, gun: Gun | null): void {
  let relief = ship.firstReady;
  while (relief !== null && relief.duty !== Duty.ready) relief = relief.next;
  ship.firstReady = relief === null ? null : relief.next;
  if (relief === null) return;
  if (gun === null) takePost(relief, duty);
  else serveGun(relief, gun);
  battle.log?.detail(`${who(relief)} steps in at the ${gun === null ? wordFor(Duty, duty) : gunName(gun)}.`, ship);
}
