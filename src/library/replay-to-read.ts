import type { ReplayResult } from "../results/results.ts";
import type { ScenarioInput } from "../scenario/load.ts";
import { checkPlay } from "../studies/options.ts";
import { replayWithRoughChances } from "../studies/replay.ts";
import { conduct } from "./conduct.ts";
import type { Host } from "./host.ts";
import type { ReplayOptions } from "./simulate.ts";

/** As `replay`, for a person and not a program: it has rough chances without being asked, wherever those are cheap. */
export function replayToRead(host: Host, scenario: ScenarioInput, options: ReplayOptions): Promise<ReplayResult> {
  checkPlay(options);
  return conduct(host, [scenario], { options, warnings: [] }, (study) => replayWithRoughChances(study, options));
}
