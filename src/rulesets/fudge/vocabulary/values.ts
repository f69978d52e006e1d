import type { VocabularySpec } from "../../../ruleset.ts";
import { fact, given, integer, plus, within } from "../../../ruleset.ts";
import { Attribute, Level } from "../words.ts";

export const values = {
  actions: {
    who: "ship",
    type: integer({ min: 0, max: 100 }),
    about: "The actions that self has in this turn.",
    inputs: [plus("actions")],
  },
  effectiveSpeed: {
    who: "ship",
    type: integer(),
    pure: true,
    about: "Self's Speed, with the weather gauge and its lead.",
    inputs: { speed: plus("Speed"), gauge: plus("weather gauge"), lead: plus("lead") },
  },
  defence: {
    who: "pair",
    type: within(Level, { min: -1000, max: 1000 }),
    about: "What self's Guns roll must equal to hit target: its Hull.",
    inputs: [plus("Hull")],
    roll: "gunsRoll",
  },
  damage: {
    who: "pair",
    type: integer({ min: 0 }),
    roll: "gunsRoll",
    about: "The levels that self's hit takes from target, before the floor.",
    inputs: {
      base: plus("base damage"),
      margin: plus("margin", "How far the roll beat the Hull."),
      track: fact("track", Attribute, "Where it hit."),
    },
  },
  location: {
    who: "pair",
    type: Attribute,
    roll: "gunsRoll",
    about: "Where self's hit on target lands.",
    inputs: [given(Attribute)],
  },
  meleeDamage: {
    who: "pair",
    type: integer({ min: 0 }),
    about: "The Crew levels that self takes from target by winning an exchange.",
    inputs: { base: plus("melee damage"), margin: fact("margin", integer(), "How far self won.") },
  },
  plunder: {
    who: "pair",
    type: integer({ min: 0, max: 2_000_000 }),
    pure: true,
    about: "The cargo that self's side takes from target.",
    inputs: [plus("cargo")],
  },
} as const satisfies VocabularySpec["values"];

export const events = {
  attacked: {
    who: "pair",
    roll: "gunsRoll",
    about: "Self has fired at target, hit or miss. No damage is applied yet.",
    inputs: [fact("margin", integer(), "The Guns roll less the Hull. Below 0 is a miss.")],
  },
  hit: {
    who: "pair",
    roll: "gunsRoll",
    about: "Self's hit has been applied, and target is still fighting.",
    inputs: {
      damage: fact("damage", integer(), "The levels really lost. It may be 0."),
      track: fact("track", Attribute, "Where it hit."),
      margin: fact("margin", integer(), "How far the roll beat the Hull."),
    },
  },
  boarded: { who: "pair", about: "Self's boarders have landed on target. The deck fight is still to come." },
} as const satisfies VocabularySpec["events"];
