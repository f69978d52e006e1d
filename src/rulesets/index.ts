import type { RuleSet } from "../ruleset.ts";

/** The built-in games. Each is loaded only when a scenario asks for it. */
export const BUILT_IN: Readonly<Record<string, () => Promise<{ default: Pick<RuleSet, "id"> }>>> = {
  fudge: () => import("./fudge/index.ts"),
};
