import type { RuleSet } from "../ruleset.ts";

type Loader = () => Promise<{ default: Pick<RuleSet, "id"> }>;

/** The built-in games. Each is loaded only when a scenario asks for it. */
export const BUILT_IN: Readonly<Record<string, Loader>> = {
  fudge: () => import("./fudge/index.ts"),
  carracks: () => import("./carracks/index.ts"),
  "line-of-battle": () => import("./line-of-battle/index.ts"),
  ironclads: () => import("./ironclads/index.ts"),
  "ship-turn": () => import("./ship-turn/index.ts"),
  blank: () => import("./blank/index.ts"),
};

/** With a map, the blank game has another vocabulary. These are by the map's kind. */
export const BLANK_MAPS: Readonly<Record<string, Loader>> = {
  hex: () => import("./blank/hex.ts"),
  open: () => import("./blank/open.ts"),
};

/** `key` is a built-in game's id, or as `gameKey` gives it. */
export async function loadBuiltIn(key: string): Promise<Pick<RuleSet, "id">> {
  const [id = "", map] = key.split("/");
  return (await ((map === undefined ? BUILT_IN[id] : BLANK_MAPS[map]) as Loader)()).default;
}
