import type { OutlineItem } from "../../results/briefing.ts";
import { theSide } from "../../results/prose.ts";
import type { Change, CompareResult, Described, Metrics } from "../../results/results.ts";
import type { Scenario } from "../../results/scenario.ts";
import type { MetricInfo } from "../../results/tally.ts";
import { digits, isInPoints, largestOpen, mean, metricFigure, points } from "../figures.ts";
import { sideLabel, theSideDoes } from "../grammar.ts";
import { metricWords, metricWordsAndName } from "../metric-words.ts";
import { type Block, type Cell, type Figure, type Page, type Section, table, text } from "../page.ts";
import { EDGE_NOTE, infoOf, outcomeCells, outcomeColumns, sidesOf, subtitleOf } from "./common.ts";

type Changes = Record<string, Change>;
type Sized = { size: number; error: number };

/** A variant as it is told: a house rule by what it does when it is on, whichever way the variant switched it. */
interface Told {
  label: string;
  change: Changes;
  isRule: boolean;
  /** The rule off and then on, or the baseline and then the variant. `change` is the second less the first. */
  before: Metrics;
  after: Metrics;
}

const STAR_NOTE =
  "Changes in rates are in points. A * marks one that stands out from chance, allowing for how many were compared.";

function reversed(changes: Changes): Changes {
  const minus = (value: number | null): number | null => (value === null ? null : 0 - value);
  return Object.fromEntries(
    Object.entries(changes).map(([name, change]) => [
      name,
      { ...change, value: minus(change.value), low: minus(change.high), high: minus(change.low) },
    ]),
  );
}

function tell({ name, rule, change, metrics }: CompareResult["variants"][number], baseline: Metrics): Told {
  const told = { label: rule?.name ?? name.replace(/^sides\.[^.]+\.ships\./, ""), isRule: rule !== undefined };
  return rule?.enabled === false
    ? { ...told, change: reversed(change), before: metrics, after: baseline }
    : { ...told, change, before: baseline, after: metrics };
}

/** The metrics beside who wins that are worth a reader's time, the scenario's own first. */
function otherMetrics({ catalogue }: Described): MetricInfo[] {
  const isSummary = ({ name, ship }: MetricInfo): boolean =>
    ship === undefined && /^(ending|shipsLost)\.|^damageTaken\.[^.]*$/.test(name);
  return [
    ...catalogue.filter(({ source }) => source === "scenario"),
    ...catalogue.filter((info) => info.source === "ruleset" || (info.source === undefined && isSummary(info))),
  ];
}

function movedIn({ change }: Told, metrics: readonly MetricInfo[]): MetricInfo[] {
  return metrics.filter(({ name }) => change[name]?.significant);
}

/** As in: "Points lost" goes from 4.1 ±0.1 to 5.2 ±0.1. */
function moveInWords({ before, after }: Told, info: MetricInfo, scenario: Scenario): string {
  const [from, to] = [before, after].map((metrics) => metricFigure(info, metrics[info.name]).text);
  return `"${metricWords(info.name, scenario)}" goes from ${from} to ${to}`;
}

/** The headline's word on what moved beside who wins: the first such metric, where it moved furthest. */
function otherMove(told: readonly Told[], metrics: readonly MetricInfo[], scenario: Scenario): string | undefined {
  const info = metrics.find(({ name }) => told.some(({ change }) => change[name]?.significant));
  if (info === undefined) return undefined;
  const size = ({ change }: Told): number =>
    change[info.name]?.significant ? Math.abs(change[info.name]?.value ?? 0) : 0;
  const most = told.reduce((a, b) => (size(b) > size(a) ? b : a));
  return `With ${most.label}${most.isRule ? " on" : ""}, ${moveInWords(most, info, scenario)}.`;
}

const pointsText = (size: string): string => `${size} ${size === "1" ? "point" : "points"}`;

/** "Red wins 4.9 points less often (±0.1)", or what size of change is ruled out. */
function inWords(changes: Changes, sides: readonly string[], { play }: CompareResult): string {
  const [first, second, draw] = [...sides.map((side) => `win.${side}`), "draw"].map((name) => changes[name]);
  const phrase = (subject: string, change: Change): string => {
    const { value, half } = digits(change, 100);
    return `${subject} ${pointsText(value.replace("−", ""))} ${(change.value as number) < 0 ? "less" : "more"} often (±${half})`;
  };
  const parts = [
    ...(first?.significant ? [phrase(theSideDoes(sides[0] as string, "win"), first)] : []),
    ...(second?.significant && (draw?.significant || !first?.significant)
      ? [phrase(theSideDoes(sides[1] as string, "win"), second)]
      : []),
  ];
  if (parts.length > 0) return parts.join(", and ");
  if (draw?.significant) return phrase("battles are drawn", draw);
  // The intervals leave out how well the searches did, so they rule nothing out.
  if (play !== undefined) return "no change in who wins that stands out from the dice and the gaps";
  const open = [first, second].flatMap((change) => (change && largestOpen(change, 100)) ?? []).map(Number);
  return open.length === 0
    ? "too few battles to tell"
    : `no detectable change in who wins (a change of over ${pointsText(String(Math.max(...open)))} is ruled out)`;
}

function starred(change: Change | undefined, inPoints: boolean): Figure {
  const figure = inPoints ? points(change) : mean(change, true);
  return { ...figure, text: `${figure.text}${change?.significant ? " *" : "  "}` };
}

function changeSection(heading: string, told: readonly Told[], result: CompareResult): Section {
  const sides = sidesOf(result);
  const focus = result.side ?? sides[0];
  const ordered = [focus, ...sides.filter((side) => side !== focus)];
  const own = result.catalogue.filter(({ source }) => source === "scenario");
  const inAll = (one: Told): string =>
    [
      inWords(one.change, ordered, result),
      ...movedIn(one, own).map((info) => moveInWords(one, info, result.scenario)),
    ].join("; ");
  const aboutOf = ({ isRule, label }: Told): OutlineItem[] => {
    const about = isRule ? result.scenario.houseRules.find(({ name }) => name === label)?.about : undefined;
    return about === undefined ? [] : [{ text: `The rule: ${about}` }];
  };
  if (told.length === 0) return { heading, blocks: [] };
  const names = [...sides.map((side) => `win.${side}`), "draw", `edge.${sides[0]}`, "turns"];
  const marks = told.map(({ label, change }) => ({
    label,
    value: null,
    low: null,
    high: null,
    ...change[`win.${focus}`],
  }));
  const blocks: Block[] = [
    { kind: "outline", items: told.map((one) => ({ label: one.label, text: inAll(one), items: aboutOf(one) })) },
    {
      kind: "chart",
      form: "forest",
      title: `Change in ${sideLabel(focus, "wins")}`,
      side: focus,
      unit: "Points",
      percent: true,
      marks,
    },
    ...table(
      ["Change in", ...outcomeColumns(sides)],
      told.map(({ label, change }) => [label, ...names.map((name) => starred(change[name], name !== "turns"))]),
    ),
  ];
  return { heading, blocks };
}

function otherChanges(told: readonly Told[], metrics: readonly MetricInfo[], scenario: Scenario): Section {
  const rowsFor = (isRule: boolean): Cell[][] =>
    told
      .filter((one) => one.isRule === isRule)
      .flatMap((one) =>
        movedIn(one, metrics).map((info) => [
          one.label,
          metricWordsAndName(info.name, scenario),
          metricFigure(info, one.before[info.name]),
          metricFigure(info, one.after[info.name]),
          starred(one.change[info.name], isInPoints(info)),
        ]),
      );
  const [rules, variants] = [rowsFor(true), rowsFor(false)];
  return {
    heading: "What else changed",
    isDetail: rules.length + variants.length > 12,
    blocks: [
      ...table(["House rule", "Measure", "Off", "On", "Change"], rules),
      ...table(["Variant", "Measure", "Baseline", "With it", "Change"], variants),
    ],
  };
}

/** Each house rule off and then on, one of which is the baseline; then the baseline and each other variant. */
function levelTables(told: readonly Told[], result: CompareResult): Block[] {
  const sides = sidesOf(result);
  const row = (label: string, metrics: Metrics): Cell[] => [label, ...outcomeCells(sides, metrics)];
  const state = (label: string, metrics: Metrics): Cell[] =>
    row(metrics === result.baseline.metrics ? `${label} (baseline)` : label, metrics);
  const rules = told
    .filter(({ isRule }) => isRule)
    .flatMap(({ label, before, after }) => [state(`${label} off`, before), state(`${label} on`, after)]);
  const variants = result.variants.flatMap(({ name, rule, metrics }) => (rule ? [] : [row(name, metrics)]));
  return [
    ...table(["House rule", ...outcomeColumns(sides)], rules),
    ...table(
      ["Variant", ...outcomeColumns(sides)],
      variants.length > 0 ? [row("baseline", result.baseline.metrics), ...variants] : [],
    ),
  ];
}

/** Whether the gap between two changes of edge is within their errors, taken as independent. */
function isNear(first: Told, second: Told, side: string, isSigned: boolean): boolean {
  const [a, b] = [first, second].map(({ change }) => {
    const { value, low, high } = change[`edge.${side}`] ?? {};
    return { size: isSigned ? (value ?? 0) : Math.abs(value ?? 0), error: ((high ?? 1) - (low ?? -1)) / 2 };
  }) as [Sized, Sized];
  return a.size - b.size < Math.hypot(a.error, b.error);
}

export function comparePage(result: CompareResult): Page {
  const sides = sidesOf(result);
  const focus = result.side ?? sides[0];
  const size = ({ change }: Told): number => Math.abs(change[`edge.${focus}`]?.value ?? 0);
  const isWeights = result.kind === "weights";
  const told = result.variants
    .map((variant) => tell(variant, result.baseline.metrics))
    .sort((a, b) =>
      isWeights ? (b.change[`edge.${focus}`]?.value ?? 0) - (a.change[`edge.${focus}`]?.value ?? 0) : 0,
    );
  const detected = told.filter(({ change }) =>
    [...sides.map((side) => `win.${side}`), "draw"].some((name) => change[name]?.significant),
  );
  const [top, next] = isWeights ? detected : detected.toSorted((a, b) => size(b) - size(a));
  const isHelp = (top?.change[`edge.${focus}`]?.value ?? 0) >= 0;
  const doubt =
    next !== undefined && (isHelp || !isWeights) && isNear(top as Told, next, focus, isWeights)
      ? ` ${next.label} comes too near to rank them surely.`
      : "";
  const lead = isWeights
    ? isHelp
      ? `One more of ${top?.label} is worth most`
      : `Nothing was shown to help, and one more of ${top?.label} does harm`
    : told.length > 1
      ? `${top?.label} matters most`
      : top?.label;
  const others = otherMetrics(result);
  const own = others.filter(({ source }) => source === "scenario");
  const answer =
    top === undefined
      ? [
          otherMove(told, [...others, infoOf(result, "turns")], result.scenario),
          "Nothing that was tried changes who wins by a detectable amount.",
        ]
      : [
          `${lead}: ${inWords(top.change, [focus, ...sides.filter((side) => side !== focus)], result)}.${doubt}`,
          otherMove(told, own, result.scenario),
        ];
  return {
    title: result.scenario.name,
    subtitle: subtitleOf(result, " for each variant, on the same dice"),
    answer: answer.filter(Boolean).join(" "),
    sections: [
      changeSection(
        "What each house rule does, from off to on",
        told.filter(({ isRule }) => isRule),
        result,
      ),
      changeSection(
        isWeights ? `What one more of each is worth to ${theSide(focus)}` : "What each variant changes",
        told.filter(({ isRule }) => !isRule),
        result,
      ),
      {
        heading: "How each comes out",
        isDetail: isWeights,
        blocks: levelTables(told, result),
      },
      otherChanges(told, others, result.scenario),
      { heading: "", blocks: [text(`${STAR_NOTE} ${EDGE_NOTE}`)] },
    ],
  };
}
