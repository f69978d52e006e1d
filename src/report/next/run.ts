// What follows from one scenario's figures: those of run and explain.
import { LIMITS } from "../../results/limits.ts";
import { theSide } from "../../results/prose.ts";
import type { ExplainResult, RunResult } from "../../results/results.ts";
import type { NextStep } from "../page.ts";
import { sidesOf } from "../views/common.ts";
import type { Commands } from "./commands.ts";
import { printSheet, towardsFairness } from "./usual.ts";

/** With more dead time than this, a shorter game is worth a try. */
const MUCH_DEAD_TIME = 0.3;

function longer({ metrics, scenario }: RunResult, commands: Commands): NextStep | undefined {
  const maxTurns = Math.min(2 * scenario.maxTurns, LIMITS.turns);
  const isMost = (name: string): boolean => (metrics[name]?.low ?? 0) > 0.5;
  if (!isMost("draw") || !isMost("ending.turnLimit") || maxTurns === scenario.maxTurns) return undefined;
  return {
    advice: "Most battles reach the turn limit. See whether twice the turns decides them.",
    command: commands.start("run", { set: [`maxTurns=${maxTurns}`] }),
  };
}

function watch(result: RunResult, commands: Commands): NextStep[] {
  const { metrics, examples, observed, scenario } = result;
  const wins = (side: string): number => metrics[`win.${side}`]?.value ?? 0;
  const [side] = sidesOf(result).sort((a, b) => wins(b) - wins(a));
  const typical = examples.typical[side];
  const battle = typical ?? examples.longest;
  if (battle === null) return [];
  const what =
    scenario.series > 1 ? "a whole series" : battle === typical ? `a typical win for ${theSide(side)}` : "a battle";
  const why = observed?.fits === false ? ", and look for what your table does differently" : "";
  return [{ advice: `Watch ${what}${why}.`, command: commands.replay(battle) }];
}

export function afterRun(result: RunResult, commands: Commands): NextStep[] {
  const rules = result.scenario.houseRules.length;
  const compare = {
    advice: `See what ${rules === 1 ? "the" : "each"} house rule changes.`,
    command: commands.start("compare"),
  };
  return [
    longer(result, commands) ?? towardsFairness(result, commands, result.metrics),
    ...(rules > 0 ? [compare] : []),
    ...watch(result, commands),
    printSheet(commands),
  ];
}

export function afterExplain(result: ExplainResult, commands: Commands): NextStep[] {
  const { courses, deadTime, decidedBy, metrics, scenario, skill } = result;
  const steps: NextStep[] = [];
  const hardest = courses.at(-1);
  if (hardest !== undefined)
    steps.push({
      advice: `Watch battle ${hardest.battle}, the last of those above, to see where its chances turned.`,
      command: commands.replay(hardest.battle, { chances: true }),
    });
  const from = Math.max(1, Math.ceil(decidedBy.value ?? 0));
  const to = Math.min(scenario.maxTurns, metrics.turns?.p95 ?? 0);
  if ((deadTime.low ?? 0) > MUCH_DEAD_TIME && from < to) {
    const step = Math.ceil((to - from) / 10);
    steps.push({
      advice: "Much of the play comes after the battle is decided. See what a lower turn limit does to the result.",
      command: commands.start("sweep", { vary: [`maxTurns=${from}..${to}${step > 1 ? `:${step}` : ""}`] }),
    });
  }
  const improvable = sidesOf(result).find(
    (side) => (skill[side]?.strong.low ?? -1) > (skill[side]?.asWritten.high ?? 1),
  );
  const lead =
    improvable === undefined
      ? "The search for better play was short."
      : `A short search found better play for ${theSide(improvable)}.`;
  return [...steps, { advice: `${lead} Search further, for both sides.`, command: commands.start("audit") }];
}
