import { table } from "./table.ts";

/** Hawk is in flight, and leaves by the west edge in the first turn. Bear needs two turns to reach an edge. */
export const rout = ({ hawk, bear, dice, ...rest } = {}) =>
  table({
    hawk: { at: [1, 3], crew: 1, ...hawk },
    bear: { at: [6, 3], ...bear },
    dice: { courseRoll: { always: 1 }, ...dice },
    ...rest,
  });
export const winnerOf = ({ battle }) => (battle.over ? (battle.winner?.name ?? "nobody") : "undecided");
