import { InputError } from "../results/problems.ts";
import { type Estimate, isOverview, type TournamentResult } from "../results/results.ts";
import type { ArmTally, MetricInfo } from "../results/tally.ts";
import { child } from "../scenario/document.ts";
import { LOOK_AHEAD } from "../scenario/source.ts";
import { bonferroni } from "../stats/critical.ts";
import { bestMix, dominators, type Matrix, opposite } from "../stats/equilibrium.ts";
import { estimate, estimateAll } from "../stats/estimates.ts";
import { warningsFor } from "./figures.ts";
import { Dockyard } from "./fleets/dockyard.ts";
import { FairCosts } from "./fleets/fair-costs.ts";
import { measureAll } from "./measure.ts";
import { independentWarnings, seatPolicy } from "./policy-seat.ts";
import { type Contender, entrants, headed, type Study } from "./study.ts";

export interface TournamentRequest {
  /** By default, the scenario's own and the built-in ones, but for `random` and `look-ahead`. */
  policies?: readonly string[];
  /** Plays classes against each other instead, each with as many ships as the budget buys, and suggests fair costs. */
  classes?: readonly string[];
  /** By default, three times the dearest class's cost. */
  budget?: number;
}

async function roundRobin(
  study: Study,
  names: string[],
  match: (row: string, column: string) => Contender,
  flags: string[],
): Promise<Omit<TournamentResult, "of">> {
  const { scenario } = study.base;
  const sides = scenario.sides.map(({ name }) => name) as [string, string];
  const pairings = names.flatMap((row) => names.map((column) => [row, column] as const));
  const { header, counts } = await measureAll(
    study,
    pairings.map(([row, column]) => [match(row, column)]),
    flags,
  );
  const catalogue = study.base.catalogue.filter(({ name }) => isOverview(name));
  const edge = catalogue.find(({ name }) => name === `edge.${sides[0]}`) as MetricInfo;
  const tallies = names.map((_, row) =>
    names.map((_, column) => counts[row * names.length + column]?.arms[0] as ArmTally),
  );
  // A game's value rises with every cell, so bounds that hold for all the cells at once also bound the value.
  const strict = tallies.map((row) =>
    row.map((tally) => estimate(edge, tally, bonferroni(study.confidence, pairings.length))),
  );
  const grid = (read: (cell: Estimate) => number): number[][] => strict.map((row) => row.map(read));
  const [matrix, lows, highs] = [
    grid(({ value }) => value as number),
    grid(({ low }) => low ?? -1),
    grid(({ high }) => high ?? 1),
  ];
  const seats: [Matrix, Matrix, Matrix][] = [
    [matrix, lows, highs],
    [opposite(matrix), opposite(highs), opposite(lows)],
  ];
  const bySide = <Value>(read: (seat: [Matrix, Matrix, Matrix]) => Value): Record<string, Value> =>
    Object.fromEntries(seats.map((seat, i) => [sides[i], read(seat)]));
  return {
    ...headed("tournament", header),
    warnings: [
      ...header.warnings,
      ...warningsFor(
        pairings.map(([row, column], i) => [`${row} against ${column}`, counts[i]?.arms[0] as ArmTally]),
        [],
      ),
    ],
    rows: names,
    columns: names,
    matrix,
    cells: tallies.map((row) => row.map((tally) => estimateAll(catalogue, tally, study.confidence))),
    equilibrium: {
      value: bestMix(matrix).value,
      low: bestMix(lows).value,
      high: bestMix(highs).value,
      mix: bySide(([values]) => Object.fromEntries(bestMix(values).mix.map((share, i) => [names[i], share]))),
    },
    dominant: bySide(
      (seat) =>
        names.find(
          (_, i) => names.length > 1 && dominators(...seat).every((better, other) => other === i || better.includes(i)),
        ) ?? null,
    ),
    dominated: bySide((seat) =>
      dominators(...seat).flatMap(([by], i) =>
        by === undefined ? [] : [{ name: names[i] as string, by: names[by] as string }],
      ),
    ),
    scenario,
    catalogue,
  };
}

export async function tournamentStudy(
  study: Study,
  { policies, classes, budget }: TournamentRequest,
): Promise<TournamentResult> {
  if (classes !== undefined && policies !== undefined) throw new InputError("Give --policies or --classes, not both.");
  if (classes !== undefined) {
    const names = entrants("class", classes, study.source.names("classes"));
    const yard = new Dockyard(study, names, budget);
    const fairCosts = new FairCosts(yard);
    const match = (row: string, column: string): Contender =>
      yard.arm([yard.only(names.indexOf(row)), yard.only(names.indexOf(column))]);
    const result = await roundRobin(study, names, match, [
      "--classes",
      names.join(","),
      "--budget",
      String(yard.budget),
    ]);
    return { ...result, ...study.hint, of: "classes", budget: yard.budget, ...(await fairCosts.find(result.matrix)) };
  }
  if (budget !== undefined) throw new InputError("--budget goes with --classes.");
  const known = study.source.names("policies");
  const isOwn = (name: string): boolean => child(study.source.layers.document, "policies", name) !== undefined;
  const isUsual = (name: string): boolean => name !== "random" && (!name.endsWith(LOOK_AHEAD) || isOwn(name));
  const names = entrants("policy", policies ?? known.filter(isUsual), known);
  const { sides } = study.base.scenario;
  const match = (...chosen: string[]): Contender =>
    study.arm({ last: sides.flatMap((side, i) => seatPolicy(side, chosen[i] as string, "--policies")) });
  const result = await roundRobin(study, names, match, ["--policies", names.join(",")]);
  return { ...result, of: "policies", warnings: [...result.warnings, ...independentWarnings(sides)] };
}
