import type { BareCheckpoint } from "../../results/checkpoint.ts";
import type { RulesResult } from "../../results/results.ts";
import { grouped } from "../../results/spelling.ts";
import { quantity, rate } from "../figures.ts";

/** A checkpoint that holds only counts has no scenario to lay a report out by, so it is told as plain tables. */
export function checkpointTables({ format, warnings, arms }: BareCheckpoint): RulesResult {
  const about =
    "This checkpoint holds only counts, and not the scenario, seed or command that they came from. The intervals are 95%.";
  const sections = arms.map(({ name, battles, metrics }) => ({
    heading: `${name}: ${grouped(battles)} battles`,
    columns: ["Metric", "Rate or mean"],
    rows: Object.entries(metrics)
      .filter(([metric, { count, min, max }]) => /^(win\.|draw$)/.test(metric) || count || min || max)
      .map(([metric, estimate]) => [metric, (estimate.count === undefined ? quantity : rate)(estimate).text]),
  }));
  return { format, kind: "rules", title: "A checkpoint", about: [about, ...warnings].join(" "), sections };
}
