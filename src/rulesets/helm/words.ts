import { type Words, words } from "../../ruleset.ts";

export const HELM_ORDERS = {
  hold: "Keep the heading at full speed, off the edge of the sea if it comes to that.",
  close: "Make for the target until the ships touch.",
  engage: "Come within standOff inches of the target, and keep a broadside on it.",
  rake: "Work round to the target's bow or stern, and keep out of its broadsides.",
  keepRange: "Stay standOff inches from the target, drawing away if it comes nearer.",
  followLine: "Keep station astern of the next ship ahead. The leader of a line engages.",
  withdraw: "Run from the target, and off the edge of the sea.",
  anchor: "Neither move, turn nor drift.",
  makeFor: "Sail to the destination and stay there, or leave by it if it is an edge. With none, engage.",
  keepStation: "Stay abeam or astern of the friend that station picks. With none, engage.",
  keepLine: "Sail in the wake of the next ship ahead, and turn where it turned. The leader engages under easy sail.",
} as const;

type Order = keyof typeof HELM_ORDERS;
export const Helm: Words<Order> = words("helm order", HELM_ORDERS);

/** The procedures of the decision `helm`, for a game that carries out every order with one function. */
export function everyOrder<Ship>(
  sail: (ship: Ship, target: Ship, order: number) => void,
): Record<Order, (ship: Ship, target: Ship) => void> {
  const procedures = (Object.keys(HELM_ORDERS) as Order[]).map((word) => {
    const order = Helm[word];
    return [word, (ship: Ship, target: Ship) => sail(ship, target, order)];
  });
  return Object.fromEntries(procedures);
}
