import { Inquiry } from "../engine/explain/inquiry.ts";
import { scoreFor } from "../engine/play/look-ahead.ts";
import { InputError } from "../results/problems.ts";
import { type ExplainResult, isOverview } from "../results/results.ts";
import type { SideSetup } from "../results/scenario.ts";
import { type ArmTally, DRAW, type Histogram } from "../results/tally.ts";
import { estimateAll } from "../stats/estimates.ts";
import { histogramOf } from "../stats/moments.ts";
import { Inquirer, type Trace } from "./explain/inquirer.ts";
import { reasonsOf } from "./explain/reasons.ts";
import { doesPart, readShare, withShare } from "./explain/shards.ts";
import { SkillTrial } from "./explain/skill.ts";
import { coursesOf, planStories, readStories, storyFigures, storyReader } from "./explain/stories.ts";
import { swingOf } from "./explain/swing.ts";
import { shardOf } from "./measure.ts";
import type { Arena } from "./search/arena.ts";
import { checkBudget } from "./search/budget.ts";
import { keptWarnings } from "./search/seating.ts";
import { matchAsWritten } from "./search/written.ts";
import { headed, type Study } from "./study.ts";

export interface ExplainRequest {
  /** About how many battles it may fight in all. A rollout counts as one. By default, more where they are short. */
  budget?: number;
}

/** How the budget is shared out. A search's battles take several times as long as rollouts, so they get few. */
const SHARES = {
  stories: 0.79,
  courses: 0.03,
  outcomes: 0.01,
  swing: 0.07,
  reasons: 0.02,
  searches: 0.05,
  skill: 0.03,
};
const PILOT_BATTLES = 256;
const MOST_OUTCOMES = 20_000;
const BATTLES_COUNTED = 6;
/** The default budget holds this much work, where a turn or a decision is 1, and setting up a battle is `OVERHEAD`. */
const WORK_AFFORDED = 3e7;
const OVERHEAD = 10;
/** On a map, a helmsman weighs many moves for each decision. */
const WEIGHT_OF_MAP = 3;
/** However long its battles, it needs about this many. A duel is kept quick. */
const LEAST_BY_DEFAULT = { duel: 200_000, fleets: 600_000 };
const MOST_FOR_EACH_REPORTED_BATTLE = 2000;
const MOST_AT_TURN_LIMIT = 0.01;

/** Who won and how soon, as a run would count it. */
function outcomesOf(traces: readonly Trace[], sides: readonly SideSetup[]): ArmTally {
  const counted = (read: (trace: Trace) => number): Histogram => histogramOf(traces.map(read));
  const bySide = sides.flatMap(({ name }, side) => [
    [`win.${name}`, counted(({ outcome }) => Number(outcome === side))],
    [`edge.${name}`, counted(({ outcome }) => scoreFor(side, outcome))],
  ]);
  const others = {
    draw: counted(({ outcome }) => Number(outcome === DRAW)),
    turns: counted(({ keys }) => keys.length),
  };
  return { trials: traces.length, histograms: { ...Object.fromEntries(bySide), ...others }, kinds: [], idle: [] };
}

/** It goes by counts and never by the clock, so that every machine gives the same answer. */
async function defaultBudget(study: Study, arena: Arena, turns: number): Promise<number> {
  const match = matchAsWritten(arena.arm.scenario);
  let work = OVERHEAD + turns;
  for (const side of [0, 1])
    for (const { meetings } of await arena.sample(match, side, arena.menus, BATTLES_COUNTED, {
      rollouts: 0,
      answers: 0,
    }))
      work += meetings / BATTLES_COUNTED;
  if (study.source.game.code.chart !== undefined) work *= WEIGHT_OF_MAP;
  const isDuel = study.base.scenario.sides.every(({ ships }) => ships.length === 1);
  const budget = Math.max(Number((WORK_AFFORDED / work).toPrecision(2)), LEAST_BY_DEFAULT[isDuel ? "duel" : "fleets"]);
  return Math.min(budget, MOST_FOR_EACH_REPORTED_BATTLE * study.battles);
}

export async function explainStudy(study: Study, request: ExplainRequest): Promise<ExplainResult> {
  checkBudget(request.budget);
  if (study.options.precision !== undefined)
    throw new InputError("explain takes no --precision. For narrower intervals, raise --budget.");
  const shard = shardOf(study);
  const { base, confidence } = study;
  const { scenario } = base;
  const catalogue = base.catalogue.filter(({ name }) => isOverview(name));
  const inquirer = new Inquirer(study, base);
  const skillTrial = new SkillTrial(study);
  const { arena } = skillTrial;
  const { sources, omens } = new Inquiry(study.source.game, scenario);
  // Knowing that much is to come, the workers translate the battle at once, and don't warm up its JavaScript first.
  const least = request.budget ?? Math.min(LEAST_BY_DEFAULT.duel, MOST_FOR_EACH_REPORTED_BATTLE * study.battles);
  inquirer.forecast.expect(least);
  const pilot = await inquirer.traces(Math.min(PILOT_BATTLES, study.battles));
  const lengths = pilot.map(({ keys }) => keys.length).sort((a, b) => a - b);
  const length = lengths[lengths.length >> 1] as number;
  const budget = request.budget ?? (await defaultBudget(study, arena, length));
  const share = (part: keyof typeof SHARES): number => Math.ceil(SHARES[part] * budget);
  const plan = planStories(pilot, share("stories"));
  const turns = pilot.reduce((sum, { keys }) => sum + keys.length / pilot.length, 1);
  const rest = (budget - plan.budget) / (shard?.of ?? 1);

  inquirer.forecast.expect(budget / (shard?.of ?? 1));
  const stories = await (shard === undefined
    ? readStories(storyReader(inquirer, plan), plan, { most: study.battles, turns })
    : readShare(inquirer, plan, shard, turns));
  inquirer.forecast.expect(rest);
  const courses = shard === undefined ? await coursesOf(inquirer, stories, share("courses")) : [];
  const outcomes = await inquirer.traces(Math.min(share("outcomes"), MOST_OUTCOMES, study.battles));
  const swing = doesPart(shard, "swing") ? await swingOf(inquirer, sources, share("swing")) : {};
  const reasons = doesPart(shard, "reasons") ? await reasonsOf(inquirer, omens, length, share("reasons")) : [];
  inquirer.forecast.expect(0);
  // These few battles go unannounced, or the workers would translate the arena, which takes longer than to fight them.
  const skill = doesPart(shard, "skill") ? await skillTrial.measure(share("searches"), share("skill")) : {};

  const stalled = outcomes.filter(({ keys }) => keys.length === scenario.maxTurns).length / outcomes.length;
  const stalls =
    stalled > MOST_AT_TURN_LIMIT && stalled < 1
      ? [`${Math.round(100 * stalled)}% of battles last until the turn limit.`]
      : [];
  const header = study.header(study.battles, ["--budget", String(budget)]);
  const result: ExplainResult = {
    ...headed("explain", header),
    ...study.hint,
    warnings: [...header.warnings, ...stalls, ...keptWarnings(scenario.sides)],
    metrics: estimateAll(catalogue, outcomesOf(outcomes, scenario.sides), confidence),
    ...storyFigures(stories, scenario.maxTurns, confidence),
    swing,
    skill,
    reasons,
    courses,
    scenario,
    catalogue,
  };
  if (shard === undefined) return result;
  return withShare(
    { ...result, shard },
    { ...plan, coursesBudget: share("courses"), plugIn: study.source.plugin },
    stories,
  );
}
