import type { Described, Header, Metrics, Point } from "../../results/results.ts";
import type { Data } from "../../results/scenario.ts";
import { grouped } from "../../results/spelling.ts";
import type { MetricInfo } from "../../results/tally.ts";
import { isInPoints, percentText, points, quantity, rate } from "../figures.ts";
import { sideDoes, sideLabel } from "../grammar.ts";
import { metricWords } from "../metric-words.ts";
import { type Block, type Cell, type Mark, text } from "../page.ts";
import { listed, plural } from "../text.ts";

export function sidesOf({ scenario }: Described): [string, string] {
  return [scenario.sides[0].name, scenario.sides[1].name];
}

export function subtitleOf(result: Header & Partial<Described>, each = ""): string {
  const { battles, seed, confidence, shard, partial, stoppedBy, scenario, flags } = result;
  const series = scenario?.series ?? 1;
  const fought = `${grouped(battles)} ${series > 1 ? `series of ${series} battles` : plural(battles, "battle")}${each}`;
  const settings = flags.flatMap((flag, i) =>
    flag === "--variant" ? [`variant ${flags[i + 1]}`] : flag === "--set" ? [flags[i + 1]] : [],
  );
  return [
    partial
      ? `PARTIAL: interrupted after ${fought}`
      : stoppedBy === "precision"
        ? `${fought}, enough for the precision asked`
        : fought,
    ...(series > 1 ? ["figures are for a series' last battle"] : []),
    ...(shard ? [`shard ${shard.index} of ${shard.of}`] : []),
    ...(scenario ? [scenario.ruleset.id] : []),
    ...settings,
    ...(flags.some((flag, i) => flag === "--play" && flags[i + 1] === "expert") ? ["expert play"] : []),
    `seed ${seed}`,
    `${percentText(confidence)} intervals`,
  ].join(" · ");
}

export function outcomeColumns([first = "", second = ""]: readonly string[]): string[] {
  return [sideDoes(first, "win"), sideDoes(second, "win"), "Draw", sideLabel(first, "edge"), "Turns"];
}

export function outcomeCells([first, second]: readonly string[], metrics: Metrics): Cell[] {
  return [
    rate(metrics[`win.${first}`]),
    rate(metrics[`win.${second}`]),
    rate(metrics.draw),
    points(metrics[`edge.${first}`]),
    quantity(metrics.turns),
  ];
}

export function isOutcomeColumn([first, second]: readonly string[], metric: string): boolean {
  return [`win.${first}`, `win.${second}`, "draw", `edge.${first}`, "turns"].includes(metric);
}

export function countCell(count: number): Cell {
  return { value: count, low: null, high: null, text: grouped(count) };
}

export function unitOf(info: MetricInfo): string {
  return info.kind === "rate" ? "% of battles" : isInPoints(info) ? "Points" : "Mean for a battle";
}

export const EDGE_NOTE = "An edge is wins less losses, in points: 0 is fair.";

export function mark(label: string, metrics: Metrics, name: string, group?: string): Mark {
  const { value = null, low = null, high = null } = metrics[name] ?? {};
  return { label, value, low, high, ...(group !== undefined && { group }) };
}

export function infoOf({ catalogue }: Described, name: string): MetricInfo {
  return catalogue.find((info) => info.name === name) ?? { name, kind: "quantity" };
}

/** For a table or a chart that shows metrics by their words alone. */
export function namesNote({ scenario }: Described, metrics: readonly string[]): Block[] {
  const pairs = metrics.flatMap((name) => {
    const words = metricWords(name, scenario);
    return words.toLowerCase() === name.toLowerCase() ? [] : [`"${words}" is ${name}`];
  });
  return pairs.length === 0 ? [] : [text(`In a check or a flag, ${listed(pairs)}.`)];
}

export function valueText(value: Data | undefined): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export function where({ set }: Point): string {
  return Object.entries(set)
    .map(([path, value]) => `${path} = ${valueText(value)}`)
    .join(", ");
}
