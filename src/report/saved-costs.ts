import type { TournamentResult } from "../results/results.ts";
import { printable } from "./text.ts";
import { toYaml } from "./yaml.ts";

/** A file that puts the suggested costs into the scenario that it is included after. */
export function costsFileText({ suggestion, scenario }: TournamentResult): string {
  const verdict = suggestion?.isSuggested
    ? 'as "broadside tournament" suggests them'
    : "unchanged, since no fairer ones were found";
  return [
    `# Costs for ${printable(scenario.name)}, ${verdict}.`,
    "# To use them, include this after the scenario:  include: [scenario.yaml, this-file.yaml]",
    toYaml({ classes: suggestion?.classes ?? {} }),
  ].join("\n");
}
