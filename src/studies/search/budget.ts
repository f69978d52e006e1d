// How many battles a search may fight when it isn't told. It goes by counts and never by the clock, so that the same
// scenario gives the same answer on any machine.
import { requireWhole } from "../options.ts";
import type { Study } from "../study.ts";
import type { Arena } from "./arena.ts";
import type { Samples } from "./samples.ts";
import { matchAsWritten } from "./written.ts";

const LEAST_BUDGET = 1000;
/** However long its battles, a search needs about this many to find anything. */
const LEAST_BY_DEFAULT = 200_000;
const MOST_FOR_EACH_REPORTED_BATTLE = 200;
const BATTLES_COUNTED = 30;
/** Even a battle with no decisions takes about as long as this many. */
const OVERHEAD = 10;

/** About a minute of one core for an audit of the slowest duel. */
export const DECISIONS_AFFORDED = { optimize: 1e8, audit: 2e8 } as const;

export function checkBudget(budget: number | undefined): void {
  requireWhole("--budget", budget, LEAST_BUDGET, 1e12);
}

/** As many battles as hold about so many `decisions`, which is a fair measure of their cost in any game. */
export async function defaultBudget(study: Study, arena: Arena, decisions: number): Promise<number> {
  const match = matchAsWritten(arena.arm.scenario);
  const counted: Samples[] = [];
  const count = async (side: number): Promise<unknown> =>
    counted.push(...(await arena.sample(match, side, arena.menus, BATTLES_COUNTED, { rollouts: 0, answers: 0 })));
  await study.untilInterrupted(count(0).then(() => count(1)));
  const inBattle = counted.reduce((sum, { meetings }) => sum + meetings / BATTLES_COUNTED, OVERHEAD);
  const rounded = Number((decisions / inBattle).toPrecision(2));
  return Math.max(
    LEAST_BUDGET,
    Math.min(Math.max(rounded, LEAST_BY_DEFAULT), MOST_FOR_EACH_REPORTED_BATTLE * study.battles),
  );
}
