// What follows from checks, by the worst of their verdicts.
import { LIMITS } from "../../results/limits.ts";
import type { CheckOutcome, CheckResult } from "../../results/results.ts";
import type { NextStep } from "../page.ts";
import { subjectInWords } from "../views/check.ts";
import type { Commands } from "./commands.ts";

const MOST_SCENARIOS_ADVISED = 3;
const NEW_BASELINE = "balance-baseline.json";

function lookInto(check: CheckOutcome, result: CheckResult, commands: Commands): NextStep {
  const { variant, test, scenario } = check;
  const index = result.scenarios.findIndex(({ name }) => name === scenario);
  const isLow = (check.value ?? 0) < (check.least ?? Number.NEGATIVE_INFINITY);
  const fault = `In ${scenario}, "${subjectInWords(check, result)}" is too ${isLow ? "low" : "high"}.`;
  const remedy =
    test === "drift" ? "undo the change that moved it" : "change the scenario, or the check if it is out of date";
  return {
    advice: `${fault} See the figures in full, and then ${remedy}.`,
    command:
      variant === null ? commands.start("run", {}, index) : commands.start("compare", { variants: [variant] }, index),
  };
}

function afterPassing({ scenarios, updated }: CheckResult, commands: Commands): NextStep {
  if (updated.length > 0)
    return {
      advice: "Keep the baseline with the scenarios. After each change, test them against it.",
      command: commands.repeat({ update: undefined }),
    };
  // A baseline tells scenarios apart by name.
  if (commands.asked.baseline === undefined && new Set(scenarios.map(({ name }) => name)).size === scenarios.length)
    return {
      advice: "Nothing needs mending. To catch any later drift in who wins, store a baseline.",
      command: commands.repeat({ baseline: NEW_BASELINE, update: true }),
    };
  if (commands.asked.play === "strong") return { advice: "Nothing needs mending." };
  return {
    advice: "Nothing needs mending. The checks hold for these policies, so see whether a side can be played better.",
    command: commands.start("audit"),
  };
}

export function afterCheck(result: CheckResult, commands: Commands): NextStep[] {
  const [failed = [], open = []] = ["fail", "inconclusive"].map((wanted) =>
    result.checks.filter(({ verdict }) => verdict === wanted),
  );
  // A check that fought no battle is of a scenario or a metric that the baseline lacks.
  const measured = failed.filter(({ n }) => n > 0);
  const steps = measured
    .filter((check) => check === measured.find(({ scenario }) => scenario === check.scenario))
    .slice(0, MOST_SCENARIOS_ADVISED)
    .map((check) => lookInto(check, result, commands));
  const tooNear = open.filter(({ n }) => n > 0);
  if (tooNear.length > 0)
    steps.push({
      advice:
        "An inconclusive check has not passed. Allow more battles, or widen a bound that the figure lies very near.",
      command: commands.repeat({
        maxBattles: Math.min(LIMITS.battles, Math.max(100_000, 10 * Math.max(...tooNear.map(({ n }) => n)))),
      }),
    });
  if ([...failed, ...open].some(({ test }) => test === "drift"))
    steps.push({
      advice: "If the scenarios are as you mean them to be, store the baseline again.",
      command: commands.repeat({ update: true }),
    });
  return failed.length + open.length === 0 ? [afterPassing(result, commands)] : steps;
}
