import type { ReplayResult } from "../results/results.ts";
import type { ScenarioInput } from "../scenario/load.ts";
import { checkPlay } from "../studies/options.ts";
import { replayWithRoughChances } from "../studies/replay.ts";
import { conduct } from "./conduct.ts";
import type { Host } from "./host.ts";
import type { ReplayOptions } from "./simulate.ts";

/** For rough chances, in events played again. A million take a second or two, and a terminal should answer at once. */
const BUDGETS = { page: 1_500_000, terminal: 200_000 };

/** As `replay`, for a person and not a program: it has rough chances without being asked, wherever those are cheap. */
export function replayToRead(
  host: Host,
  scenario: ScenarioInput,
  given: ReplayOptions,
  medium: keyof typeof BUDGETS = "page",
): Promise<ReplayResult> {
  checkPlay(given);
  const mayTakeLong = given.chances || given.where !== undefined || given.play === "strong";
  // So few battles would not repay more threads or a translation, and are done before a forecast could be sound.
  const brief = { threads: given.threads ?? 1, wasm: given.wasm ?? "never", onProgress: undefined };
  const options = mayTakeLong ? given : { ...given, ...brief };
  return conduct(host, [scenario], { options, warnings: [] }, (study) =>
    replayWithRoughChances(study, options, BUDGETS[medium]),
  );
}
