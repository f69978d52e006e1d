// How a battle starts and how it is won.
import type { GameSpec } from "../../engine/contract/spec.ts";
import type { OutlineItem } from "../../results/briefing.ts";
import { dataInWords } from "../../results/data-words.ts";
import { capitalised, counted, listed, spoken, theSide } from "../../results/prose.ts";
import type { Effect, Scenario, SideSetup, Victory, Zone } from "../../results/scenario.ts";
import { aboutInWords, EDGES, type Phrases } from "./phrases.ts";

/** The parameters that say how a battle starts, by the names that games give them. */
export const SETS_UP = /^(start[A-Z].*|wind|weatherGauge|layout|size|grid|shoals|sea(Width|Height)?)$/;

function namesWinner(effects: readonly Effect[]): boolean {
  return effects.some((effect) =>
    typeof effect === "string" ? /^\s*winner\s*=/i.test(effect) : namesWinner([...effect.do, ...effect.else]),
  );
}

function onPoints({ points, winBy, endsAt, playOn }: Victory, maxTurns: number, say: Phrases): string[] {
  const stops = [
    `after turn ${maxTurns}`,
    playOn ? "when neither side has a ship fighting" : "when a side has no ship fighting",
    ...(endsAt === undefined ? [] : [`after a turn in which a side has ${counted(endsAt, "points")} or more`]),
  ];
  return [
    ...say
      .bySide(points)
      .map(([side, words]) =>
        side === undefined ? `A side's points are ${words}.` : `The points for ${theSide(side)} are ${words}.`,
      ),
    `The battle ends ${listed(stops, "or")}.`,
    winBy === 1
      ? "The side with more points then wins, and equal points are a draw."
      : `A side that then leads by ${winBy} points or more wins. A smaller lead is a draw.`,
  ];
}

function onLosses({ sides, maxTurns }: Scenario): string[] {
  const outcome = ({ onEscape }: SideSetup): string => (onEscape === "draw" ? "a draw" : `a ${onEscape} for that side`);
  const escapes =
    sides[0].onEscape === sides[1].onEscape
      ? [`If every ship of a side escapes, it is ${outcome(sides[0])}.`]
      : sides.map((side) => `If every ship of ${theSide(side.name)} escapes, it is ${outcome(side)}.`);
  const holder = sides.find(({ onTurnLimit }) => onTurnLimit === "win");
  return [
    "A side loses when it has no ship left fighting. If neither has one, it is a draw.",
    ...escapes,
    `If the battle is still going after turn ${maxTurns}, it is ${holder === undefined ? "a draw" : `a win for ${holder.name}`}.`,
  ];
}

export function victoryOf(scenario: Scenario, say: Phrases): OutlineItem[] {
  const { victory, maxTurns, series, houseRules, turn = [], procedures = [], sides } = scenario;
  const deciding = [
    ...houseRules
      .filter(({ enabled, parts }) => enabled && parts.some((part) => namesWinner(part.do)))
      .map(({ name }) => name),
    ...turn.filter((phase) => namesWinner(phase.do)).map(({ phase }) => phase),
    ...procedures.filter((procedure) => namesWinner(procedure.do)).map(({ name }) => name),
  ].map((name) => `"${capitalised(spoken(name))}"`);
  const hasForts = sides.some(({ ships }) => ships.some(({ fields }) => fields.fixed === true));
  return [
    ...(victory === undefined ? onLosses(scenario) : onPoints(victory, maxTurns, say)),
    ...(deciding.length === 0
      ? []
      : [`Before all that, a winner may be named by ${listed(deciding, "or")}, in the rules below.`]),
    ...(hasForts ? ["A fort doesn't keep its side in the battle, unless the side has only forts."] : []),
    ...(series > 1 ? [`This is a series of ${series} battles, fought one after another.`] : []),
  ].map((text) => ({ text }));
}

function zoneInWords(zone: Zone): string {
  return "at" in zone
    ? `All within ${zone.radius} of (${dataInWords(zone.at)}).`
    : `The box from (${dataInWords(zone.from)}) to (${dataInWords(zone.to)}).`;
}

function arrivalInWords(arrives: string, say: Phrases): string {
  if (/^\d+$/.test(arrives)) return `It arrives at the start of turn ${arrives}.`;
  return say.isCondition(arrives)
    ? `It arrives at the start of the first turn in which ${say.condition(arrives)}.`
    : `It arrives at the start of turn ${say.operand(arrives)}, worked out once before the battle.`;
}

function destinationInWords(destination: string): string {
  if (Object.hasOwn(EDGES, destination)) return `It is bound for the ${EDGES[destination]} edge.`;
  return `It is bound for ${destination.startsWith("[") ? `(${destination.slice(1, -1)})` : `the zone "${spoken(destination)}"`}.`;
}

export function parameterItem(name: string, scenario: Scenario, spec: GameSpec): OutlineItem {
  const about = aboutInWords(spec.rules[name]?.about ?? "");
  return {
    label: capitalised(spoken(name)),
    text: `${capitalised(dataInWords(scenario.rules[name]))}. ${about}`.trim(),
  };
}

export function setUpOf(scenario: Scenario, spec: GameSpec, say: Phrases): OutlineItem[] {
  const parameters = Object.keys(scenario.rules).filter((name) => SETS_UP.test(name) && scenario.rules[name] !== null);
  const orders = scenario.sides.flatMap(({ ships }) =>
    ships.flatMap(({ name, arrives, destination, fields }) => {
      const told = [
        ...(arrives === undefined ? [] : [arrivalInWords(arrives, say)]),
        ...(arrives !== undefined && Array.isArray(fields.at) ? [`It enters at (${dataInWords(fields.at)}).`] : []),
        ...(destination === undefined ? [] : [destinationInWords(destination)]),
      ];
      return told.length === 0 ? [] : [{ label: name, text: told.join(" ") }];
    }),
  );
  return [
    ...parameters.map((name) => parameterItem(name, scenario, spec)),
    ...(scenario.zones ?? []).map((zone) => ({ label: `Zone "${spoken(zone.name)}"`, text: zoneInWords(zone) })),
    ...orders,
  ];
}
