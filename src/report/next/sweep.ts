// What follows from values that were tried over a range: those of sweep and balance.
import type { BalanceResult, SweepResult } from "../../results/results.ts";
import { fairnessOf } from "../fairness.ts";
import type { NextStep } from "../page.ts";
import { isAboutFairness, possibleIn } from "../views/balance.ts";
import { sidesOf, where } from "../views/common.ts";
import { fairestOf } from "../views/sweep.ts";
import type { Commands } from "./commands.ts";
import { audit, help, moreBattles, printSheet, settingsOf, towardsFairness } from "./usual.ts";

const WIDEN = "Widen the range of --vary, if the game allows, or change something else as well.";
const BETWEEN = "The lead changes hands between them, so try finer steps, or change something else as well.";

export function afterSweep(result: SweepResult, commands: Commands): NextStep[] {
  const sides = sidesOf(result);
  const fairest = fairestOf(result);
  if (fairest === undefined) return [];
  const own = { set: settingsOf(fairest) };
  const step = towardsFairness(result, commands, fairest.metrics, { where: ` at ${where(fairest)}`, own });
  const fairness = fairnessOf(fairest.metrics, sides);
  if (fairness.verdict !== "unfair") return [step];
  const isCrossed = result.points.some(({ metrics }) => (metrics[`edge.${fairness.behind}`]?.low ?? 0) > 0);
  return [{ ...step, advice: `No value that was tried is fair. ${isCrossed ? BETWEEN : WIDEN} ${step.advice}` }];
}

export function afterBalance(result: BalanceResult, commands: Commands): NextStep[] {
  const { status, best, metric } = result;
  const own = { set: settingsOf(best) };
  const sweep = commands.start("sweep", { vary: [commands.asked.vary as string], metric: [metric] });
  const inFull = { advice: `See the battle in full at ${where(best)}.`, command: commands.start("run", own) };
  if (status === "met") {
    const keep = `Write ${where(best)} into the scenario to keep it.`;
    if (!isAboutFairness(result)) return [{ ...inFull, advice: `${keep} See what else it changes.` }];
    return [audit(commands, `${keep} It is fair as these policies play it.`, own), printSheet(commands, own)];
  }
  if (status === "nonMonotonic")
    return [{ advice: "The result goes up and down over this range. See the whole curve.", command: sweep }];
  if (possibleIn(result).length > 0) {
    const advice = "Fight more battles, to settle the steps that are still open.";
    return [{ advice, command: commands.repeat({ battles: moreBattles(result) }) }];
  }
  const lead = status === "outOfRange" ? WIDEN : "One step is too coarse, so make up the rest with something finer.";
  if (!isAboutFairness(result)) return [{ advice: lead }, inFull];
  const [first, second] = sidesOf(result);
  const behind = (best.metrics[`edge.${first}`]?.value ?? 0) > 0 ? second : first;
  return [help(result, commands, behind, `${lead} The nearest is ${where(best)}.`, own)];
}
