// Which ships take part in a turn, and in what order they act.
import { Shortlist } from "./shortlist.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";

const { battle } = vocabulary;
const { order } = vocabulary.decisions;

class Roster {
  readonly shortlist = new Shortlist();
  ships: readonly Ship[] = [];
}

const firstRoster = new Roster();
const secondRoster = new Roster();
const queue = new Shortlist();
const rosterFor = (side: Side): Roster => (side.index === 0 ? firstRoster : secondRoster);
const anyShip = (): boolean => true;

export function prepareRosters(): void {
  for (const shortlist of [queue, firstRoster.shortlist, secondRoster.shortlist]) shortlist.makeRoom();
}

/** Draws up the side's roster for this turn. */
export function muster(side: Side): void {
  const roster = rosterFor(side);
  roster.ships = side.fighting === side.ships.length ? side.ships : roster.shortlist.of(side.ships, anyShip);
}

/** The side's ships that were fighting at this turn's muster. A fact must not ask, since it may be read before that. */
export const rosterOf = (side: Side): readonly Ship[] => rosterFor(side).ships;

/** Lets each fighting ship that `isDue` act once, in the order in which the side's policy gives out its CP. */
export function callInOrder(side: Side, isDue: (ship: Ship) => boolean, act: (ship: Ship) => void): void {
  let waiting = queue.of(rosterOf(side), isDue);
  while (waiting.length > 0 && !battle.over) {
    const ship = order.pick(side, waiting);
    if (ship === null) return;
    waiting = queue.without(waiting, ship);
    battle.log?.acts(ship);
    act(ship);
  }
}
