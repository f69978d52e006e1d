import type { RuleSet } from "../ruleset.ts";

/** The built-in games. Each is loaded only when a scenario asks for it. */
export const BUILT_IN: Readonly<Record<string, () => Promise<{ default: Pick<RuleSet, "id"> }>>> = {
  fudge: () => import("./fudge/index.ts"),
  carracks: () => import("./carracks/index.ts"),
  "line-of-battle": () => import("./line-of-battle/index.ts"),
  ironclads: () => import("./ironclads/index.ts"),
  "ship-turn": () => import("./ship-turn/index.ts"),
};
