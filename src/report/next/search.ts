// What follows from a search for better play: that of optimize or audit.
import type { AuditResult, OptimizeResult } from "../../results/results.ts";
import { fairnessOf } from "../fairness.ts";
import { asStart, theSideDoes } from "../grammar.ts";
import type { NextStep } from "../page.ts";
import { isGain } from "../views/audit.ts";
import { sidesOf } from "../views/common.ts";
import type { Commands } from "./commands.ts";
import { help, isPrecise, moreBattles, printSheet } from "./usual.ts";

function searchFurther(commands: Commands, lead: string): NextStep {
  const { budget } = commands.asked;
  const command = commands.repeat({ budget: typeof budget === "number" ? 4 * budget : undefined });
  return { advice: `${lead} Give the search more battles.`, command };
}

export function afterOptimize(result: OptimizeResult, commands: Commands): NextStep[] {
  if (!isGain(result.side, result)) return [searchFurther(commands, "A better policy may still exist.")];
  const advice = "The other side kept its policy, and may have an answer to this one. Let both sides adapt.";
  return [{ advice, command: commands.start("audit") }];
}

export function afterAudit(result: AuditResult, commands: Commands): NextStep[] {
  const { exploits, isSettled, strong, scenario } = result;
  const hasGains = Object.entries(exploits).some(([side, exploit]) => isGain(side, exploit));
  const own = hasGains ? { play: "strong", budget: commands.asked.budget } : {};
  const fairness = fairnessOf(strong.metrics, sidesOf(result));
  const steps = isSettled ? [] : [searchFurther(commands, "A side was still gaining when the search stopped.")];
  if (hasGains)
    steps.push({
      advice: "Watch a battle under strong play. If it isn't the game that you meant, change the rule that allows it.",
      command: commands.replay(0, own),
    });
  if (fairness.verdict === "unfair") {
    const lead = `${asStart(theSideDoes(fairness.ahead, "are"))} ahead under the best play that was found.`;
    steps.push(help(result, commands, fairness.behind, lead, own));
  } else if (isSettled && fairness.verdict === "open" && !isPrecise(strong.metrics[`edge.${sidesOf(result)[0]}`])) {
    const advice = "There were too few battles to tell how near to even it is. Fight more.";
    steps.push({ advice, command: commands.repeat({ battles: moreBattles(result) }) });
  } else if (hasGains && scenario.houseRules.length > 0) {
    steps.push({
      advice: "See what each house rule changes under strong play.",
      command: commands.start("compare", own),
    });
  } else if (isSettled) steps.push(printSheet(commands));
  return steps;
}
