// The engine's own sentences. A side's name may be singular or plural, so it is never the subject of a verb.
import { showValue, type Type } from "../../expr/types.ts";
import { capitalised, counted, listed, spoken, theSide } from "../../results/prose.ts";
import type { Modifier } from "../../results/replay.ts";
import { type ShapeData, typeOf } from "../contract/shapes.ts";
import { Fate } from "../contract/spec.ts";
import type { Entity, SideState } from "../state/entity.ts";

/** A ship, a side, or nobody. */
export type Actor = { name: string } | null;

/** How one answer fared in its rollouts. */
export interface Prospect {
  answer: number;
  wins: number;
  draws: number;
}

/** What looking ahead made of a decision. `isChanged` says whether it overruled the policy, whose answer is then the rival. */
export interface Verdict {
  chosen: Prospect;
  rival: Prospect;
  isChanged: boolean;
}

export type Comparison = "==" | "<" | "<=" | ">" | ">=";

export const FATE_TOLD: Record<string, string> = {
  sunk: "is sunk",
  captured: "is captured",
  struck: "strikes its colours",
  derelict: "is left derelict",
  escaped: "gets away",
};

export const signed = ({ name, amount }: Modifier): string => `${amount < 0 ? "−" : "+"} ${Math.abs(amount)} ${name}`;

export const forActor = (actor: Actor): string =>
  actor === null ? "" : ` for ${"ships" in actor ? theSide(actor.name) : actor.name}`;

export const byRule = (rule: string | undefined): string =>
  rule === undefined ? "" : `, by the rule "${spoken(rule)}"`;

/** "hitRoll" is "hit". */
export const purposeOf = (roll: string): string => spoken(roll).replace(/ roll$/i, "");

/** "Guns roll (gunsRoll)". The name is there for writing a house rule, unless the words spell it. */
export function titleOf(words: string, name: string): string {
  return words === name ? capitalised(words) : `${capitalised(words)} (${name})`;
}

export function showInput(shape: ShapeData, value: unknown): string {
  const type = typeOf(shape);
  return type === undefined ? String((value as Entity | null)?.name ?? "none") : showValue(type, value as number);
}

/** "4 or more", or "more than 3". */
export function needOf(comparison: Comparison, bound: number): string {
  if (comparison === "==") return `exactly ${bound}`;
  const way = comparison.startsWith(">") ? "more" : "less";
  return comparison.endsWith("=") ? `${bound} or ${way}` : `${way} than ${bound}`;
}

/** "wins 61%; hull, 48%". */
export function describeVerdict({ chosen, rival }: Verdict, rivalName: string): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const hasDraws = chosen.draws > 0 || rival.draws > 0;
  const odds = ({ wins, draws }: Prospect): string => percent(wins) + (hasDraws ? ` and draws ${percent(draws)}` : "");
  const isClose = 2 * rival.wins + rival.draws >= 2 * chosen.wins + chosen.draws;
  return `wins ${odds(chosen)}; ${rivalName}, ${odds(rival)}${isClose ? "; too close to call" : ""}`;
}

const MOST_SHIPS_NAMED = 3;

/** "Hawk (Red) against 6 ships (Blue), with 2 more to come." */
export function describeFleets(sides: readonly SideState[]): string {
  const fleets = sides.map(({ name, ships }) => {
    const present = ships.filter(({ fate }) => fate !== Fate.waiting).map((ship) => ship.name);
    const later = present.length < ships.length ? `, with ${ships.length - present.length} to come` : "";
    const isNamed = present.length > 0 && present.length <= MOST_SHIPS_NAMED;
    return `${isNamed ? listed(present) : counted(present.length, "ships")} (${name}${later})`;
  });
  return `${fleets.join(" against ")}.`;
}

export function showWords(type: Type, value: number | boolean): string {
  return spoken(showValue(type, value));
}
