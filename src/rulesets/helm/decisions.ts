import type { VocabularySpec } from "../../ruleset.ts";
import type { Vessel } from "./seamanship.ts";
import { Helm } from "./words.ts";

/** What a game that uses the helmsman declares. Its rules for `station` are `stationRules`. */
export const helmDecisions = {
  helm: {
    kind: "option",
    options: Helm,
    who: "pair",
    fallback: "engage",
    about: "How self sails in this action phase.",
  },
  standOff: {
    kind: "amount",
    who: "pair",
    min: 0,
    max: 1000,
    fallback: 3,
    quiet: true,
    about: "The inches from target at which self wants to fight. self.helm is the order that asks.",
  },
  station: {
    kind: "pick",
    among: "ships",
    who: "ship",
    quiet: true,
    about: "The friend, target, on which self keeps station. Only the order keepStation asks.",
  },
} as const satisfies VocabularySpec["decisions"];

/** More than any ship's index. */
const AFTER_THE_REST = 1_000_000;

export const stationRules = {
  legal: (ship: Vessel, friend: Vessel): boolean => friend !== ship,
  // Two escorts that followed each other would get nowhere.
  score: (_: Vessel, friend: Vessel): number => friend.index + (friend.helm === Helm.keepStation ? AFTER_THE_REST : 0),
};
