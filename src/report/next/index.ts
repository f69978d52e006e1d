// What to do after a result. The advice rests on what the result shows, and its commands run as they are.
import type { Result } from "../../results/results.ts";
import type { NextStep } from "../page.ts";
import { printable } from "../text.ts";
import { afterCheck } from "./check.ts";
import { Commands, type Origin } from "./commands.ts";
import { afterCompare, afterWeights } from "./compare.ts";
import { afterReplay } from "./replay.ts";
import { afterExplain, afterRun } from "./run.ts";
import { afterAudit, afterOptimize } from "./search.ts";
import { afterBalance, afterSweep } from "./sweep.ts";
import { afterFleets, afterTournament } from "./tournament.ts";

function stepsAfter(result: Result, commands: Commands): NextStep[] {
  switch (result.kind) {
    case "run":
      return afterRun(result, commands);
    case "compare":
      return afterCompare(result, commands);
    case "weights":
      return afterWeights(result, commands);
    case "sweep":
      return afterSweep(result, commands);
    case "balance":
      return afterBalance(result, commands);
    case "tournament":
      return afterTournament(result, commands);
    case "fleets":
      return afterFleets(result, commands);
    case "optimize":
      return afterOptimize(result, commands);
    case "audit":
      return afterAudit(result, commands);
    case "explain":
      return afterExplain(result, commands);
    case "check":
      return afterCheck(result, commands);
    case "replay":
      return afterReplay(result, commands);
  }
}

/** A command with a control character in it would not be printed as it is, and so would not run. */
function withPrintableCommand(step: NextStep): NextStep {
  return step.command?.words.some((word) => printable(word) !== word) ? { advice: step.advice } : step;
}

/** The most useful first. Where `origin` doesn't name the scenario, the commands call it scenario.yaml. */
export function nextSteps(result: Result, origin: Origin = {}): NextStep[] {
  const commands = new Commands(result, origin);
  const { shard, partial, hint } = result;
  if (shard !== undefined && shard.of > 1)
    return [{ advice: `This is one shard of ${shard.of}. Join their JSON files with "broadside merge" first.` }];
  const steps = partial
    ? [{ advice: "It was interrupted. Let it finish before you act on it.", command: commands.repeat() }]
    : stepsAfter(result, commands);
  if (hint !== undefined && !partial)
    steps.splice(1, 0, { advice: hint, command: commands.repeat({ play: "expert" }) });
  return steps.map(withPrintableCommand);
}
