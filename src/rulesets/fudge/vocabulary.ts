import type * as Engine from "../../ruleset.ts";
import {
  aPart,
  aShip,
  defineVocabulary,
  fact,
  given,
  integer,
  optional,
  plus,
  table,
  within,
  yesNo,
} from "../../ruleset.ts";
import {
  Action,
  Attribute,
  BarrageCounts,
  GaugeOnZero,
  HitLocation,
  Level,
  Location,
  Mendable,
  Post,
  Range,
  WRECKED,
} from "./words.ts";

const amount = integer({ min: 0, max: 1000 });
const modifier = integer({ min: -1000, max: 1000 });
const mayBeWrecked = within(Level, { min: WRECKED });
const bonus = plus("maneuver bonus");

const spec = {
  id: "fudge",
  title: "Naval Combat in Fudge",
  about: "Ships are five attributes on the Fudge ladder, at three ranges, with heroes aboard. One turn is one round.",
  maxTurns: 100,
  onEscape: "draw",
  usualDice: "4dF",
  tracks: Attribute,

  rules: {
    startRange: { type: Range, default: "out", about: "The range between enemies when the battle starts." },
    gaugeEvery: { type: amount, default: 2, about: "Rounds between rolls for the weather gauge. 0 is never." },
    gaugeOnZero: { type: GaugeOnZero, default: "nobody", about: "Who has the weather gauge after a roll of 0." },
    gaugeBonus: { type: modifier, default: 1, about: "What the weather gauge adds to effective speed." },
    riskTable: {
      type: table(integer({ min: 0, max: 100 })),
      default: { "..-1": 0, "0..1": 1, "2..3": 2, "4..": 3 },
      about: "The actions that a risked Tactics roll gives.",
    },
    fasterBonus: { type: modifier, default: 1, about: "What the faster ship adds to a Maneuverability roll." },
    baseDamage: { type: modifier, default: 1, about: "The levels that a hit takes, before its margin is added." },
    hitLocation: { type: HitLocation, default: "aimed", about: "Whether the attacker or the hit table places a hit." },
    hitTable: {
      type: table(Location),
      default: { 1: "hull", 2: "guns", 3: "speed", 4: "maneuverability", 5: "crew", 6: "choice" },
      about: "Where a hit lands when hitLocation is d6.",
    },
    barrageCounts: {
      type: BarrageCounts,
      default: "all",
      about: "Whether a barrage gets +1 for every action, or only the extra ones.",
    },
    landingBonus: {
      type: modifier,
      default: 1,
      about: "What the ship that landed adds in a deck fight's first exchange.",
    },
    meleeDamage: {
      type: integer({ min: 1, max: 1000 }),
      default: 1,
      about: "The Crew levels that the loser of an exchange loses.",
    },
    meleeRounds: {
      type: amount,
      default: 0,
      about: "The exchanges of a deck fight in one round. 0 fights it out at once.",
    },
    repairTarget: { type: modifier, default: 2, about: "The Crew roll that a repair needs." },
    repairShortfall: { type: amount, default: 1, about: "How far below its start repairs must leave an attribute." },
    escapeRounds: {
      type: integer({ min: 1, max: 1000 }),
      default: 3,
      about: "The lead at which a fleeing ship escapes.",
    },
    survivalTarget: { type: Level, default: "Good", about: "The survival roll that a hero needs." },
    plunderAtTerrible: {
      type: integer({ min: 0, max: 100 }),
      default: 25,
      about: "The percentage of cargo left in a Terrible hull.",
    },
  },

  ship: {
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
      lastInRange: {
        type: integer(),
        hidden: true,
        about: "The latest round in which a spell within an enemy's range ended.",
      },
      grappled: { type: optional(aShip()), about: "The ship with which it is in a deck fight." },
      landed: { type: yesNo(), hidden: true, about: "Whether it is the one that landed." },
      foughtInTurn: { type: integer(), hidden: true, about: "The latest round of its deck fight." },
    },
  },
  side: {
    state: {
      hasGauge: { type: yesNo(), about: "Whether the side holds the weather gauge." },
      plunder: { type: integer(), hidden: true, about: "The cargo that it took." },
    },
  },
  parts: {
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
  },
  pair: { state: { range: { type: Range, about: "The range between self and target." } } },
  battle: {
    state: {
      actionsLeft: { type: integer(), about: "The acting ship's actions, this one included." },
      actionsGranted: { type: integer(), hidden: true, about: "The actions with which its turn started." },
      actionBonus: { type: integer(), hidden: true, about: "The bonus being spent on this action." },
    },
  },

  rolls: {
    gaugeRoll: {
      who: "battle",
      about: "For the weather gauge. Above 0 gives it to the first side, below 0 to the second.",
    },
    tacticsRoll: {
      who: "ship",
      about: "Self's captain rolls for the order of turns, or for more actions.",
      inputs: [plus("Tactics"), fact("risking", yesNo(), "Whether the roll is for more actions.")],
    },
    speedRoll: {
      who: "pair",
      about: "Self moves against target, or resists its move.",
      inputs: [plus("effective speed"), bonus, fact("resisting", yesNo(), "Whether self is the one that resists.")],
    },
    maneuverRoll: {
      who: "pair",
      about: "Self's half of a maneuver with target.",
      inputs: [plus("Maneuverability"), plus("for being faster"), bonus],
    },
    gunsRoll: {
      who: "pair",
      about: "Self attacks target.",
      inputs: [plus("Guns"), bonus, plus("barrage", "What a barrage adds; 0 for a plain attack.")],
    },
    locationRoll: { who: "pair", dice: "d6", about: "Where self's hit on target lands, when hitLocation is d6." },
    boardRoll: {
      who: "pair",
      about: "Self's half of the roll to land boarders.",
      inputs: [plus("Crew"), bonus, fact("defending", yesNo(), "Whether target began the boarding.")],
    },
    meleeRoll: {
      who: "pair",
      about: "Self's half of an exchange in a deck fight.",
      inputs: [plus("Crew"), plus("landing bonus"), fact("defending", yesNo(), "Whether the fight is on self's deck.")],
    },
    repairRoll: {
      who: "ship",
      about: "Self's crew tries a repair.",
      inputs: [plus("Crew"), bonus, fact("track", Attribute, "What is being mended.")],
    },
    survivalRoll: {
      who: "ship",
      about: "A hero of self's is at a post that is attacked.",
      inputs: [plus("survival"), fact("hero", aPart("heroes"), "Who rolls.")],
    },
  },

  values: {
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
      inputs: [plus("Speed"), plus("weather gauge"), plus("lead")],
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
      inputs: [
        plus("base damage"),
        plus("margin", "How far the roll beat the Hull."),
        fact("track", Attribute, "Where it hit."),
      ],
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
      inputs: [plus("melee damage"), fact("margin", integer(), "How far self won.")],
    },
    plunder: {
      who: "pair",
      type: integer({ min: 0, max: 2_000_000 }),
      pure: true,
      about: "The cargo that self's side takes from target.",
      inputs: [plus("cargo")],
    },
  },

  events: {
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
      inputs: [
        fact("damage", integer(), "The levels really lost. It may be 0."),
        fact("track", Attribute, "Where it hit."),
        fact("margin", integer(), "How far the roll beat the Hull."),
      ],
    },
    boarded: { who: "pair", about: "Self's boarders have landed on target. The deck fight is still to come." },
  },

  decisions: {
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
  },
} as const satisfies Engine.VocabularySpec;

export type Spec = typeof spec;
export type Ship = Engine.Ship<Spec>;
export type Pair = Engine.Pair<Spec>;
export type Hero = Engine.Part<Spec, "heroes">;

export const vocabulary: Engine.Vocabulary<Spec> = defineVocabulary(spec);
