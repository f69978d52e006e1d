import type { VocabularySpec } from "../../../ruleset.ts";
import { fact, givenSides, plus, yesNo } from "../../../ruleset.ts";
import { Repair } from "../words.ts";

const quality = plus("quality");

export const rolls = {
  gaugeRoll: {
    who: "battle",
    dice: "d2",
    about: "For the weather gauge, when it is random. 1 gives it to the first side.",
  },
  cardRoll: {
    who: "battle",
    about: "Draws one of the cards left. The first side's cards have the low numbers.",
    inputs: [givenSides()],
  },
  tackRoll: { who: "ship", about: "Self tries to cross the wind.", inputs: [quality] },
  fireRoll: {
    who: "pair",
    dice: "2d6",
    remembered: true,
    about: "Self fires at target.",
    inputs: [plus("fire score")],
  },
  criticalRoll: { who: "pair", dice: "d6", about: "What self's critical hit does to target." },
  strikeRoll: { who: "ship", about: "Self tests whether it strikes. Low is bad.", inputs: [quality] },
  repairRoll: {
    who: "ship",
    about: "Self's crew tries a repair.",
    inputs: [quality, fact("repair", Repair, "What is being repaired.")],
  },
  burnRoll: { who: "ship", dice: "2d6", about: "What one fire aboard self does. Low is bad." },
  grappleRoll: { who: "pair", about: "Self tries to grapple target.", inputs: [quality] },
  cutRoll: { who: "pair", about: "Self tries to cut free of target.", inputs: [quality] },
  boardRoll: {
    who: "pair",
    about: "Self's half of a round of boarding.",
    inputs: {
      crew: plus("crew"),
      quality,
      defence: plus("for defending"),
      defending: fact("defending", yesNo(), "Whether the fight is on self's deck."),
    },
  },
} as const satisfies VocabularySpec["rolls"];
