import type { VocabularySpec } from "../../../ruleset.ts";
import { aShip, integer, optional, within, yesNo } from "../../../ruleset.ts";
import { Level, Post, Range, WRECKED } from "../words.ts";
import { amount, modifier } from "./parameters.ts";

const mayBeWrecked = within(Level, { min: WRECKED });

export const ship = {
  fields: {
    hull: {
      type: Level,
      default: "Fair",
      weigh: true,
      about: "What an attack must equal. Below Terrible, the ship sinks.",
    },
    guns: {
      type: mayBeWrecked,
      default: "Fair",
      weigh: true,
      about: "For attacks. Below Terrible, it can't attack.",
    },
    speed: {
      type: mayBeWrecked,
      default: "Fair",
      weigh: true,
      about: "For moves. Below Terrible, it can't move or resist.",
    },
    maneuverability: {
      type: mayBeWrecked,
      default: "Fair",
      weigh: true,
      about: "For maneuvers. Below Terrible, it can't start one.",
    },
    crew: {
      type: Level,
      default: "Fair",
      weigh: true,
      about: "For boarding and repairs. Below Terrible, the ship is lost.",
    },
    tactics: {
      type: within(Level, { min: -1000 }),
      default: "Fair",
      weigh: true,
      writable: true,
      about: "The captain's skill.",
    },
    cargo: {
      type: integer({ min: 0, max: 1_000_000 }),
      default: 100,
      writable: true,
      about: "What it yields as a prize.",
    },
  },
  state: {
    bonus: {
      type: modifier,
      writable: true,
      about: "The margin of a maneuver won, for the first roll of its next action.",
    },
    lead: { type: amount, writable: true, about: "The rounds for which it has fled out of range." },
    fleeing: { type: yesNo(), about: "Its latest answer to flee." },
    shots: { type: integer(), about: "Its earlier attacks, hit or miss." },
    moved: { type: yesNo(), about: "Whether it has moved in this turn." },
    repelled: { type: yesNo(), about: "Whether its boarders were repelled in this turn." },
    latestTurn: { type: integer(), hidden: true, about: "The latest round in which it began its turn." },
    lastInRange: {
      type: integer(),
      hidden: true,
      about: "The latest round in which a spell within an enemy's range ended.",
    },
    grappled: { type: optional(aShip()), about: "The ship with which it is in a deck fight." },
    landed: { type: yesNo(), hidden: true, about: "Whether it is the one that landed." },
    foughtInTurn: { type: integer(), hidden: true, about: "The latest round of its deck fight." },
  },
} as const satisfies VocabularySpec["ship"];

export const side = {
  state: {
    hasGauge: { type: yesNo(), about: "Whether the side holds the weather gauge." },
    plunder: { type: integer(), hidden: true, about: "The cargo that it took." },
  },
} as const satisfies VocabularySpec["side"];

export const parts = {
  heroes: {
    one: "hero",
    about: "Player characters, who may help with an attribute at some risk.",
    needsName: true,
    fields: {
      bonus: { type: modifier, default: 0, writable: true, about: "What the hero adds to a roll." },
      survival: { type: Level, default: "Fair", about: "For staying in the fight when the post is attacked." },
    },
    state: {
      post: { type: Post, start: Post.none, about: "The attribute that the hero is helping." },
      out: { type: yesNo(), about: "Whether the hero is out for the battle." },
    },
  },
} as const satisfies VocabularySpec["parts"];

export const pair = {
  state: { range: { type: Range, about: "The range between self and target." } },
} as const satisfies VocabularySpec["pair"];

export const battle = {
  state: {
    actionsLeft: { type: integer(), about: "The acting ship's actions, this one included." },
    actionsGranted: { type: integer(), hidden: true, about: "The actions with which its turn started." },
    actionBonus: { type: integer(), hidden: true, about: "The bonus being spent on this action." },
  },
} as const satisfies VocabularySpec["battle"];
