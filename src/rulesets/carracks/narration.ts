// Text for replays. Nothing here runs in a battle that is not logged.
import { counted, listed, wordFor } from "../../ruleset.ts";
import { headingName, OFF_TABLE, squareName, terrainAt } from "./grid.ts";
import { stepOf } from "./offsets.ts";
import { afterFirstStep, firstStep, NO_STEPS } from "./path.ts";
import type { Ship } from "./vocabulary.ts";
import { Peril, Risk } from "./words.ts";

const PERILS: Record<string, string> = {
  contact: "is run into",
  collision: "is in a collision",
  rock: "is on the rock",
  shoal: "is on the shoal",
};
const RISKS: Record<string, string> = { sound: "takes no harm", holed: "is holed", sinks: "is stove in" };

/** A move as it is begun, since a hazard may cut it short. */
export function describeMove(ship: Ship, path: number, paid: number): string {
  const headings: string[] = [];
  let { square } = ship;
  for (let rest = path; rest !== NO_STEPS && terrainAt(square) !== OFF_TABLE; rest = afterFirstStep(rest)) {
    if (headings.at(-1) !== headingName(firstStep(rest))) headings.push(headingName(firstStep(rest)));
    square += stepOf(firstStep(rest));
  }
  const goal = terrainAt(square) === OFF_TABLE ? "the edge" : squareName(square);
  return `${ship.name} steers ${listed(headings, "then")} for ${goal}, paying ${paid} CP (${ship.side.command} left).`;
}

/** "2 hits from 5 dice, needing 4". */
export function describeHits(hits: number, dice: number, needed: number): string {
  return `${hits === 0 ? "no hits" : counted(hits, "hits")} from ${dice} ${dice === 1 ? "die" : "dice"}, needing ${needed}`;
}

export function describeRisk(ship: Ship, peril: number, result: number): string {
  return `${ship.name} ${PERILS[wordFor(Peril, peril)]}, and ${RISKS[wordFor(Risk, result)]}.`;
}
