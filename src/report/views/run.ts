import { spoken, theSide } from "../../results/prose.ts";
import { isOverview, type Metrics, type RunResult } from "../../results/results.ts";
import type { MetricInfo } from "../../results/tally.ts";
import { metricFigure, quantity, rate, shareOfBattles } from "../figures.ts";
import { asStart, isPlural, theSideDoes } from "../grammar.ts";
import { metricWords } from "../metric-words.ts";
import { type Block, type Page, type Section, table, text } from "../page.ts";
import { capitalised, listed, oneLine, plural } from "../text.ts";
import { countCell, mark, outcomeCells, outcomeColumns, sidesOf, subtitleOf } from "./common.ts";
import { shipsAtStart, whoFought } from "./forces.ts";
import { observedAnswer, observedSections } from "./observed.ts";

const ENDINGS: Record<string, string> = {
  turnLimit: "Turn limit",
  declared: "By a house rule",
  points: "Enough points",
};
const FATES = ["fighting", "sunk", "captured", "struck", "derelict", "escaped", "waiting"];
const MOST_SHIPS_IN_TERMINAL = 12;
const NAME_COLUMN = "Name in a check";

const everHappened = (metrics: Metrics, name: string): boolean =>
  (metrics[name]?.count ?? Math.abs(metrics[name]?.max ?? 0) + Math.abs(metrics[name]?.min ?? 0)) > 0;

/** A scenario or a game may have a metric of its own by the same name. */
const isEngines = ({ catalogue }: RunResult, name: string): boolean =>
  catalogue.some((info) => info.name === name && info.source === undefined);

const hasPoints = (result: RunResult): boolean =>
  result.scenario.victory !== undefined && sidesOf(result).every((side) => isEngines(result, `points.${side}`));

function pointsInWords(result: RunResult): string {
  if (result.scenario.victory === undefined || result.battles === 0) return "";
  const scores = sidesOf(result).map((side) => `${side} ${quantity(result.metrics[`points.${side}`]).text}`);
  const unless = everHappened(result.metrics, "ending.declared") ? ", unless a house rule names the winner" : "";
  return ` Points decide the battles${unless}${hasPoints(result) ? `, and the mean score is ${listed(scores)}` : ""}.`;
}

function victoryPoints(result: RunResult): Section {
  const {
    scenario: { victory },
    metrics,
  } = result;
  const heading = "Victory points";
  if (victory === undefined || !hasPoints(result)) return { heading, blocks: [] };
  const rows = sidesOf(result).map((side) => {
    const scored = metrics[`points.${side}`];
    return [side, quantity(scored), scored?.p50 ?? "n/a", `${scored?.p5} to ${scored?.p95}`];
  });
  const marks = sidesOf(result).map((side) => ({ ...mark(side, metrics, `points.${side}`), side }));
  const lead = victory.winBy === 1 ? "The side with more points wins" : `A lead of ${victory.winBy} or more wins`;
  const end = victory.endsAt === undefined ? "" : ` The battle ends once a side has ${victory.endsAt}.`;
  return {
    heading,
    blocks: [
      { kind: "chart", form: "bars", title: heading, unit: "Mean for a battle", percent: false, marks },
      ...table(["Side", "Mean", "Median", "Nine in ten"], rows),
      text(`${lead}.${victory.winBy === 1 ? "" : " A smaller one is a draw."}${end}`),
    ],
  };
}

function answerOf(result: RunResult): string {
  const { metrics, battles } = result;
  const [first, second] = sidesOf(result);
  if (battles === 0) return "No battle was finished.";
  const { low, high, value } = metrics[`edge.${first}`] ?? {};
  const [ahead, behind] = (value ?? 0) >= 0 ? [first, second] : [second, first];
  const favourite = `${asStart(theSideDoes(ahead, "are"))} the ${isPlural(ahead) ? "favourites" : "favourite"}`;
  const lead = (low ?? 0) > 0 || (high ?? 0) < 0 ? favourite : "Neither side is measurably ahead";
  const verdict = (metrics.draw?.value ?? 0) > 0.5 ? "Most battles are drawn" : lead;
  const when = result.scenario.series > 1 ? " at the end of the series" : "";
  return `${verdict}${when}: ${theSideDoes(ahead, "win")} ${shareOfBattles(metrics[`win.${ahead}`])}, and ${theSideDoes(behind, "win")} ${shareOfBattles(metrics[`win.${behind}`]).replace(" of battles", "")}.`;
}

function rates(heading: string, column: string, metrics: Metrics, rows: [label: string, metric: string][]): Section {
  const marks = rows.map(([label, name]) => ({ ...mark(label, metrics, name), side: /^win\.(.*)/s.exec(name)?.[1] }));
  const chart: Block = { kind: "chart", form: "bars", title: heading, unit: "% of battles", percent: true, marks };
  return {
    heading,
    blocks: [
      chart,
      ...table(
        [column, "Share"],
        rows.map(([label, name]) => [label, rate(metrics[name])]),
        1,
      ),
    ],
  };
}

function length({ metrics, counts, examples, battles, scenario }: RunResult): Section {
  const { min, p5, p50, p95, max } = metrics.turns ?? {};
  const bins = (counts[0]?.arms[0]?.histograms.turns ?? []).map(([turns, times]): [number, number] => [
    turns,
    times / battles,
  ]);
  const isSeries = scenario.series > 1;
  const one = isSeries ? "the last battle of series" : "battle";
  // A side that won the last battle may have lost the series.
  const typical = Object.entries(examples.typical).flatMap(([side, battle]) =>
    battle === null || isSeries ? [] : [`battle ${battle} for ${theSide(side)}`],
  );
  return {
    heading: "How long they take",
    blocks: [
      { kind: "chart", form: "histogram", title: "Battle length", unit: "Turns", percent: true, bins },
      text(
        `${quantity(metrics.turns).text} turns on average. Half are over by turn ${p50}, and nine in ten last from ${p5} to ${p95}.`,
      ),
      text(
        `The shortest is ${one} ${examples.shortest}, at ${min} ${plural(min ?? 0, "turn")}, and the longest is ${one} ${examples.longest}, at ${max}.${typical.length > 0 ? ` Typical wins: ${typical.join(", and ")}.` : ""}`,
      ),
    ],
  };
}

function tracksOf(result: RunResult): string[] {
  const prefix = `damageTaken.${sidesOf(result)[0]}.`;
  const all = result.catalogue
    .filter(({ name }) => name.startsWith(prefix))
    .map(({ name }) => name.slice(prefix.length));
  return all.filter((track) =>
    sidesOf(result).some((side) => everHappened(result.metrics, `damageTaken.${side}.${track}`)),
  );
}

function damage(result: RunResult): Section {
  const { metrics, scenario } = result;
  const sides = sidesOf(result);
  const row = (label: string, name: (side: string) => string) => [
    label,
    ...sides.map((side) => quantity(metrics[name(side)])),
  ];
  const marks = scenario.sides.flatMap(({ name: side, ships }) =>
    ships.flatMap(({ name }) =>
      tracksOf(result).map((track) => ({
        label: name,
        side,
        group: spoken(track),
        value: metrics[`damageTaken.${name}.${track}`]?.value ?? 0,
      })),
    ),
  );
  const rows = [
    row("Ships lost", (side) => `shipsLost.${side}`),
    ...(sides.every((side) => isEngines(result, `costLost.${side}`))
      ? [row("Cost of ships lost", (side) => `costLost.${side}`)]
      : []),
    row("Damage taken", (side) => `damageTaken.${side}`),
    ...tracksOf(result).map((track) => row(`– to ${spoken(track)}`, (side) => `damageTaken.${side}.${track}`)),
  ];
  const chart: Block = {
    kind: "chart",
    form: "stacks",
    title: "Damage taken, by ship",
    unit: "Mean for a battle",
    percent: false,
    marks,
  };
  return {
    heading: "What it costs",
    blocks: [...(marks.length > 0 ? [chart] : []), ...table(["Mean for a battle", ...sides], rows)],
  };
}

function ships({ scenario, metrics }: RunResult): Section {
  const all = scenario.sides.flatMap((side) => side.ships.map(({ name }) => ({ name, side: side.name })));
  const names = all.map(({ name }) => name);
  const fates = FATES.filter((fate) => names.some((name) => everHappened(metrics, `fate.${name}.${fate}`)));
  const rows = all.map(({ name, side }) => [
    name,
    side,
    ...fates.map((fate) => rate(metrics[`fate.${name}.${fate}`])),
    quantity(metrics[`damageDealt.${name}`]),
  ]);
  const isDetail = names.length === 2 || names.length > MOST_SHIPS_IN_TERMINAL;
  return {
    heading: "Each ship at the end",
    isDetail,
    blocks: table(
      [
        "Ship",
        "Side",
        ...fates.map((fate) => (fate === "waiting" ? "Never arrived" : capitalised(fate))),
        "Damage dealt",
      ],
      rows,
    ),
  };
}

function listing(
  heading: string,
  column: string,
  { catalogue, metrics, scenario }: RunResult,
  belongs: (info: MetricInfo) => boolean,
  isDetail = false,
): Section {
  const rows = catalogue
    .filter(belongs)
    .map((info) => [metricWords(info.name, scenario), metricFigure(info, metrics[info.name]), info.name]);
  return { heading, isDetail, blocks: table(["Measure", column, NAME_COLUMN], rows) };
}

function houseRules({ scenario, metrics }: RunResult): Section {
  const rules = scenario.houseRules.filter(({ enabled }) => enabled);
  const hasAbout = rules.some(({ about }) => about !== undefined);
  const rows = rules.map(({ name, about = "" }) => [
    name,
    quantity(metrics[`fired.${name}`]),
    ...(hasAbout ? [oneLine(about)] : []),
  ]);
  return {
    heading: "House rules",
    blocks: table(["Rule", "Times in a battle", ...(hasAbout ? ["What it does"] : [])], rows),
  };
}

/** A rule set's kinds of ship or side, such as its captains, with how often each comes up and how often it wins. */
function kinds({ catalogue, metrics, scenario }: RunResult): Section {
  const splits = catalogue.filter(
    ({ name, source }) => source === "ruleset" && name.startsWith("winWith.") && (metrics[name]?.n ?? 0) > 0,
  );
  const rows = splits.map(({ name }) => {
    const kind = name.slice("winWith.".length);
    return [metricWords(kind, scenario), rate(metrics[kind]), rate(metrics[name]), kind];
  });
  const note = text(`For a side's wins in those battles, put "winWith." before the name.`);
  return {
    heading: "Who wins, by kind",
    isDetail: rows.length > 2 * MOST_SHIPS_IN_TERMINAL,
    blocks: rows.length === 0 ? [] : [...table(["Kind", "Share of battles", "Its side wins", NAME_COLUMN], rows), note],
  };
}

function series(result: RunResult): Section {
  const { metrics, scenario } = result;
  const sides = sidesOf(result);
  const numbers = scenario.series > 1 ? Array.from({ length: scenario.series }, (_, i) => i + 1) : [];
  const marks = numbers.flatMap((k) => sides.map((side) => mark(String(k), metrics, `series.${k}.win.${side}`, side)));
  const rows = numbers.map((k) => [
    k,
    ...[...sides.map((side) => `win.${side}`), "draw"].map((name) => rate(metrics[`series.${k}.${name}`])),
  ]);
  const chart: Block = {
    kind: "chart",
    form: "curves",
    title: "Wins through the series",
    axis: "Battle",
    unit: "% won",
    percent: true,
    marks,
  };
  const blocks = [
    chart,
    ...table(["Battle", ...outcomeColumns(sides).slice(0, 3)], rows),
    text("Every other figure describes the last battle of the series."),
  ];
  return { heading: "Through the series", blocks: rows.length === 0 ? [] : blocks };
}

function split(result: RunResult): Section {
  const { expression = "", groups = [] } = result.by ?? {};
  const rows = groups.map(({ value, battles, metrics }) => [
    value,
    countCell(battles),
    ...outcomeCells(sidesOf(result), metrics),
  ]);
  return {
    heading: `By ${expression}`,
    blocks: table([expression, "Battles", ...outcomeColumns(sidesOf(result))], rows),
  };
}

export function runPage(result: RunResult): Page {
  const { metrics, scenario, catalogue, observed } = result;
  const endings = catalogue.filter(
    ({ name, source }) => name.startsWith("ending.") && source === undefined && everHappened(metrics, name),
  );
  const endingLabel = (name: string): string =>
    (name === "ending.declared" && result.scenario.turn !== undefined ? "By a rule of the game" : undefined) ??
    ENDINGS[name.slice("ending.".length)] ??
    capitalised(name.slice("ending.".length));
  const isGames = ({ name, source }: MetricInfo): boolean =>
    source === "ruleset" && !name.startsWith("winWith.") && !Object.hasOwn(metrics, `winWith.${name}`);
  // A name for every ship of a large fleet would bury the rest, and the first ship's shows the pattern.
  const isSummary = ({ name, source, ship }: MetricInfo): boolean =>
    source === undefined &&
    !/^(chosen|series)\./.test(name) &&
    (ship === undefined || ship === scenario.sides[0].ships[0]?.name) &&
    (isOverview(name) || everHappened(metrics, name));
  const sections = [
    ...(observed === undefined ? [] : observedSections(result, observed)),
    rates("Who wins", "Winner", metrics, [
      ...sidesOf(result).map((side): [string, string] => [side, `win.${side}`]),
      ["Draw", "draw"],
    ]),
    victoryPoints(result),
    whoFought(scenario),
    split(result),
    series(result),
    rates(
      "How battles end",
      scenario.victory === undefined ? "Last ship out" : "What stopped it",
      metrics,
      endings.map(({ name }) => [endingLabel(name), name]),
    ),
    length(result),
    damage(result),
    ships(result),
    kinds(result),
    listing(
      "The game's own measures",
      "Value",
      result,
      isGames,
      catalogue.filter(isGames).length > 2 * MOST_SHIPS_IN_TERMINAL,
    ),
    listing("The scenario's own measures", "Value", result, ({ source }) => source === "scenario"),
    houseRules(result),
    listing(
      "What the policies chose",
      "Times in a battle",
      result,
      ({ name, source }) => !source && name.startsWith("chosen.") && everHappened(metrics, name),
      true,
    ),
    shipsAtStart(scenario),
    {
      ...listing("The figures above, with their names for checks", "Value", result, isSummary, true),
      isReference: true,
    },
  ];
  return {
    title: scenario.name,
    subtitle: subtitleOf(result),
    answer: `${observed === undefined ? "" : `${observedAnswer(result, observed)} `}${answerOf(result)}${pointsInWords(result)}`,
    sections: result.battles === 0 ? [] : sections,
  };
}
