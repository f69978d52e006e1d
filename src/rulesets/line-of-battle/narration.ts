// Text for replays. Nothing here runs in a battle that is not logged.
import { wordFor } from "../../ruleset.ts";
import { inWords, needing } from "../common/telling.ts";
import { Heading } from "../geometry/compass.ts";
import { INCH } from "../geometry/plane.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { pointOfSail } from "./wind.ts";
import { Burn, Critical, PointOfSail, Repair, Result } from "./words.ts";

const MOST_NEEDED = 100;
const RESULTS: Record<string, string> = { miss: "a miss", r: "a hit", rr: "a heavy hit", rrHull: "a smashing hit" };
const CRITICALS: Record<string, string> = {
  captain: "its captain falls",
  mast: "a mast comes down",
  wheel: "its wheel is shot away",
  fire: "a fire starts",
  oneHull: "its hull is holed",
  twoHull: "its hull is badly holed",
  none: "nothing comes of it",
};
const LIES: Record<string, string> = {
  inIrons: "in irons",
  beating: "close-hauled",
  beam: "wind abeam",
  quarter: "wind on the quarter",
  running: "before the wind",
};

/** The end of the line that tells of a shot. It gives the dice alone, and the least that would have hit. */
export function describeResult(result: number, natural: number, total: number): string {
  const isHit = (dice: number): boolean => vocabulary.rules.fireTable.at(dice + total - natural) !== Result.miss;
  const needed = Array.from({ length: MOST_NEEDED }, (_, i) => i + 1).find(isHit);
  return `: ${RESULTS[wordFor(Result, result)]} ${needing(natural, needed ?? "more")}.`;
}

export function describeCritical(target: Ship, kind: number): string {
  return `A critical hit on ${target.name}: ${CRITICALS[wordFor(Critical, kind)]}.`;
}

export function describeBurn(ship: Ship, course: number): string {
  return `A fire aboard ${ship.name} ${course === Burn.explodes ? "reaches the magazine" : inWords(Burn, course)}.`;
}

export function describeRepair(ship: Ship, what: number, roll: number, needed: number): string {
  const [verb, thing] = what === Repair.fire ? ["put", "out a fire"] : ["repair", `its ${wordFor(Repair, what)}`];
  return `${ship.name} ${roll >= needed ? `${verb}s` : `fails to ${verb}`} ${thing} ${needing(roll, needed)}.`;
}

export function describeRun(ship: Ship, run: number): string {
  return `${run / INCH} in, to [${ship.x / INCH}, ${ship.y / INCH}]`;
}

export function describeSailing(ship: Ship, turn: number, run: number): string {
  const lie = LIES[wordFor(PointOfSail, pointOfSail(ship.course))];
  const way = run === 0 ? "makes no way" : `sails ${describeRun(ship, run)}`;
  return `${ship.name} ${turn === 0 ? "holds" : "turns"} ${wordFor(Heading, ship.course)}, ${lie}, and ${way}.`;
}
