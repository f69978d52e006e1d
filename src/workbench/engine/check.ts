import { InputError, type Problem } from "../../results/problems.ts";
import type { Scenario } from "../../results/scenario.ts";
import type { MetricInfo } from "../../results/tally.ts";
import { loadScenario } from "../../scenario/load.ts";
import type { CallContext } from "./context.ts";

/** What a sound scenario holds. The lists of names have the built-in ones too. */
export interface Outline {
  scenario: Scenario;
  catalogue: MetricInfo[];
  variants: string[];
  policies: string[];
  classes: string[];
  hasChecks: boolean;
  battles: number;
}

export interface Checked {
  problems: readonly Problem[];
  /** Each starts with its file's name and line, as in `battle.yaml:7: `. */
  warnings: string[];
  /** Absent if there are problems. */
  outline?: Outline;
}

export async function check({ host, main }: CallContext): Promise<Checked> {
  try {
    const source = await loadScenario(host(), main);
    const { scenario, catalogue, settings, warnings } = source.checkAll();
    const outline = {
      scenario,
      catalogue,
      variants: source.names("variants"),
      policies: source.names("policies"),
      classes: source.names("classes"),
      hasChecks: settings.checks.length > 0,
      battles: settings.battles,
    };
    return { problems: [], warnings, outline };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems, warnings: [] };
    throw error;
  }
}
