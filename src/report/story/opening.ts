// What a replay says first: who won and why, what it cost, and where it turned.
import type { Chance } from "../../results/explanation.ts";
import { counted, listed, spoken, theSide } from "../../results/prose.ts";
import type { ReplayEvent } from "../../results/replay.ts";
import type { ReplayResult } from "../../results/results.ts";
import { type ShipFate, verdictOf } from "../../results/verdict.ts";
import { asStart } from "../grammar.ts";
import { isDetail } from "./scenes.ts";

export interface TurningPoint {
  turn: number;
  /** Which battle of a series. Absent in a lone battle. */
  series?: number;
  /** How the chances moved in that turn, and what happened in it. It doesn't name the turn. */
  text: string;
}

export interface Opening {
  verdict: string;
  /** A sentence for each side. */
  losses: string[];
  /** In order of time. There are none unless the replay has chances. */
  turningPoints: TurningPoint[];
}

const LOSSES = ["sunk", "captured", "struck", "derelict"];
const MOST_SHIPS_NAMED = 6;
const MOST_TURNING_POINTS = 3;
const LEAST_SWING = 0.15;
const MOST_CAUSES = 2;

const fleetOf = ({ scenario }: ReplayResult): ShipFate[] =>
  scenario.sides.flatMap((side) => side.ships.map(({ name }) => ({ name, side: side.name, fate: "fighting" })));

/** The ships at the end of one battle of a series, in the order that they met their fates. */
function fatesAfter(result: ReplayResult, number: number): ShipFate[] {
  const ships = new Map(fleetOf(result).entries());
  for (const { series = 1, changes = [] } of result.events) {
    if (series > number) break;
    for (const [index, label, fate] of changes) {
      const ship = ships.get(index);
      if (label !== "fate" || ship === undefined) continue;
      ships.delete(index);
      ships.set(index, { ...ship, fate });
    }
  }
  return [...ships.values()];
}

const battleNumbers = ({ scenario }: ReplayResult): number[] =>
  Array.from({ length: scenario.series }, (_, i) => i + 1);

function lastVerdict(result: ReplayResult): string {
  const { winner, ending, turns, scenario, values, events } = result;
  const points =
    scenario.victory && scenario.sides.map(({ name }): [string, number] => [name, values[`points.${name}`] ?? 0]);
  const ships = fatesAfter(result, scenario.series);
  return verdictOf({ winner, ending, turn: turns, ships, points, rule: events.at(-1)?.rule });
}

function seriesVerdict(result: ReplayResult): string {
  const { scenario, values } = result;
  const times = (outcome: string): number =>
    battleNumbers(result).filter((number) => values[`series.${number}.${outcome}`] === 1).length;
  const [most = 0, fewest = 0] = scenario.sides.map(({ name }) => times(`win.${name}`)).sort((a, b) => b - a);
  const leader = scenario.sides.find(({ name }) => times(`win.${name}`) === most)?.name;
  const score =
    most === fewest
      ? `is level, at ${counted(most, "wins")} each`
      : `goes to ${theSide(leader ?? "")}, by ${counted(most, "wins")} to ${fewest}`;
  const drawn = times("draw") === 0 ? "" : `, with ${times("draw")} drawn`;
  return `The series of ${scenario.series} battles ${score}${drawn}. The last battle: ${lastVerdict(result)}`;
}

function lossesOf(result: ReplayResult): string[] {
  const { sides, series } = result.scenario;
  const fates = battleNumbers(result).flatMap((number) => fatesAfter(result, number));
  return sides.map(({ name: side, ships }) => {
    const namesOf = (wanted: string): string[] =>
      fates.filter((ship) => ship.side === side && ship.fate === wanted).map(({ name }) => name);
    const told = (fate: string): string[] => {
      const names = namesOf(fate);
      if (names.length === 0) return [];
      return [`${series > 1 || names.length > MOST_SHIPS_NAMED ? names.length : listed(names)} ${fate}`];
    };
    const lost = LOSSES.flatMap(namesOf).length;
    const share =
      series > 1
        ? `${counted(lost, "ships")} in ${series} battles`
        : lost < ships.length
          ? `${lost} of ${ships.length} ships`
          : (["1 ship", "both ships"][lost - 1] ?? `all ${lost} ships`);
    const losses = lost === 0 ? "no ships" : `${share}: ${LOSSES.flatMap(told).join("; ")}`;
    const escapes = series > 1 ? namesOf("escaped").length : 0;
    const escaped = escapes > 0 ? [`A ship escaped ${escapes === 1 ? "once" : `${escapes} times`}`] : told("escaped");
    return [`${asStart(theSide(side))} lost ${losses}`, ...escaped].map((sentence) => `${sentence}.`).join(" ");
  });
}

/** How a side's chance rose in one turn. */
interface Swing {
  side: string;
  before: Chance;
  after: Chance;
  rise: number;
}

/** A rise counts only if it is more than the rollouts' own noise could make. */
function isClear({ side, before, after, rise }: Swing): boolean {
  const high = before.intervals?.[`win.${side}`]?.high ?? before.win[side] ?? 0;
  const low = after.intervals?.[`win.${side}`]?.low ?? after.win[side] ?? 0;
  return (
    Math.abs(rise) >= LEAST_SWING &&
    (rise > 0 ? low > high : isClear({ side, before: after, after: before, rise: -rise }))
  );
}

/** The clearest swing of each turn that has one. A side that rises is named before one that only falls, towards a draw. */
function swingsOf({ chances = [], scenario }: ReplayResult): Swing[] {
  return chances.flatMap((after, i) => {
    const before = chances[i - 1];
    if (before === undefined || before.series !== after.series) return [];
    return scenario.sides
      .map(({ name: side }) => ({ side, before, after, rise: (after.win[side] ?? 0) - (before.win[side] ?? 0) }))
      .filter(isClear)
      .sort((a, b) => b.rise - a.rise)
      .slice(0, 1);
  });
}

/** "its hull goes from 29 to 8 and its crew from 118 to 92": what a turn's damage did to a ship's card. */
function harmTo(events: readonly ReplayEvent[], ship: number, isInTurn: (event: ReplayEvent) => boolean): string {
  const [before, after] = [new Map<string, string>(), new Map<string, string>()];
  const last = events.findLastIndex(isInTurn);
  for (const [i, event] of events.slice(0, last + 1).entries()) {
    // Where a game tells of damage in its own words, the engine's line comes next, as detail.
    const next = events[i + 1];
    const isDamage = event.kind === "damage" || (next?.kind === "damage" && isDetail(next));
    for (const [index, label, value] of event.changes ?? []) {
      if (index !== ship) continue;
      if (!isInTurn(event)) before.set(label, value);
      else if (isDamage) after.set(label, value);
    }
  }
  const changed = [...after].filter(([label, value]) => before.has(label) && before.get(label) !== value);
  return listed(
    changed.map(
      ([label, value], i) => `its ${spoken(label)}${i === 0 ? " goes" : ""} from ${before.get(label)} to ${value}`,
    ),
  );
}

/** What happened in a swing's turn that could explain it: the losers' fates, the gainers' escapes, or else the losers' damage. */
function causesOf(result: ReplayResult, { side, after, rise }: Swing): string[] {
  const fleet = fleetOf(result);
  const victims = fleet.filter((ship) => (ship.side === side) === rise < 0);
  const isInTurn = ({ turn, series }: ReplayEvent): boolean => turn === after.turn && series === after.series;
  const inTurn = result.events.filter(isInTurn);
  const tellsOf = (kind: ReplayEvent["kind"], ship: ShipFate) =>
    inTurn.findLast(
      (event) => event.kind === kind && event.ship === ship.name && fateIn(event, fleet.indexOf(ship)) !== "fighting",
    );
  const several = (ships: readonly ShipFate[], verb: string): string[] => [
    `${ships.length} ships (${ships[0]?.side}) ${verb}.`,
  ];
  const hasEscaped = (ship: ShipFate): boolean => fateIn(tellsOf("fate", ship), fleet.indexOf(ship)) === "escaped";
  const fallen = victims.filter((ship) => tellsOf("fate", ship));
  const gone = fallen.length > 0 ? fallen : fleet.filter(hasEscaped);
  if (gone.length > MOST_CAUSES) return several(gone, "leave the fight");
  if (gone.length > 0) return gone.map((ship) => tellsOf("fate", ship)?.text ?? "");
  const harmed = victims.filter((ship) => tellsOf("damage", ship));
  if (harmed.length > MOST_CAUSES) return several(harmed, "take damage");
  return harmed.map((ship) => {
    const harm = harmTo(result.events, fleet.indexOf(ship), isInTurn);
    return harm === "" ? `${ship.name} takes damage.` : `${ship.name} takes damage, and ${harm}.`;
  });
}

function fateIn(event: ReplayEvent | undefined, ship: number): string | undefined {
  return event?.changes?.findLast(([index, label]) => index === ship && label === "fate")?.[2];
}

/** A battle's last swing may be due to a rule, or to the turn limit. */
function endingIn({ events, scenario }: ReplayResult, { after }: Swing): string[] {
  const end = events.find(({ kind, turn, series }) => kind === "end" && turn === after.turn && series === after.series);
  if (end?.rule !== undefined) return [`The rule "${spoken(end.rule)}" decides the battle.`];
  return end?.turn === scenario.maxTurns ? ["It is the last turn."] : [];
}

function turningPointsOf(result: ReplayResult): TurningPoint[] {
  const swings = swingsOf(result);
  const greatest = swings.toSorted((a, b) => Math.abs(b.rise) - Math.abs(a.rise)).slice(0, MOST_TURNING_POINTS);
  return swings
    .filter((swing) => greatest.includes(swing))
    .map((swing) => {
      const { side, before, after, rise } = swing;
      const [from, to] = [before, after].map(({ win }) => `${Math.round(100 * (win[side] ?? 0))}%`);
      const why = rise < 0 && after.draw > before.draw ? ", as a draw grows likelier" : "";
      const moved = `The chance for ${theSide(side)} ${rise > 0 ? "rises" : "falls"} from ${from} to ${to}${why}.`;
      const text = [moved, ...causesOf(result, swing), ...endingIn(result, swing)].join(" ");
      return { turn: after.turn, ...(after.series !== undefined && { series: after.series }), text };
    });
}

export function openingOf(result: ReplayResult): Opening {
  return {
    verdict: result.scenario.series > 1 ? seriesVerdict(result) : lastVerdict(result),
    losses: lossesOf(result),
    turningPoints: turningPointsOf(result),
  };
}
