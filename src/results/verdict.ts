// Who won a battle, and why. A side's name may be singular or plural, so it is never the subject of a verb.
import { listed, spoken, theSide } from "./prose.ts";

export interface ShipFate {
  name: string;
  side: string;
  fate: string;
}

export interface Outcome {
  winner: string | null;
  ending: string;
  turn: number;
  /** Those that left the battle come in the order that they left. */
  ships: readonly ShipFate[];
  /** By side, in a scenario that has `victory`. */
  points?: readonly [side: string, points: number][];
  /** The rule that named the winner, if one did and it is known. */
  rule?: string;
}

const DEPARTURES: Record<string, string> = {
  sunk: "was sunk",
  captured: "was captured",
  struck: "struck its colours",
  derelict: "was left derelict",
  escaped: "fled",
};

function departureOf({ name, side, fate }: ShipFate, { winner, ships }: Outcome, isLast: boolean): string {
  const hasConsorts = ships.some((other) => other.side === side && other.name !== name);
  const whose = isLast && hasConsorts ? `, the last ship fighting for ${theSide(side)},` : ` (${side})`;
  return `${name}${whose} ${fate === "escaped" && side === winner ? "made good its escape" : DEPARTURES[fate]}`;
}

function lastDepartures(outcome: Outcome): string[] {
  const gone = outcome.ships.filter(({ fate }) => fate in DEPARTURES);
  const sidesLeft = new Set(outcome.ships.filter((ship) => !gone.includes(ship)).map(({ side }) => side));
  const lasts = gone.filter(
    (ship) => !sidesLeft.has(ship.side) && ship === gone.findLast(({ side }) => side === ship.side),
  );
  // A side that has only forts left is out of the battle too.
  return (lasts.length > 0 ? lasts : gone.slice(-1)).map((ship) => departureOf(ship, outcome, lasts.length > 0));
}

function causeOf(outcome: Outcome): string {
  const { ending, winner, points, rule } = outcome;
  if (ending === "turnLimit")
    return winner === null || points || rule ? "when time ran out" : "by holding out until time ran out";
  if (ending === "points") return "when the target for points was reached";
  if (ending === "declared") return rule === undefined ? "by a rule of the scenario" : `by the rule "${spoken(rule)}"`;
  return `when ${listed(lastDepartures(outcome)) || `a ship ${DEPARTURES[ending]}`}`;
}

export function verdictOf(outcome: Outcome): string {
  const { winner, ending, turn, points, rule } = outcome;
  const result = winner === null ? "A draw" : `Victory for ${theSide(winner)}`;
  const when = `${turn === 0 ? "before the first turn" : `in turn ${turn}`}, ${causeOf(outcome)}`;
  const score = points && listed(points.map(([side, scored]) => `${side} ${scored}`));
  const aside = score === undefined ? "" : ` The points were ${score}.`;
  if (ending === "declared") return `${result} ${when}.${aside}`;
  // A rule on `battleEnd` has the last word, however the battle stopped.
  if (rule !== undefined) return `${result}, by the rule "${spoken(rule)}". The battle ended ${when}.${aside}`;
  return score === undefined ? `${result} ${when}.` : `${result} on points: ${score}. The battle ended ${when}.`;
}
