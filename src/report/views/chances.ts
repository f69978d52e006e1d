// How a battle's chances went, turn by turn.
import type { Chance } from "../../results/explanation.ts";
import { rate } from "../figures.ts";
import { sideDoes } from "../grammar.ts";
import { type Block, type Cell, type Section, table, text } from "../page.ts";

const BARS = "▁▂▃▄▅▆▇█";
const LONGEST_SPARKLINE = 40;

export const CHANCE_NOTE =
  "A side's chance is its share of wins when the battle is played on from there many times, on fresh dice. Turn 0 is before the first.";

/** One bar for each turn, or for every so many in a long battle. The last is always there. */
export function sparkline(chances: readonly Chance[], side: string): string {
  const every = Math.ceil(chances.length / LONGEST_SPARKLINE);
  return chances
    .filter((_, i) => i % every === 0 || i === chances.length - 1)
    .map(({ win }) => BARS[Math.round((BARS.length - 1) * (win[side] ?? 0))])
    .join("");
}

function cellOf({ intervals }: Chance, metric: string, value: number): Cell {
  return intervals === undefined
    ? { value, low: value, high: value, text: `${100 * value}%` }
    : rate(intervals[metric]);
}

export function chanceSections(chances: readonly Chance[], sides: readonly string[]): Section[] {
  const numbers = [...new Set(chances.map(({ series }) => series))];
  return numbers.map((number) => {
    const own = chances.filter(({ series }) => series === number);
    const marks = own.flatMap((chance) =>
      sides.map((side) => {
        const value = chance.win[side] ?? 0;
        const { low = value, high = value } = chance.intervals?.[`win.${side}`] ?? {};
        return { label: String(chance.turn), group: side, value, low, high };
      }),
    );
    const heading = `The chances${number === undefined ? "" : ` in battle ${number} of the series`}`;
    const chart: Block = {
      kind: "chart",
      form: "curves",
      title: heading,
      axis: "After turn",
      unit: "% to win",
      percent: true,
      marks,
    };
    const rows = own.map((chance) => [
      chance.turn,
      ...sides.map((side) => cellOf(chance, `win.${side}`, chance.win[side] ?? 0)),
      cellOf(chance, "draw", chance.draw),
    ]);
    const columns = ["After turn", ...sides.map((side) => sideDoes(side, "win")), "Draw"];
    return { heading, blocks: [chart, ...table(columns, rows, 1), text(CHANCE_NOTE)] };
  });
}

/** A line for each side, and in a series for each battle: its chance at the start, and a bar for each turn. */
export function chanceSummary(chances: readonly Chance[], sides: readonly string[]): Section {
  const numbers = [...new Set(chances.map(({ series }) => series))];
  const isSeries = numbers.length > 1;
  const rows = numbers.flatMap((number) => {
    const own = chances.filter(({ series }) => series === number);
    return sides.map((side) => [
      ...(isSeries ? [number ?? 1] : []),
      side,
      cellOf(own[0] as Chance, `win.${side}`, own[0]?.win[side] ?? 0),
      sparkline(own, side),
    ]);
  });
  return {
    heading: "The chance of winning",
    blocks: table([...(isSeries ? ["Battle"] : []), "Side", "At the start", "Turn by turn"], rows),
  };
}
