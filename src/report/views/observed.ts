// What a run's report adds for a record of real games.
import type { Observed, ObservedMetric } from "../../results/observed.ts";
import type { RunResult } from "../../results/results.ts";
import { grouped } from "../../results/spelling.ts";
import { fixed, metricFigure, percentText } from "../figures.ts";
import { possessive } from "../grammar.ts";
import { metricWords, metricWordsAndName } from "../metric-words.ts";
import { type Section, table, text } from "../page.ts";
import { listed, plural } from "../text.ts";
import { countCell, infoOf, sidesOf } from "./common.ts";

const MOST_NAMED = 3;
const MOST_ROWS_IN_TERMINAL = 20;
/** With this many games, a win rate that is 10 points off is caught four times in five. */
const GAMES_FOR_TEN_POINTS = 200;

const meanText = (value: number): string => fixed(value, Number.isInteger(value) ? 0 : Math.abs(value) < 10 ? 2 : 1);

function recorded({ count, n, value }: ObservedMetric): string {
  return count === undefined ? meanText(value ?? 0) : `${grouped(count)} of ${grouped(n)}`;
}

function allowed({ count, n, allowed: ends }: ObservedMetric): string {
  const [least, most] = ends.map((end) => (count === undefined ? meanText(end) : grouped(Math.round(end * n))));
  return least === most ? (least as string) : `${least} to ${most}`;
}

function misfitInWords(name: string, metric: ObservedMetric): string {
  const [least, most] = metric.allowed;
  const isMeanAllowed = (metric.value as number) >= least && (metric.value as number) <= most;
  if (isMeanAllowed && metric.unseen !== undefined)
    return `${name} was ${metric.unseen} in a game, which no simulated battle reached`;
  return `${name} is ${recorded(metric)}, where chance allows ${allowed(metric)}`;
}

export function observedAnswer(result: RunResult, { games, fits, misfits, metrics }: Observed): string {
  const record = `The record of ${grouped(games)} ${plural(games, "game")}`;
  if (!fits) {
    const named = misfits
      .slice(0, MOST_NAMED)
      .map((name) => misfitInWords(`"${metricWords(name, result.scenario)}"`, metrics[name] as ObservedMetric));
    const more = misfits.length > MOST_NAMED ? `; and ${misfits.length - MOST_NAMED} more` : "";
    return `${record} does not fit the simulation: ${named.join("; ")}${more}.`;
  }
  const [first] = sidesOf(result);
  const { low = null, high = null } = metrics[`win.${first}`] ?? {};
  if (low === null || high === null) return `${record} fits the simulation.`;
  return `${record} fits the simulation. By itself, it puts ${possessive(first)} win rate anywhere from ${fixed(100 * low, 0)}% to ${fixed(100 * high, 0)}%.`;
}

export function observedSections(result: RunResult, { games, metrics }: Observed): Section[] {
  const [first] = sidesOf(result);
  const entries = Object.entries(metrics).filter(
    ([name, { max = 0, count = 0 }]) => max !== 0 || count > 0 || result.metrics[name]?.value !== 0,
  );
  const rowOf = ([name, metric]: [string, ObservedMetric]) => [
    metricWordsAndName(name, result.scenario),
    countCell(metric.n),
    { value: metric.value, low: metric.low, high: metric.high, text: recorded(metric) },
    metricFigure(
      infoOf(result, name).name.startsWith("edge.") ? { name: "", kind: "quantity" } : infoOf(result, name),
      result.metrics[name],
    ),
    allowed(metric),
    metric.fits ? "fits" : "MISFIT",
  ];
  const columns = ["Measure", "Games", "Recorded", "Simulated", "Chance allows", "Verdict"];
  const shown = entries.filter(([, { fits }], i) => !fits || i < MOST_ROWS_IN_TERMINAL);
  const wins = metrics[`win.${first}`];
  const notes = [
    `What chance allows is set so that a record which is just like the simulation is called a misfit, in any row, at most ${percentText(1 - result.confidence)} of the time.`,
    "A fit doesn't show that the two agree, and a misfit doesn't say whether the rules or the play differ.",
    wins !== undefined && games < GAMES_FOR_TEN_POINTS
      ? `So few games tell little: ${possessive(first)} wins could have been anything from ${allowed(wins).replace(/^(\S+)$/, "$1 to $1")} and still fitted. It takes about ${GAMES_FOR_TEN_POINTS} or more to catch a win rate that is 10 points off.`
      : [],
  ].flat();
  const unseen = entries.flatMap(([name, { unseen: value, count }]) =>
    value === undefined || count !== undefined ? [] : `"${metricWords(name, result.scenario)}" was ${value}`,
  );
  return [
    {
      heading: "The record beside the simulation",
      blocks: [
        ...table(columns, shown.map(rowOf)),
        ...(unseen.length === 0
          ? []
          : [text(`No simulated battle was like the games in which ${listed(unseen.slice(0, MOST_NAMED), "or")}.`)]),
        text(notes.join(" ")),
      ],
    },
    {
      heading: "The rest of the record",
      isDetail: true,
      blocks: table(columns, entries.filter((entry) => !shown.includes(entry)).map(rowOf)),
    },
  ];
}
