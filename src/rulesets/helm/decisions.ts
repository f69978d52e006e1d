import type { VocabularySpec } from "../../ruleset.ts";
import { Helm } from "./words.ts";

/** What a game that uses the helmsman declares. Its `station` must not let a ship pick itself. */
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
