// The steps that several kinds of result lead to.

import { theSide } from "../../results/prose.ts";
import type { Described, Header, Interval, Metrics, Point } from "../../results/results.ts";
import { fairnessOf } from "../fairness.ts";
import { asStart, theSideDoes } from "../grammar.ts";
import type { CommandOptions, NextStep } from "../page.ts";
import { sidesOf, valueText } from "../views/common.ts";
import type { Commands } from "./commands.ts";
import { canBeWeighed } from "./ranges.ts";

/** An edge that is known to within this needs no more battles. */
const PRECISE_ENOUGH = 0.025;

export function settingsOf({ set }: Point): string[] {
  return Object.entries(set).map(([path, value]) => `${path}=${valueText(value)}`);
}

export function isPrecise(edge: Interval | undefined): boolean {
  return (edge?.high ?? 1) - (edge?.low ?? -1) <= 2 * PRECISE_ENOUGH;
}

/** Enough to more than halve an interval, as a round number. */
export function moreBattles({ battles }: Header): number {
  return Math.max(10_000, Number((5 * battles).toPrecision(1)));
}

export function printSheet(commands: Commands, own: CommandOptions = {}): NextStep {
  return {
    advice: "To play it, print a sheet for the table, with the briefing, rosters, rules and set-up.",
    command: commands.start("sheet", { ...own, out: "sheet.html" }),
  };
}

export function audit(commands: Commands, lead: string, own: CommandOptions = {}): NextStep {
  return {
    advice: `${lead} See whether that holds when each side looks for a better way to play.`,
    command: commands.start("audit", own),
  };
}

/** What would help a side: its ships' attributes, or the first move where it has none to raise. */
export function help(result: Described, commands: Commands, side: string, lead: string, own: CommandOptions): NextStep {
  return canBeWeighed(result.scenario, side)
    ? {
        advice: `${lead} Find which change to the ships would help ${theSide(side)} most.`,
        command: commands.start("weights", { side, ...own }),
      }
    : {
        advice: `${lead} See how much of that comes from which side is listed first.`,
        command: commands.start("compare", { swap: true, ...own }),
      };
}

/** The way on from one scenario's figures, by how fair they show it to be. `own` makes it that scenario. */
export function towardsFairness(
  result: Header & Described,
  commands: Commands,
  metrics: Metrics,
  { where = "", own = {} }: { where?: string; own?: CommandOptions } = {},
): NextStep {
  const sides = sidesOf(result);
  const fairness = fairnessOf(metrics, sides);
  if (fairness.verdict === "unfair")
    return help(
      result,
      commands,
      fairness.behind,
      `${asStart(theSideDoes(fairness.ahead, "are"))} ahead${where}.`,
      own,
    );
  if (fairness.verdict === "open" && !isPrecise(metrics[`edge.${sides[0]}`]))
    return {
      advice: `There were too few battles to tell how near to even it is${where}. Fight more.`,
      command: commands.start("run", { ...own, battles: moreBattles(result) }),
    };
  const standing = fairness.verdict === "even" ? "about even" : "not far from even";
  return audit(commands, `It is ${standing}${where}, as these policies play it.`, own);
}
