import { InputError } from "../results/problems.ts";
import type { BalanceResult, Point } from "../results/results.ts";
import type { Data } from "../results/scenario.ts";
import type { ArmTally, MetricInfo, Tally } from "../results/tally.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { estimateAll, estimateIn } from "../stats/estimates.ts";
import { describeSet, warningsFor } from "./figures.ts";
import { measureAll } from "./measure.ts";
import { type Contender, headed, jointCatalogue, requireName, type Study } from "./study.ts";
import { type Axis, overrideFor, parseAxis } from "./vary.ts";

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

const SCANNED = 9;
const MOST_SCANNED_IN_FULL = 13;
const FIRST_SHARE = 32;
const FEWEST_BATTLES = 500;
const SURE = 0.999;
const MOST_CROSSINGS_FOLLOWED = 3;

/** One value of the range, and what the search knows of it. */
interface Step {
  index: number;
  arm: Contender;
  tally?: Tally;
  /** The metric less the target, and whether its sign is beyond doubt. */
  gap: number;
  isSure: boolean;
}

class Search {
  readonly steps = new Map<number, Step>();
  private readonly study: Study;
  private readonly axis: Axis;
  private readonly info: MetricInfo;
  private readonly target: number;

  constructor(study: Study, axis: Axis, info: MetricInfo, target: number) {
    this.study = study;
    this.axis = axis;
    this.info = info;
    this.target = target;
  }

  /** Doubles a step's battles until it is plainly on one side of the target, or has had them all. */
  async probe(index: number, inFull = false): Promise<Step> {
    const { study, axis, info } = this;
    const step = this.steps.get(index) ?? {
      index,
      arm: study.arm({ last: [overrideFor(axis, axis.values[index] as Data)] }),
      gap: 0,
      isSure: false,
    };
    this.steps.set(index, step);
    while ((inFull || !step.isSure) && trialsOf(step.tally) < study.battles) {
      const from = trialsOf(step.tally);
      const to = inFull
        ? study.battles
        : Math.min(study.battles, Math.max(2 * from, FEWEST_BATTLES, Math.ceil(study.battles / FIRST_SHARE)));
      step.tally = addTallies(step.tally, await study.fightAll([step.arm], from, to, { seed: study.searchSeed }));
      const { value, low, high } = estimateIn(step.tally, 0, info, SURE);
      if (value === null && to === study.battles)
        throw new InputError(`"${info.name}" has no value at ${axis.path}=${axis.values[index]}.`);
      step.gap = (value ?? this.target) - this.target;
      step.isSure = (low !== null && low > this.target) || (high !== null && high < this.target);
    }
    return step;
  }

  inOrder(): Step[] {
    return [...this.steps.values()].sort((a, b) => a.index - b.index);
  }

  /** A peak may cross the target between two scanned steps, so this looks ever closer beside the nearest. */
  async closeIn(): Promise<void> {
    for (let steps = this.inOrder(); crossings(steps).length === 0; steps = this.inOrder()) {
      const nearest = nearestFirst(steps)[0] as Step;
      const beside = steps.filter(
        (step, i) => Math.abs(i - steps.indexOf(nearest)) === 1 && Math.abs(step.index - nearest.index) > 1,
      );
      if (beside.length === 0 || !nearest.isSure) return;
      await Promise.all(beside.map(({ index }) => this.probe((index + nearest.index) >> 1)));
    }
  }

  /** Narrows two steps on opposite sides of the target down to neighbours. */
  async bisect([start, end]: [Step, Step]): Promise<[Step, Step]> {
    let [left, right] = [start, end];
    while (right.index - left.index > 1) {
      const middle = await this.probe((left.index + right.index) >> 1);
      if (middle.gap < 0 === left.gap < 0) left = middle;
      else right = middle;
    }
    return [left, right];
  }
}

function crossings(steps: readonly Step[]): [Step, Step][] {
  return steps
    .slice(1)
    .flatMap((step, i): [Step, Step][] =>
      step.gap < 0 === (steps[i] as Step).gap < 0 ? [] : [[steps[i] as Step, step]],
    );
}

const nearestFirst = (steps: readonly Step[]): Step[] => steps.toSorted((a, b) => Math.abs(a.gap) - Math.abs(b.gap));

/** Scans the range coarsely, bisects where it crosses the target, and measures what it picked on fresh battles. */
async function locate(search: Search, size: number): Promise<{ best: Step; bracket: Step[]; crossed: number }> {
  const scanned = size <= MOST_SCANNED_IN_FULL ? size : SCANNED;
  await Promise.all(
    Array.from({ length: scanned }, (_, i) => search.probe(Math.round((i * (size - 1)) / (scanned - 1)))),
  );
  await search.closeIn();
  const sure = crossings(search.inOrder().filter(({ isSure }) => isSure));
  const brackets: [Step, Step][] = [];
  for (const crossing of sure.length > 0
    ? sure.slice(0, MOST_CROSSINGS_FOLLOWED)
    : crossings(search.inOrder()).slice(0, 1)) {
    brackets.push(await search.bisect(crossing));
  }
  const finalists = await Promise.all(
    nearestFirst(search.inOrder())
      .slice(0, 2)
      .map(({ index }) => search.probe(index, true)),
  );
  const best = nearestFirst(finalists)[0] as Step;
  return {
    best,
    bracket: brackets.find((pair) => pair.includes(best)) ?? brackets[0] ?? [],
    crossed: Math.max(sure.length, brackets.length),
  };
}

export async function balanceStudy(study: Study, request: BalanceRequest): Promise<BalanceResult> {
  const { catalogue: known, scenario } = study.base;
  if (typeof request.vary !== "string")
    throw new InputError('balance takes one --vary, as in "--vary Escort.count=1..8".');
  const axis = parseAxis(request.vary, study.source.game.spec);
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
  const { best, bracket, crossed } = await locate(search, axis.values.length);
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
  return {
    ...headed("balance", header),
    warnings: warningsFor(picked.map((step, i) => [describeSet(setOf(step)), counts[i]?.arms[0] as ArmTally])),
    path: axis.path,
    metric,
    target,
    tolerance,
    status: isMet ? "met" : crossed > 1 ? "nonMonotonic" : crossed === 1 ? "bracketed" : "outOfRange",
    best: fresh[0] as Point,
    below: fresh.findLast((_, i) => (picked[i] as Step).gap < 0) ?? null,
    above: fresh.findLast((_, i) => (picked[i] as Step).gap >= 0) ?? null,
    points: search.inOrder().map((step) => pointOf(step, step.tally)),
    battlesFought: study.fought,
    scenario,
    catalogue,
  };
}
