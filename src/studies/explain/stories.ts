// Comebacks, changes of lead, and the turn by which a battle is decided.
import { Ask, READINGS, type Request, StoryAt } from "../../engine/explain/request.ts";
import type { Course, Story, StoryFigure, StoryPlan } from "../../results/explanation.ts";
import type { Interval } from "../../results/results.ts";
import { DRAW } from "../../results/tally.ts";
import { wilson } from "../../stats/estimates.ts";
import { Ratio } from "../../stats/ratio.ts";
import { type Inquirer, type Trace, wholeBatches } from "./inquirer.ts";

const ROLLOUTS = { fewest: 128, most: 2 ** 14, mostIfCommon: 2 ** 17 };
/** No one position gets more than this share of the budget. */
const SHARE_FOR_POSITION = 1 / 32;
const MOST_COMMON_POSITIONS = 2000;
/** A turn takes about this many rollouts, times the root of their usual limit. */
const COST_OF_TURN = 25;
export const FIRST_ROUND = 16;
const FASTEST_GROWTH = 4;
const COURSES_SHOWN = 6;

/** One battle's row, as `StoryAt` lays it out. */
export type Row = ArrayLike<number>;

/**
 * More rollouts leave fewer positions in doubt, but pay for fewer battles. The two errors are about equal when there is a
 * battle for every five rollouts.
 */
function rolloutsFor(budget: number, turns: number): number {
  let rollouts = ROLLOUTS.most;
  while (rollouts > ROLLOUTS.fewest && (COST_OF_TURN / 5) * turns * rollouts * Math.sqrt(rollouts) > budget)
    rollouts /= 2;
  return rollouts;
}

/** `pilot` has the traces of the first few battles, and `budget` counts rollouts. */
export function planStories(pilot: readonly Trace[], budget: number): StoryPlan {
  const keys = pilot.flatMap((trace) => trace.keys);
  const seen = new Map<number, number>();
  for (const key of keys) seen.set(key, (seen.get(key) ?? 0) + 1);
  const times = [...seen].filter(([, count]) => count > 1).sort((a, b) => b[1] - a[1]);
  const rollouts = rolloutsFor(budget, keys.length / pilot.length);
  const mostRollouts = Math.max(rollouts, Math.min(ROLLOUTS.mostIfCommon, wholeBatches(SHARE_FOR_POSITION * budget)));
  const common = { battles: pilot.length, mostRollouts, times: times.slice(0, MOST_COMMON_POSITIONS) };
  return { request: { rollouts, common }, budget };
}

/** Gives the rows of a range of trials. `cost` is about how many rollouts each takes. */
export type StoryReader = (from: number, to: number, cost: number) => Promise<Row[]>;

export function storyReader(inquirer: Inquirer, { request }: StoryPlan, stripe?: Request["stripe"]): StoryReader {
  return async (from, to, cost) => {
    const rows: Row[] = [];
    await inquirer.ask({ ask: Ask.story, ...request, stripe }, [from, to], cost, (records) => {
      for (let at = 0; at < records.length; at += StoryAt.size) rows.push(records.subarray(at, at + StoryAt.size));
    });
    return rows;
  };
}

/** Reads up to `most` battles in order, until the budget is spent. `turns` is about how many positions each has. */
export async function readStories(
  read: StoryReader,
  { request, budget }: StoryPlan,
  { most, turns, firstRound = FIRST_ROUND }: { most: number; turns: number; firstRound?: number },
): Promise<Row[]> {
  let rows: Row[] = [];
  let spent = 0;
  let costOfEach = Math.min(budget / firstRound, turns * COST_OF_TURN * Math.sqrt(request.rollouts));
  for (let more = Math.min(firstRound, most); more > rows.length / FIRST_ROUND; ) {
    const round = await read(rows.length, rows.length + more, costOfEach);
    const cost = round.reduce((sum, row) => sum + (row[StoryAt.cost] as number), 0);
    rows = rows.concat(round);
    spent += cost;
    costOfEach = cost / more;
    more = Math.min(Math.floor((budget - spent) / costOfEach), FASTEST_GROWTH * rows.length, most - rows.length);
  }
  return rows;
}

export function storyFigures(rows: readonly Row[], maxTurns: number, confidence: number): Story {
  const won = rows.filter((row) => row[StoryAt.outcome] !== DRAW);
  const figure = (some: readonly Row[], measure: (reading: number) => Interval): StoryFigure => {
    const [least, guess, most] = READINGS.map((_, reading) => measure(reading)) as [Interval, Interval, Interval];
    const end = (side: "low" | "high", pick: (...ends: number[]) => number): number | null =>
      guess[side] === null ? null : pick(...[least, guess, most].map((one) => one[side] as number));
    return { value: guess.value, low: end("low", Math.min), high: end("high", Math.max), n: some.length };
  };
  const ratio = (
    some: readonly Row[],
    most: number,
    read: (row: Row, reading: number) => [number, number?],
  ): StoryFigure =>
    figure(some, (reading) => {
      const sums = new Ratio();
      for (const row of some) sums.add(...read(row, reading));
      return sums.interval(confidence, 0, most);
    });
  const decidedBy = (row: Row, reading: number): number => row[StoryAt.decidedBy + reading] as number;
  return {
    comeback: figure(won, (reading) =>
      wilson(won.filter((row) => row[StoryAt.comeback + reading] === 1).length, won.length, confidence),
    ),
    decidedBy: ratio(won, maxTurns, (row, reading) => [decidedBy(row, reading)]),
    deadTime: ratio(won, 1, (row, reading) => [
      (row[StoryAt.turns] as number) - decidedBy(row, reading),
      row[StoryAt.turns],
    ]),
    leadChanges: ratio(rows, maxTurns, (row, reading) => [row[StoryAt.leadChanges + reading] as number]),
  };
}

/** Battles that run evenly from the easiest win to the greatest comeback, and a draw if those are common. */
export function spreadOf(rows: readonly Row[]): number[] {
  const isDraw = (battle: number): boolean => rows[battle]?.[StoryAt.outcome] === DRAW;
  const lowest = (battle: number): number => rows[battle]?.[StoryAt.lowest] as number;
  const [drawn, won] = [true, false].map((wanted) =>
    [...rows.keys()].filter((battle) => isDraw(battle) === wanted),
  ) as [number[], number[]];
  const draws = drawn.slice(0, Math.round((COURSES_SHOWN * drawn.length) / rows.length));
  const wins = Math.min(won.length, COURSES_SHOWN - draws.length);
  won.sort((a, b) => lowest(b) - lowest(a) || a - b);
  return [
    ...Array.from({ length: wins }, (_, i) => won[Math.floor(((i + 0.5) * won.length) / wins)] as number),
    ...draws,
  ];
}

/** The chances by turn in some battles, for about `budget` rollouts in all. */
export function coursesOf(inquirer: Inquirer, rows: readonly Row[], budget: number): Promise<Course[]> {
  const { sides, series } = inquirer.arm.scenario;
  const battles = spreadOf(rows);
  const lengthOf = (battle: number): number => rows[battle]?.[StoryAt.turns] as number;
  const usual = rows.reduce((sum, _, battle) => sum + lengthOf(battle) / rows.length, 1);
  // A long battle has more turns, and longer rollouts from each.
  const cost = battles.reduce((sum, battle) => sum + lengthOf(battle) * Math.max(1, lengthOf(battle) / usual), 1);
  const rollouts = wholeBatches(Math.max(ROLLOUTS.fewest / 2, Math.min(budget / cost / 2, ROLLOUTS.most / 4)));
  return Promise.all(
    battles.map(async (battle) => ({
      battle,
      winner: sides[rows[battle]?.[StoryAt.outcome] as number]?.name ?? null,
      chances: await inquirer.chances(battle, series, rollouts),
    })),
  );
}
