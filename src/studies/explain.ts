import { Inquiry } from "../engine/explain/inquiry.ts";
import { InputError } from "../results/problems.ts";
import type { ExplainResult } from "../results/results.ts";
import { estimateAll } from "../stats/estimates.ts";
import { Inquirer } from "./explain/inquirer.ts";
import { reasonsOf } from "./explain/reasons.ts";
import { skillOf } from "./explain/skill.ts";
import { coursesOf, readStories, storyFigures } from "./explain/stories.ts";
import { swingOf } from "./explain/swing.ts";
import { warningsFor } from "./figures.ts";
import { independentWarnings } from "./policy-seat.ts";
import { Arena } from "./search/arena.ts";
import { checkBudget } from "./search/budget.ts";
import { matchAsWritten } from "./search/written.ts";
import { headed, type Study } from "./study.ts";

export interface ExplainRequest {
  /** About how many battles it may fight in all. A rollout counts as one. By default, more where they are short. */
  budget?: number;
}

/** How the budget is shared out. */
const SHARES = { stories: 0.6, courses: 0.04, swing: 0.08, reasons: 0.02, searches: 0.22, skill: 0.04 };
/** About how many ways of playing are measured. */
const WAYS_OF_PLAYING = 8;
const PILOT_BATTLES = 256;
const BATTLES_COUNTED = 30;
/** The default budget holds this much work, where a turn or a decision is 1, and setting up a battle is `OVERHEAD`. */
const WORK_AFFORDED = 5e7;
const OVERHEAD = 10;
const LEAST_BY_DEFAULT = 600_000;
const MOST_FOR_EACH_REPORTED_BATTLE = 2000;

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
  const budget = Math.max(Number((WORK_AFFORDED / work).toPrecision(2)), LEAST_BY_DEFAULT);
  return Math.min(budget, MOST_FOR_EACH_REPORTED_BATTLE * study.battles);
}

export async function explainStudy(study: Study, request: ExplainRequest): Promise<ExplainResult> {
  checkBudget(request.budget);
  if (study.options.precision !== undefined)
    throw new InputError("explain takes no --precision. For narrower intervals, raise --budget.");
  const { base, confidence } = study;
  const { scenario, catalogue } = base;
  const inquirer = new Inquirer(study, base);
  const arena = new Arena(study, base);
  const { sources, omens } = new Inquiry(study.source.game, scenario);
  const pilot = await inquirer.courses(Math.min(PILOT_BATTLES, study.battles));
  const lengths = pilot.map(({ keys }) => keys.length).sort((a, b) => a - b);
  const length = lengths[lengths.length >> 1] as number;
  const budget = request.budget ?? (await defaultBudget(study, arena, length));
  const share = (part: keyof typeof SHARES): number => Math.ceil(SHARES[part] * budget);

  inquirer.forecast.expect(budget);
  const stories = await readStories(inquirer, pilot, share("stories"));
  inquirer.forecast.expect(budget - share("stories"));
  const courses = await coursesOf(inquirer, stories, share("courses"));
  const swing = await swingOf(inquirer, sources, share("swing"));
  const reasons = await reasonsOf(inquirer, omens, length, share("reasons"));
  inquirer.forecast.expect(share("skill"));
  arena.expect(share("searches"), 0);
  const battles = Math.min(study.battles, Math.ceil(share("skill") / WAYS_OF_PLAYING));
  const { skill, asWritten } = await skillOf(study, arena, { searches: share("searches"), battles }, (fought) => {
    arena.expect(0, 0);
    inquirer.forecast.spend(fought);
  });
  inquirer.forecast.expect(0);

  const header = study.header(study.battles, ["--budget", String(budget)]);
  return {
    ...headed("explain", header),
    ...study.hint,
    warnings: [...header.warnings, ...warningsFor([["", asWritten]]), ...independentWarnings(scenario.sides)],
    metrics: estimateAll(catalogue, asWritten, confidence),
    ...storyFigures(stories, scenario.maxTurns, confidence),
    swing,
    skill,
    reasons,
    courses,
    scenario,
    catalogue,
  };
}
