import { BattleFault } from "../expr/runtime.ts";
import type { TrialFault } from "../results/job.ts";

/** What a battle threw, as data that can pass between threads. */
export function faultOf(error: unknown, arm: number, trial: number): TrialFault {
  if (error instanceof BattleFault) return { arm, trial, message: error.message, blame: "scenario", site: error.site };
  const message =
    error instanceof Error
      ? (error.stack ?? error.message)
          .split("\n")
          .slice(0, 2)
          .map((line) => line.trim())
          .join(" ")
      : String(error);
  return { arm, trial, message, blame: "code" };
}
