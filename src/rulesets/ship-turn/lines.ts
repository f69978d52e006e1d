// S5: boarding hooks and ties.
import { missing } from "../common/missing.ts";
import { who, whom } from "./narration.ts";
import { pairOf, relationOf } from "./relations.ts";
import { isAway, isStanding } from "./rosters.ts";
import { type Pair, type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Relation } from "./words.ts";

const { battle } = vocabulary;
const { hookHolds, lineParts } = vocabulary.values;

/** The hooks that a ship's people hold in the target. */
export function hooksOf(ship: Ship, target: Ship): number {
  const pair = pairOf(ship, target);
  return ship.side.index === 0 ? pair.firstSideHooks : pair.secondSideHooks;
}

export function isHeld(pair: Pair): boolean {
  return pair.ties + pair.firstSideHooks + pair.secondSideHooks > 0;
}

function changeHooks(ship: Ship, target: Ship, change: number): void {
  if (ship.side.index === 0) pairOf(ship, target).firstSideHooks += change;
  else pairOf(ship, target).secondSideHooks += change;
}

export function changeTies(ship: Ship, target: Ship, change: number): void {
  pairOf(ship, target).ties += change;
  ship.moorings += change;
  target.moorings += change;
}

export function letGo(person: Person): void {
  if (person.hooked === null) return;
  changeHooks(person.ship, person.hooked, -1);
  person.hooked = null;
}

export function canHook(ship: Ship, target: Ship, person: Person): boolean {
  return person.hooked === null && !isAway(person) && relationOf(ship, target) === Relation.alongside;
}

export function throwHook(ship: Ship, target: Ship, person: Person): void {
  const holds = hookHolds.of(ship, target, { holds: true, person });
  if (!holds || !isStanding(person) || !canHook(ship, target, person)) return;
  person.hooked = target;
  changeHooks(ship, target, 1);
  battle.log?.say(`${who(person)} gets a hook into ${target.name}.`, ship);
}

export function canTie(_ship: Ship, _target: Ship, person: Person): boolean {
  return person.hooked !== null;
}

export function tie(ship: Ship, _target: Ship, person: Person): void {
  const { hooked } = person;
  if (hooked === null) return;
  letGo(person);
  changeTies(ship, hooked, 1);
  battle.log?.say(`${who(person)} makes the hook a tie: ${ship.name} and ${hooked.name} are moored.`, ship);
}

export function canCut(ship: Ship, target: Ship, person: Person): boolean {
  return !isAway(person) && pairOf(ship, target).ties + hooksOf(target, ship) > 0;
}

export function cut(ship: Ship, target: Ship, person: Person): void {
  letGo(person);
  if (!lineParts.of(ship, target, { parts: true, person })) return;
  const pair = pairOf(ship, target);
  if (pair.ties > 0) {
    changeTies(ship, target, -1);
    battle.log?.say(`${who(person)} cuts a tie, which leaves ${pair.ties}.`, ship);
  } else if (hooksOf(target, ship) > 0) {
    const holder = nextHolder(pair, target, ship);
    letGo(holder);
    battle.log?.say(`${who(person)} cuts the hook held by ${whom(holder)}.`, ship);
  }
}

/** Each search goes on from the last, so that all the cuts of a round pass through the crew once. */
function nextHolder(pair: Pair, { crew }: Ship, hooked: Ship): Person {
  for (let at = pair.lastCut % crew.length; ; at = (at + 1) % crew.length) {
    const person = crew[at] ?? missing();
    if (person.hooked !== hooked) continue;
    pair.lastCut = at;
    return person;
  }
}

function dropHooks(ship: Ship, target: Ship): void {
  if (hooksOf(ship, target) === 0) return;
  for (const person of ship.crew) if (person.hooked === target) letGo(person);
}

export function castOff(ship: Ship, enemy: Ship): void {
  changeTies(ship, enemy, -pairOf(ship, enemy).ties);
  dropHooks(ship, enemy);
  dropHooks(enemy, ship);
}
