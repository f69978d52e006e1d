import type { VocabularySpec } from "../../../ruleset.ts";
import { aPart, fact, givenSides, plus, yesNo } from "../../../ruleset.ts";
import { Ammunition, Division, Skill, System } from "../words.ts";

const piloting = plus("Piloting");
const lucky = plus("Lucky");
const stopped = plus("target stopped");
const damageControl = plus("crew's damage control");
const gun = fact("gun", aPart("guns"), "The gun that is firing.");
const division = fact("division", Division, "The division that it is for, or all.");

export const rolls = {
  captainRoll: { who: "ship", about: "Table 1, for self's captain." },
  skillRoll: {
    who: "ship",
    about: "Table 2, for one of the skills of self's captain.",
    inputs: [givenSides(), fact("good", yesNo(), "Whether the skill gains a level, rather than loses one.")],
  },
  crewRoll: {
    who: "ship",
    about: "Table 3, for self's crew.",
    inputs: { leadership: plus("Leadership"), lucky, division },
  },
  skillRiseRoll: {
    who: "ship",
    about: "Between battles, self's captain tries to raise a skill.",
    inputs: [fact("skill", Skill, "The skill.")],
  },
  crewRiseRoll: { who: "ship", about: "Between battles, self's crew tries to rise a level.", inputs: [division] },

  groundingRoll: {
    who: "ship",
    about: "Self crosses a shoal, or tries to get off one.",
    inputs: { piloting, lucky, refloating: fact("refloating", yesNo(), "Whether self is already aground.") },
  },
  ramRoll: {
    who: "pair",
    about: "Self tries to ram target.",
    inputs: { piloting, lucky, stopped, endOn: plus("end on") },
  },
  lockRoll: {
    who: "pair",
    about: "Self tries to get clear of target.",
    inputs: { piloting, lucky, ramming: fact("ramming", yesNo(), "Whether self has only just rammed target.") },
  },
  torpedoRoll: { who: "pair", about: "Self attacks target with a spar torpedo.", inputs: { piloting, lucky, stopped } },
  blastRoll: { who: "pair", dice: "6d10", about: "The hull that self's torpedo takes from target." },
  grappleRoll: { who: "pair", about: "Self tries to grapple target.", inputs: { piloting, lucky, stopped } },
  boardingRoll: {
    who: "pair",
    about: "Self's boarders fight a round aboard target.",
    inputs: {
      odds: plus("odds"),
      closedUp: plus("closed up"),
      boarding: plus("Boarding"),
      lucky,
      defendersBoarding: plus("defender's Boarding"),
      defendersLucky: plus("defender's Lucky"),
    },
  },

  hitRoll: {
    who: "pair",
    about: "One of self's guns fires at target.",
    inputs: [
      plus("crew's gunnery"),
      plus("Gunnery"),
      lucky,
      stopped,
      plus("profile"),
      gun,
      fact("directed", yesNo(), "Whether the captain directs this gun."),
    ],
  },
  penetrationRoll: {
    who: "pair",
    about: "Self's hit tries target's armour.",
    inputs: {
      size: plus("size"),
      rifle: plus("rifle"),
      range: plus("for range"),
      shell: plus("shell"),
      gun,
      ammunition: fact("ammunition", Ammunition, "What was fired."),
    },
  },
  criticalRoll: { who: "pair", about: "What else self's penetrating hit does to target.", inputs: [gun] },
  lostGunRoll: { who: "ship", about: "Which of self's working guns is disabled.", inputs: [givenSides()] },

  moraleRoll: {
    who: "ship",
    about: "Self's morale check.",
    inputs: {
      condition: plus("for its condition"),
      crew: plus("crew's morale"),
      leadership: plus("Leadership"),
      lucky,
      fleetTactics: plus("Fleet Tactics"),
    },
  },
  fireRoll: { who: "ship", about: "The fire check for one of self's fires.", inputs: [damageControl] },
  repairRoll: {
    who: "ship",
    about: "Self tries a repair.",
    inputs: {
      crew: damageControl,
      engineering: plus("Engineering"),
      lucky,
      repair: fact("repair", System, "What is being mended."),
      directed: fact("directed", yesNo(), "Whether the captain directs this repair."),
    },
  },
} as const satisfies VocabularySpec["rolls"];
