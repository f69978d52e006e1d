// The search behind `balance`. It fights on dice of its own, so that what it picks can be measured afresh.
import { InputError } from "../results/problems.ts";
import type { Data } from "../results/scenario.ts";
import type { MetricInfo, Tally } from "../results/tally.ts";
import { addTallies, trialsOf } from "../stats/add.ts";
import { estimateIn } from "../stats/estimates.ts";
import { type Position, positionOf } from "./balance-status.ts";
import type { Contender, Study } from "./study.ts";
import { type Axis, overrideFor } from "./vary.ts";

const SCANNED = 9;
const MOST_SCANNED_IN_FULL = 13;
const FIRST_SHARE = 32;
const FEWEST_BATTLES = 500;
const SURE = 0.999;
const MOST_CROSSINGS_FOLLOWED = 3;

/** One value of the range, and what the search knows of it. */
export interface Step {
  index: number;
  arm: Contender;
  tally?: Tally;
  /** The metric less the target, and whether its sign is beyond doubt. */
  gap: number;
  isSure: boolean;
}

export class Search {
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

  /** Where the search's own battles put a step, against the target give or take `tolerance`. */
  position({ tally }: Step, tolerance: number): Position {
    return tally === undefined ? "open" : positionOf(estimateIn(tally, 0, this.info, SURE), this.target, tolerance);
  }

  /** Doubles a step's battles until it is plainly over `margin` from the target, or has had them all. */
  async probe(index: number, { inFull = false, margin = 0 } = {}): Promise<Step> {
    const { study, axis, info } = this;
    const step = this.steps.get(index) ?? {
      index,
      arm: study.arm({ last: [overrideFor(axis, axis.values[index] as Data)] }),
      gap: 0,
      isSure: false,
    };
    this.steps.set(index, step);
    while ((inFull || this.position(step, margin) === "open") && trialsOf(step.tally) < study.battles) {
      const from = trialsOf(step.tally);
      const to = inFull
        ? study.battles
        : Math.min(study.battles, Math.max(2 * from, FEWEST_BATTLES, Math.ceil(study.battles / FIRST_SHARE)));
      step.tally = addTallies(step.tally, await study.fightAll([step.arm], from, to, { seed: study.searchSeed }));
      const { value } = estimateIn(step.tally, 0, info, SURE);
      if (value === null && to === study.battles)
        throw new InputError(`"${info.name}" has no value at ${axis.path}=${axis.values[index]}.`);
      step.gap = (value ?? this.target) - this.target;
      step.isSure = this.position(step, 0) !== "open";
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

/** Scans the range coarsely, bisects where it crosses the target, and picks the nearest step. */
export async function locate(search: Search, size: number): Promise<{ best: Step; bracket: Step[] }> {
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
      .map(({ index }) => search.probe(index, { inFull: true })),
  );
  const best = nearestFirst(finalists)[0] as Step;
  return {
    best,
    bracket: brackets.find((pair) => pair.includes(best)) ?? brackets[0] ?? [],
  };
}
