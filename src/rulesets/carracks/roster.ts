// Picks take whole arrays, and a battle may allocate none. So there is one ready of every length.
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";

const { battle } = vocabulary;

class Shortlists {
  private readonly byLength: Ship[][] = [];
  /** Room for a whole side. Put ships here, and then call `take`. */
  readonly draft: Ship[] = [];

  makeRoom(): void {
    const { ships, sides } = battle;
    const longest = Math.max(sides[0].ships.length, sides[1].ships.length);
    while (this.byLength.length <= longest) this.byLength.push(ships.slice(0, this.byLength.length));
    while (this.draft.length < longest) this.draft.push(ships[0] as Ship);
  }

  take(length: number): readonly Ship[] {
    const list = this.byLength[length] as Ship[];
    for (let i = 0; i < length; i++) list[i] = this.draft[i] as Ship;
    return list;
  }

  without(longer: readonly Ship[], ship: Ship): readonly Ship[] {
    const list = this.byLength[longer.length - 1] as Ship[];
    for (let i = 0, skipped = 0; i < list.length; i++) {
      skipped |= +(longer[i] === ship);
      list[i] = longer[i + skipped] as Ship;
    }
    return list;
  }
}

export const queues: Shortlists = new Shortlists();
const musters = [new Shortlists(), new Shortlists()];
const rosters: (readonly Ship[])[] = [[], []];

export function prepareLists(): void {
  for (const lists of [queues, ...musters]) lists.makeRoom();
}

export function muster({ ships, index }: Side): void {
  const lists = musters[index] as Shortlists;
  let length = 0;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    lists.draft[length] = ship;
    length += +ship.fighting;
  }
  rosters[index] = lists.take(length);
}

/** The side's ships that were fighting when this turn began. Only the turn's own procedures may ask. */
export const rosterOf = (side: Side): readonly Ship[] => rosters[side.index] as readonly Ship[];
