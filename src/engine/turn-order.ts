import type { BattleState } from "./state/battle.ts";

const ROLL_NAME = "the roll for who goes first";

function noSuchPlace(): never {
  throw new RangeError("The turn order has no such place.");
}

/**
 * Makes a function that puts ships in order of a roll, highest first, with tied ships rolling again among themselves.
 * That function fills the start of `order` with the ships that are fighting, and returns how many there are. It is
 * handed the same array each time, so that a battle allocates nothing.
 */
export function orderByRoll<Ship extends { readonly fighting: boolean }>(
  battle: Pick<BattleState, "checkProgress"> & { readonly ships: readonly Ship[] },
  roll: (ship: Ship) => number,
): (order: Ship[]) => number {
  /** The latest roll of the ship at each place in the order. */
  const scores: number[] = [];
  const scoreAt = (place: number): number => scores[place] ?? noSuchPlace();
  const shipAt = (ships: readonly Ship[], place: number): Ship => ships[place] ?? noSuchPlace();

  /** Ranks the ships at the places from `start` up to, but not including, `end`. */
  function rank(order: Ship[], start: number, end: number): void {
    if (end - start === 2) rankTwo(order, start, shipAt(order, start), shipAt(order, start + 1));
    else if (end - start > 2) rankMany(order, start, end);
  }

  function rankTwo(order: Ship[], start: number, first: Ship, second: Ship): void {
    let margin = 0;
    for (let tries = 0; margin === 0; tries++) {
      battle.checkProgress(tries, ROLL_NAME);
      margin = roll(first) - roll(second);
    }
    order[start] = margin > 0 ? first : second;
    order[start + 1] = margin > 0 ? second : first;
  }

  /** All roll until they are not all tied. Then each group that is still tied is ranked in the same way. */
  function rankMany(order: Ship[], start: number, end: number): void {
    let tries = 0;
    do {
      battle.checkProgress(tries++, ROLL_NAME);
      rollAndSort(order, start, end);
    } while (scoreAt(start) === scoreAt(end - 1));

    for (let tieStart = start; tieStart < end; ) {
      let tieEnd = tieStart + 1;
      while (tieEnd < end && scoreAt(tieEnd) === scoreAt(tieStart)) tieEnd++;
      rank(order, tieStart, tieEnd);
      tieStart = tieEnd;
    }
  }

  /** An insertion sort: each ship rolls, and moves ahead of those that rolled lower. */
  function rollAndSort(order: Ship[], start: number, end: number): void {
    for (let next = start; next < end; next++) {
      const ship = shipAt(order, next);
      const score = roll(ship);
      let place = next;
      for (; place > start && scoreAt(place - 1) < score; place--) {
        order[place] = shipAt(order, place - 1);
        scores[place] = scoreAt(place - 1);
      }
      order[place] = ship;
      scores[place] = score;
    }
  }

  function rankAll(order: Ship[]): number {
    let count = 0;
    for (const ship of battle.ships) if (ship.fighting) order[count++] = ship;
    rank(order, 0, count);
    return count;
  }

  return (order) => {
    // A duel is the commonest battle, and needs no list of who is fighting.
    if (battle.ships.length !== 2) return rankAll(order);
    const first = shipAt(battle.ships, 0);
    const second = shipAt(battle.ships, 1);
    if (!first.fighting || !second.fighting) return rankAll(order);
    rankTwo(order, 0, first, second);
    return 2;
  };
}
