import type { ReplayResult } from "../../results/results.ts";
import type { NextStep } from "../page.ts";
import type { Commands } from "./commands.ts";

export function afterReplay({ battle, scenario, chances }: ReplayResult, commands: Commands): NextStep[] {
  const one = scenario.series > 1 ? "series" : "battle";
  const canRollOut = !scenario.policies.some(({ lookAhead }) => lookAhead);
  const turning = {
    advice: "See each side's chance after each turn, and where it turned.",
    command: commands.replay(battle, { chances: true }),
  };
  return [
    ...(chances === undefined && canRollOut ? [turning] : []),
    { advice: `Watch this ${one} move by move, in a page.`, command: commands.replay(battle, { out: "replay.html" }) },
    { advice: `One ${one} may be luck. See how often each side wins.`, command: commands.start("run") },
  ];
}
