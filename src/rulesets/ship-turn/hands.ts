// S4: the people who are free for a post, while one ship's duties are being filled.
import { missing } from "../common/missing.ts";
import { isAway, isStanding } from "./rosters.ts";
import type { Person, Ship } from "./vocabulary.ts";
import { Duty, ROLES, Role } from "./words.ts";

/** The people of one role: the first `size` of `people`, of whom the first `taken` have been given a post. */
interface Pool {
  people: Person[];
  size: number;
  taken: number;
  /** Whether they are kept for the duty of their own role. */
  isKept: boolean;
}

const pools: Pool[] = ROLES.map(() => ({ people: [], size: 0, taken: 0, isKept: false }));
const spare = { count: 0 };

function poolOf(role: number): Pool {
  return pools[role] ?? missing();
}

/** The order in which people are taken for a post that is not their own. */
const DRAFT_ORDER = [Role.sailor, Role.helmsman, Role.gunner, Role.carpenter, Role.marine, Role.captain, Role.hero].map(
  poolOf,
);

/** Starts afresh with everyone who is aboard and holds no hook. Specialists are kept if their duty is listed. */
export function gatherHands(ship: Ship, duties: readonly number[]): void {
  for (const pool of pools) {
    pool.size = 0;
    pool.taken = 0;
    pool.isKept = false;
  }
  for (const duty of duties) {
    if (duty === Duty.helm) poolOf(Role.helmsman).isKept = true;
    else if (duty === Duty.guns) poolOf(Role.gunner).isKept = true;
    else if (duty === Duty.carpentry) poolOf(Role.carpenter).isKept = true;
    else if (duty === Duty.fight) poolOf(Role.marine).isKept = true;
  }
  spare.count = 0;
  for (const person of ship.crew) {
    if (!isStanding(person) || isAway(person) || person.hooked !== null) continue;
    const pool = poolOf(person.role);
    pool.people[pool.size++] = person;
    if (!pool.isKept) spare.count++;
  }
}

export function freeSpecialists(role: number): number {
  const pool = poolOf(role);
  return pool.size - pool.taken;
}

export function takeSpecialist(role: number): Person {
  return takeFrom(poolOf(role));
}

/** How many free people any duty may take. */
export function spareHands(): number {
  return spare.count;
}

export function takeSpareHand(): Person {
  spare.count--;
  for (const pool of DRAFT_ORDER) if (!pool.isKept && pool.taken < pool.size) return takeFrom(pool);
  return missing();
}

/** Leaves only specialists for the duties that are still to be filled. */
export function sendSpareHandsToFight(): void {
  spare.count = 0;
}

function takeFrom(pool: Pool): Person {
  return pool.people[pool.taken++] ?? missing();
}
