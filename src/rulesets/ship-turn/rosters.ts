// Who stands on each deck. A roster lists them, so that picking a victim or removing one takes no search.
import { missing } from "../common/missing.ts";
import { type Person, type Ship, vocabulary } from "./vocabulary.ts";
import { Condition } from "./words.ts";

const { battle } = vocabulary;
const { victimRoll } = vocabulary.rolls;

/** Only the first `ship.defenders` and `ship.boarders` entries count. */
interface Rosters {
  defenders: Person[];
  boarders: Person[];
}

const rostersByShip: Rosters[] = [];

export function makeRosters(): void {
  while (rostersByShip.length < battle.ships.length) rostersByShip.push({ defenders: [], boarders: [] });
}

function rostersOf(deck: Ship): Rosters {
  return rostersByShip[deck.index] ?? missing();
}

export function isStanding(person: Person): boolean {
  return person.condition === Condition.standing;
}

/** Whether the person is on an enemy's deck. */
export function isAway(person: Person): boolean {
  return person.deck !== person.ship;
}

export function deckOf(person: Person): Ship {
  return person.deck ?? missing();
}

/**
 * Writes every roster afresh from each person's `deck`. Rosters are not saved with a battle, so this is called when a
 * turn starts, and by whatever a house rule can set off between turns.
 */
export function muster(): void {
  for (const ship of battle.ships) {
    ship.defenders = 0;
    ship.boarders = 0;
  }
  for (const ship of battle.ships) {
    for (const person of ship.crew) if (isStanding(person)) stepOn(person, deckOf(person));
  }
}

export function stepOn(person: Person, deck: Ship): void {
  const { defenders, boarders } = rostersOf(deck);
  person.deck = deck;
  if (isAway(person)) {
    person.place = deck.boarders++;
    boarders[person.place] = person;
  } else {
    person.place = deck.defenders++;
    defenders[person.place] = person;
  }
}

/** The last on the roster takes the place that is left. */
export function stepOff(person: Person): void {
  const deck = deckOf(person);
  const roster = isAway(person) ? rostersOf(deck).boarders : rostersOf(deck).defenders;
  const lastPlace = isAway(person) ? --deck.boarders : --deck.defenders;
  const last = roster[lastPlace] ?? missing();
  roster[person.place] = last;
  last.place = person.place;
}

/** Counts from 0 through a ship's defenders, and then its boarders. */
export function personOn(deck: Ship, place: number): Person {
  const { defenders, boarders } = rostersOf(deck);
  return (place < deck.defenders ? defenders[place] : boarders[place - deck.defenders]) ?? missing();
}

/** Turns a roll from 1 to `count` into an index. A house rule's dice may roll outside that. */
export function indexFrom(roll: number, count: number): number {
  return Math.min(Math.max(roll, 1), count) - 1;
}

function rollForVictim(roller: Ship, count: number): number {
  return count === 1 ? 0 : indexFrom(victimRoll.roll(roller, count), count);
}

/** One of the ship's own people aboard it, at random. */
export function pickDefender(roller: Ship, deck: Ship): Person {
  return personOn(deck, rollForVictim(roller, deck.defenders));
}

export function pickBoarder(roller: Ship, deck: Ship): Person {
  return personOn(deck, deck.defenders + rollForVictim(roller, deck.boarders));
}

export function pickAnyoneAboard(roller: Ship, deck: Ship): Person {
  return personOn(deck, rollForVictim(roller, deck.defenders + deck.boarders));
}
