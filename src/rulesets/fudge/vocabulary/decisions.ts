import type { VocabularySpec } from "../../../ruleset.ts";
import { aPart, fact, yesNo } from "../../../ruleset.ts";
import { Action, Attribute, Mendable, Post } from "../words.ts";

export const decisions = {
  flee: {
    kind: "yesNo",
    who: "ship",
    fallback: false,
    about: "Whether self is trying to get away. Target is the nearest enemy.",
  },
  risk: {
    kind: "yesNo",
    who: "ship",
    fallback: false,
    about: "Whether to roll Tactics for more actions, at the risk of none.",
  },
  target: { kind: "pick", among: "ships", who: "ship", about: "The enemy for self's next action." },
  action: { kind: "option", options: Action, who: "pair", fallback: "wait", about: "What self does next." },
  resist: {
    kind: "yesNo",
    who: "pair",
    fallback: true,
    about: "Whether self contests target's move.",
    inputs: [fact("closing", yesNo(), "Whether the enemy is trying to close.")],
  },
  aim: { kind: "option", options: Attribute, who: "pair", fallback: "hull", about: "What self fires at." },
  mend: {
    kind: "option",
    options: Mendable,
    who: "ship",
    about: "What self repairs. The fallback is whatever is furthest below its start.",
  },
  assist: {
    kind: "option",
    options: Post,
    who: "ship",
    fallback: "none",
    about: "Where a hero helps until self's next turn.",
    inputs: [fact("hero", aPart("heroes"), "Who is being placed.")],
  },
} as const satisfies VocabularySpec["decisions"];
