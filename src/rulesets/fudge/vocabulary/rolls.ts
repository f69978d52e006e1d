import type { VocabularySpec } from "../../../ruleset.ts";
import { aPart, fact, plus, yesNo } from "../../../ruleset.ts";
import { Attribute } from "../words.ts";

const bonus = plus("maneuver bonus");

export const rolls = {
  gaugeRoll: {
    who: "battle",
    about: "For the weather gauge. Above 0 gives it to the first side, below 0 to the second.",
  },
  tacticsRoll: {
    who: "ship",
    about: "Self's captain rolls for the order of turns, or for more actions.",
    inputs: { tactics: plus("Tactics"), risking: fact("risking", yesNo(), "Whether the roll is for more actions.") },
  },
  speedRoll: {
    who: "pair",
    about: "Self moves against target, or resists its move.",
    inputs: {
      speed: plus("effective speed"),
      bonus,
      resisting: fact("resisting", yesNo(), "Whether self is the one that resists."),
    },
  },
  maneuverRoll: {
    who: "pair",
    about: "Self's half of a maneuver with target.",
    inputs: { maneuverability: plus("Maneuverability"), faster: plus("for being faster"), bonus },
  },
  gunsRoll: {
    who: "pair",
    about: "Self attacks target.",
    inputs: { guns: plus("Guns"), bonus, barrage: plus("barrage", "What a barrage adds; 0 for a plain attack.") },
  },
  locationRoll: { who: "pair", dice: "d6", about: "Where self's hit on target lands, when hitLocation is d6." },
  boardRoll: {
    who: "pair",
    about: "Self's half of the roll to land boarders.",
    inputs: { crew: plus("Crew"), bonus, defending: fact("defending", yesNo(), "Whether target began the boarding.") },
  },
  meleeRoll: {
    who: "pair",
    about: "Self's half of an exchange in a deck fight.",
    inputs: {
      crew: plus("Crew"),
      landing: plus("landing bonus"),
      defending: fact("defending", yesNo(), "Whether the fight is on self's deck."),
    },
  },
  repairRoll: {
    who: "ship",
    about: "Self's crew tries a repair.",
    inputs: { crew: plus("Crew"), bonus, track: fact("track", Attribute, "What is being mended.") },
  },
  survivalRoll: {
    who: "ship",
    about: "A hero of self's is at a post that is attacked.",
    inputs: [plus("survival"), fact("hero", aPart("heroes"), "Who rolls.")],
  },
} as const satisfies VocabularySpec["rolls"];
