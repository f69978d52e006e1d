import type { RankedFleet } from "../results/fleets.ts";
import { InputError } from "../results/problems.ts";
import { type FleetsResult, isOverview, type Metrics } from "../results/results.ts";
import type { ArmTally } from "../results/tally.ts";
import { estimateAll } from "../stats/estimates.ts";
import { warningsFor } from "./figures.ts";
import { Dockyard, type Fleet } from "./fleets/dockyard.ts";
import { FINAL_LENGTH, pairingOf, type Scored, searchFleets } from "./fleets/search.ts";
import { entrants, headed, type Study } from "./study.ts";

export interface FleetsRequest {
  /** Whose fleet to buy. */
  side: string;
  /** What may be bought. */
  classes: readonly string[];
  /** The points that each side may spend. By default, three times the dearest class's cost. */
  budget?: number;
}

const FLEETS_SHOWN = 5;
/** Unless `battles` is given, since ten fleet actions are measured. */
const MOST_BATTLES = 10_000;
/** The battles for each fleet that is tried. */
const SEARCH_BATTLES = { fewest: 200, share: 1 / 25 };
const MOST_TRIED = { forEachClass: 20, answerForEachClass: 8 };
const FINALISTS = { best: 8, answer: 3 };
/** Past this edge, fleets can't be told apart by how surely they win or lose. */
const ROUT = 0.9;
const MOST_OPPONENTS = 3;
const AMONG_BEST = 0.1;

const isRout = ([first, second]: readonly Scored[]): boolean =>
  second !== undefined && ((first as Scored).edge <= -ROUT || second.edge >= ROUT);

export async function fleetsStudy(study: Study, request: FleetsRequest): Promise<FleetsResult> {
  if (study.options.precision !== undefined) throw new InputError("fleets takes no --precision. Give --battles.");
  const { scenario } = study.base;
  const side = study.sideNamed(request.side);
  const seat = scenario.sides.findIndex(({ name }) => name === side);
  const classes = entrants("class", request.classes, study.source.names("classes"));
  const yard = new Dockyard(study, classes, request.budget);
  const measured = study.options.battles ?? Math.min(study.battles, MOST_BATTLES);
  const battles = Math.min(measured, Math.max(SEARCH_BATTLES.fewest, Math.ceil(SEARCH_BATTLES.share * measured)));
  const forBest = { mostTried: MOST_TRIED.forEachClass * classes.length, finalists: FINALISTS.best, battles };
  const forAnswer = { mostTried: MOST_TRIED.answerForEachClass * classes.length, finalists: FINALISTS.answer, battles };
  const costOf = ({ mostTried, finalists }: typeof forBest): number => battles * (mostTried + FINAL_LENGTH * finalists);
  const flags = ["--side", side, "--classes", classes.join(","), "--budget", String(yard.budget)];
  await study.resumeSearch("fleets", [...flags, "--battles", String(measured)], yard.specimens);
  yard.forecast.expect(costOf(forBest) + FLEETS_SHOWN * (costOf(forAnswer) + 2 * measured));

  let opponent: Fleet | undefined;
  let found = await searchFleets(yard, { ...forBest, seat, opponent, promising: [] });
  for (let opponents = 1; opponents < MOST_OPPONENTS && isRout(found.best); opponents++) {
    const promising = found.best.map(({ fleet }) => fleet);
    [opponent] = promising;
    found = await searchFleets(yard, { ...forBest, seat, opponent, promising });
  }
  const best = found.best.slice(0, FLEETS_SHOWN).map(({ fleet }) => fleet);
  // Making one of them again gives the reason why the game refused them all.
  if (best.length === 0) yard.arm(pairingOf(seat, yard.only(0), opponent));

  const catalogue = study.base.catalogue.filter(({ name }) => isOverview(name));
  const tallies: [string, ArmTally][] = [];
  const measure = async (own: Fleet, other: Fleet | undefined): Promise<Metrics> => {
    const tally = (await yard.fight(pairingOf(seat, own, other), study.seed, [0, measured])) as ArmTally;
    tallies.push(["a pairing of fleets", tally]);
    return estimateAll(catalogue, tally, study.confidence);
  };
  const fleets: Omit<RankedFleet, "isAmongBest">[] = [];
  for (const fleet of best) {
    const answers = await searchFleets(yard, { ...forAnswer, seat: 1 - seat, opponent: fleet, promising: best });
    const answer = answers.best[0]?.fleet ?? fleet;
    if (answers.best.length === 0) yard.arm([fleet, fleet]);
    const metrics = await measure(fleet, opponent);
    fleets.push({
      ...yard.described(fleet),
      metrics,
      answer: { ...yard.described(answer), metrics: await measure(fleet, answer) },
    });
  }
  yard.forecast.expect(0);

  const edgeOf = ({ metrics }: { metrics: Metrics }): number => metrics[`edge.${side}`]?.value as number;
  const top = Math.max(...fleets.map(edgeOf));
  const ranked = fleets
    .toSorted((a, b) => edgeOf(b) - edgeOf(a))
    .map((one) => ({ ...one, isAmongBest: edgeOf(one) >= top - AMONG_BEST }));
  const owners = (name: string): boolean[] =>
    ranked.filter(({ isAmongBest }) => isAmongBest).map(({ ships }) => Object.hasOwn(ships, name));
  const header = study.header(measured, flags);
  return {
    ...headed("fleets", header),
    ...study.hint,
    warnings: [...header.warnings, ...warningsFor(tallies, [])],
    side,
    budget: yard.budget,
    classes: classes.map((name, i) => ({ name, cost: yard.costs[i] as number })),
    opponent: opponent === undefined ? null : yard.described(opponent),
    fleets: ranked,
    inAll: classes.filter((name) => !owners(name).includes(false)),
    inNone: classes.filter((name) => !owners(name).includes(true)),
    fleetsTried: found.tried,
    scenario,
    catalogue,
  };
}
