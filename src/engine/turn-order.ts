import type { BattleState } from "./state/battle.ts";

/**
 * Makes a function that puts ships in order of a roll, highest first, with tied ships rolling again among themselves.
 * That function fills `order` with the ships that are fighting, and returns how many there are.
 */
export function orderByRoll<Ship extends { readonly fighting: boolean }>(
  battle: Pick<BattleState, "checkProgress"> & { readonly ships: readonly Ship[] },
  roll: (ship: Ship) => number,
): (order: Ship[]) => number {
  const scores: number[] = [];

  function rankTwo(order: Ship[], from: number, first: Ship, second: Ship): void {
    let margin = 0;
    for (let tries = 0; margin === 0; tries++) {
      battle.checkProgress(tries, "the roll for who goes first");
      margin = roll(first) - roll(second);
    }
    order[from] = margin > 0 ? first : second;
    order[from + 1] = margin > 0 ? second : first;
  }

  function rollAndSort(order: Ship[], from: number, to: number): void {
    for (let next = from; next < to; next++) {
      const ship = order[next] as Ship;
      const score = roll(ship);
      let at = next;
      for (; at > from && (scores[at - 1] as number) < score; at--) {
        order[at] = order[at - 1] as Ship;
        scores[at] = scores[at - 1] as number;
      }
      order[at] = ship;
      scores[at] = score;
    }
  }

  function rankMany(order: Ship[], from: number, to: number): void {
    for (let tries = 0; tries === 0 || scores[from] === scores[to - 1]; tries++) {
      battle.checkProgress(tries, "the roll for who goes first");
      rollAndSort(order, from, to);
    }
    for (let start = from, end = from; start < to; start = end) {
      while (end < to && scores[end] === scores[start]) end++;
      if (end - start === 2) rankTwo(order, start, order[start] as Ship, order[start + 1] as Ship);
      else if (end - start > 2) rankMany(order, start, end);
    }
  }

  return (order) => {
    const { ships } = battle;
    if (ships.length === 2 && (ships[0] as Ship).fighting === true && (ships[1] as Ship).fighting === true) {
      rankTwo(order, 0, ships[0] as Ship, ships[1] as Ship);
      return 2;
    }
    let count = 0;
    for (let i = 0; i < ships.length; i++) {
      const ship = ships[i] as Ship;
      if (ship.fighting) order[count++] = ship;
    }
    if (count > 1) rankMany(order, 0, count);
    return count;
  };
}
