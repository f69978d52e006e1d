import { InputError } from "../results/problems.ts";
import type { BalanceResult, Point } from "../results/results.ts";
import type { Data } from "../results/scenario.ts";
import type { ArmTally, MetricInfo, Tally } from "../results/tally.ts";
import { estimateAll, UNKNOWN } from "../stats/estimates.ts";
import { locate, Search, type Step } from "./balance-search.ts";
import { positionOf, possibleRuns, statusOf } from "./balance-status.ts";
import { describeSet, warningsFor } from "./figures.ts";
import { measureAll } from "./measure.ts";
import { headed, jointCatalogue, requireName, type Study } from "./study.ts";
import { parseAxis } from "./vary.ts";

export interface BalanceRequest {
  /** One path and its range, such as `Nef.count=1..8`. */
  vary: string;
  /** By default, the first side's `edge`. */
  metric?: string;
  /** By default 0 for an edge and 0.5 for a rate. */
  target?: number;
  /** How near the target counts as met. By default 0.01. */
  tolerance?: number;
}

export async function balanceStudy(study: Study, request: BalanceRequest): Promise<BalanceResult> {
  const { catalogue: known, scenario } = study.base;
  if (typeof request.vary !== "string")
    throw new InputError('balance takes one --vary, as in "--vary Escort.count=1..8".');
  const axis = parseAxis(request.vary, study.source);
  const metric = requireName(
    "metric",
    request.metric ?? `edge.${scenario.sides[0].name}`,
    known.map(({ name }) => name),
  );
  const info = known.find(({ name }) => name === metric) as MetricInfo;
  const { target = info.kind === "rate" ? 0.5 : metric.startsWith("edge.") ? 0 : undefined, tolerance = 0.01 } =
    request;
  if (target === undefined || !Number.isFinite(target))
    throw new InputError(`Give --target: the value that "${metric}" should have.`);
  if (info.kind === "rate" && (target < 0 || target > 1))
    throw new InputError(`"${metric}" is a fraction. Write --target as 45% or 0.45.`);
  if (!(tolerance > 0)) throw new InputError("--tolerance must be above 0.");
  if (axis.values.length < 2) throw new InputError("balance needs a range of at least two values.");

  const search = new Search(study, axis, info, target);
  const { best, bracket } = await locate(search, axis.values.length);
  const picked = [best, ...bracket.filter((step) => step !== best)];
  const flags = ["--vary", axis.text, "--metric", metric, `--target=${target}`, "--tolerance", String(tolerance)];
  const { header, counts } = await measureAll(
    study,
    picked.map(({ arm }) => [arm]),
    flags,
  );

  const catalogue = jointCatalogue(search.inOrder().map(({ arm }) => arm));
  const setOf = ({ index }: Step): Point["set"] => ({ [axis.path]: axis.values[index] as Data });
  const pointOf = (step: Step, tally: Tally | undefined): Point => ({
    set: setOf(step),
    metrics: estimateAll(catalogue, tally?.arms[0] as ArmTally, study.confidence),
  });
  const fresh = picked.map((step, i) => pointOf(step, counts[i]));
  const gapOf = ({ metrics }: Point): number => (metrics[metric]?.value ?? Number.NaN) - target;
  const isMet = Math.abs(gapOf(fresh[0] as Point)) <= tolerance;
  // The search leaves a step once it is clear of the target, but to be ruled out it must be clear of the tolerance.
  if (!isMet) await Promise.all(search.inOrder().map(({ index }) => search.probe(index, { margin: tolerance })));
  const placed = search.inOrder().map((step) => {
    const measured = fresh[picked.indexOf(step)]?.metrics;
    const position = measured
      ? positionOf(measured[metric] ?? UNKNOWN, target, tolerance)
      : search.position(step, tolerance);
    return { index: step.index, position };
  });
  return {
    ...headed("balance", header),
    warnings: [
      ...header.warnings,
      ...warningsFor(picked.map((step, i) => [describeSet(setOf(step)), counts[i]?.arms[0] as ArmTally])),
    ],
    path: axis.path,
    metric,
    target,
    tolerance,
    status: isMet ? "met" : statusOf(placed),
    possible: possibleRuns(placed).map((run) => run.map((index) => axis.values[index]) as [Data, Data]),
    untried: axis.values.length - placed.length,
    best: fresh[0] as Point,
    below: fresh.findLast((point) => gapOf(point) < 0) ?? null,
    above: fresh.findLast((point) => gapOf(point) >= 0) ?? null,
    points: search.inOrder().map((step) => pointOf(step, step.tally)),
    battlesFought: study.fought,
    scenario,
    catalogue,
  };
}
