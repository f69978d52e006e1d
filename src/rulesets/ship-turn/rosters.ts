// Who stands on each deck, kept so that finding a victim or removing one takes no search. The rosters are scratch:
// `muster` rebuilds them from each person's `deck`, at the start of a turn and whenever a house rule may be outside one.
import { type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Condition } from "./words.ts";

const { battle } = vocabulary;
const { victimRoll } = vocabulary.rolls;

/** By the ship's index. Only the first `ship.defenders` or `ship.boarders` entries count. */
const defenders: Person[][] = [];
const boarders: Person[][] = [];

export function makeRosters(): void {
  while (defenders.length < battle.ships.length) {
    defenders.push([]);
    boarders.push([]);
  }
}

export function isStanding(person: Person): boolean {
  return person.condition === Condition.standing;
}

export function isAway(person: Person): boolean {
  return person.deck !== person.ship;
}

export function muster(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    ship.defenders = 0;
    ship.boarders = 0;
  }
  for (let i = 0; i < ships.length; i++) {
    const { crew } = ships[i] as Ship;
    for (let k = 0; k < crew.length; k++) {
      const person = crew[k] as Person;
      if (isStanding(person)) stepOn(person, person.deck as Ship);
    }
  }
}

export function stepOn(person: Person, deck: Ship): void {
  person.deck = deck;
  person.place = deck === person.ship ? deck.defenders++ : deck.boarders++;
  rosterOf(person)[person.place] = person;
}

export function stepOff(person: Person): void {
  const deck = person.deck as Ship;
  const roster = rosterOf(person);
  const last = roster[deck === person.ship ? --deck.defenders : --deck.boarders] as Person;
  roster[person.place] = last;
  last.place = person.place;
}

function rosterOf(person: Person): Person[] {
  return (isAway(person) ? boarders : defenders)[(person.deck as Ship).index] as Person[];
}

/** Counts from 0 through a ship's defenders, and then its boarders. */
export function personOn(deck: Ship, place: number): Person {
  const isDefender = place < deck.defenders;
  const roster = (isDefender ? defenders : boarders)[deck.index] as Person[];
  return roster[isDefender ? place : place - deck.defenders] as Person;
}

/** Turns a roll into an index. Replaced dice may roll anything. */
export function indexFrom(roll: number, count: number): number {
  return Math.min(Math.max(roll, 1), count) - 1;
}

/** One of `count` people at random, counting from `first` as `personOn` does. */
export function pickPerson(roller: Ship, deck: Ship, first: number, count: number): Person {
  return personOn(deck, count === 1 ? first : first + indexFrom(victimRoll.roll(roller, count), count));
}
