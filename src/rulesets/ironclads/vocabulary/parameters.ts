import type { VocabularySpec } from "../../../ruleset.ts";
import { byWord, integer, list, record, table, yesNo } from "../../../ruleset.ts";
import { Heading } from "../../geometry/compass.ts";
import { Bore, CaptainKind, CrewMethod, Critical, Quality, Skill } from "../words.ts";

export const MOST_SHOALS = 100;

const amount = integer({ min: 0, max: 1000 });
const modifier = integer({ min: -1000, max: 1000 });
const extent = integer({ min: 1, max: 1000 });
const percent = integer({ min: 0, max: 100 });
const skills = integer({ min: 0, max: 10 });

/** I4 to I9: the source's numbers. */
const officers = {
  officers: { type: yesNo(), default: true, about: "Whether captains, crew quality and experience count at all." },
  captainTable: {
    type: table(CaptainKind),
    default: { "..1": "idiot", 2: "bad", "3..6": "average", 7: "middling", "8..9": "exceptional", "10..": "superior" },
    about: "Table 1: the kind of captain.",
  },
  skillRolls: {
    type: byWord(CaptainKind, record({ good: skills, bad: skills })),
    default: {
      idiot: { good: 0, bad: 2 },
      bad: { good: 0, bad: 1 },
      average: { good: 0, bad: 0 },
      middling: { good: 1, bad: 1 },
      exceptional: { good: 1, bad: 0 },
      superior: { good: 2, bad: 0 },
    },
    about: "How often each kind of captain rolls on Table 2 for +1, and then for −1.",
  },
  skillDie: { type: extent, default: 10, about: "The sides of the die for Table 2. The source's heading says 6." },
  skillTable: {
    type: table(Skill),
    default: {
      "..1": "leadership",
      2: "piloting",
      3: "lucky",
      4: "gunnery",
      5: "engineering",
      6: "boarding",
      7: "fleetTactics",
      8: "piloting",
      9: "gunnery",
      "10..": "political",
    },
    about: "Table 2: the skill.",
  },
  fleetTacticsBonus: { type: modifier, default: 1, about: "The most that Fleet Tactics moves a morale check." },
  crewMethod: { type: CrewMethod, default: "single", about: "One roll for a whole crew, or one for each division." },
  crewTable: {
    type: table(Quality),
    default: { "..1": "poor", "2..7": "average", "8..11": "crack", "12..": "elite" },
    about: "Table 3: the crew's quality.",
  },
  experience: { type: yesNo(), default: true, about: "Whether skills and crews change between a series' battles." },
  successesPerRoll: { type: extent, default: 10, about: "The successes that earn a roll to raise a skill." },
  skillRiseTarget: { type: modifier, default: 7, about: "The roll that raises a skill." },
  skillLimit: { type: skills, default: 2, about: "The level beyond which experience raises no skill." },
  crewRiseTarget: { type: modifier, default: 9, about: "The roll that raises a crew's quality." },
  newCrewAbove: {
    type: percent,
    default: 25,
    about: "A ship that loses a greater percentage of hull rolls a new crew.",
  },
} as const;

// From here on, every number is ours.
const waters = {
  seaWidth: { type: extent, default: 48, about: "The table from west to east, in inches. An inch is 100 yards." },
  seaHeight: { type: extent, default: 48, about: "The table from north to south." },
  river: {
    type: yesNo(),
    default: false,
    about: "Whether the north and south edges are banks, which no ship crosses.",
  },
  current: { type: integer({ min: 0, max: 20 }), default: 0, about: "The inches that a free ship drifts in a turn." },
  currentToward: { type: Heading, default: "E", about: "Where the current sets." },
  shoals: {
    type: list(record({ x: amount, y: amount, width: extent, height: extent, depth: amount }), { max: MOST_SHOALS }),
    default: [] as never[],
    about: "Shallow rectangles: the north-west corner and size in inches, and the depth in feet.",
  },
  startRange: { type: amount, default: 20, about: "The inches between fleets that deploy by themselves." },
  spacing: { type: extent, default: 3, about: "The inches between ships that deploy by themselves." },
  seaRoom: {
    type: integer({ min: 0, max: 10 }),
    default: 0,
    about: "A ship that would end its move nearer than this to another, in inches, stops short.",
  },
  groundingTarget: { type: modifier, default: 7, about: "The roll that takes a ship safely over a shoal for a turn." },
  refloatTarget: { type: modifier, default: 8, about: "The roll that gets a ship off the ground." },
} as const;

const contact = {
  contactRange: {
    type: extent,
    default: 2,
    about: "The inches within which a ship grapples, or uses a ram or torpedo on a ship in its bow arc.",
  },
  stoppedContactBonus: { type: modifier, default: 3, about: "Added to ram, torpedo or grapple a ship with no way on." },
  ramTarget: { type: modifier, default: 7, about: "The roll that rams." },
  endOnModifier: { type: modifier, default: -2, about: "Added to ram a ship's bow or stern." },
  ramDamage: { type: modifier, default: 4, about: "The hull that a ram takes, before speed and armour." },
  ramSpeedDamage: { type: modifier, default: 2, about: "What each knot of the rammer's speed adds to that." },
  ramLeaks: { type: amount, default: 1, about: "The leaks that a ram opens, if it does damage." },
  lockTarget: { type: modifier, default: 5, about: "The roll that backs clear after a ram, or parts locked ships." },
  torpedoTarget: { type: modifier, default: 8, about: "The roll that explodes a spar torpedo under the target." },
  torpedoLeaks: { type: amount, default: 2, about: "The leaks that a torpedo opens." },
  grappleTarget: { type: modifier, default: 7, about: "The roll that grapples." },
  boardingOdds: {
    type: table(modifier),
    default: { "..33": -3, "34..50": -2, "51..79": -1, "80..125": 0, "126..199": 1, "200..299": 2, "300..": 3 },
    about: "What boarders add, by their ship's crew as a percentage of the defender's.",
  },
  ironcladArmour: { type: amount, default: 4, about: "The armour from which a ship is closed up against boarders." },
  closedUpModifier: { type: modifier, default: -4, about: "Added to board such a ship." },
  boardingTarget: { type: modifier, default: 6, about: "The roll at which the boarders win a round." },
  captureTarget: { type: modifier, default: 10, about: "The roll at which they take the ship." },
  boardingLosses: { type: percent, default: 10, about: "The men that a round's loser loses, per 100 of the winner's." },
} as const;

const gunnery = {
  gunRange: {
    type: byWord(Bore, amount),
    default: { smoothbore: 16, rifle: 22 },
    about: "The inches that each kind of gun reaches.",
  },
  visibility: { type: amount, default: 100, about: "The inches beyond which no gun fires, for night or fog." },
  masking: {
    type: yesNo(),
    default: false,
    about: "Whether a ship or a hulk within half an inch of the line of fire stops a gun from firing.",
  },
  hitNumbers: {
    type: byWord(Bore, table(modifier)),
    default: {
      smoothbore: { "..3": 4, "4..7": 6, "8..11": 8, "12..": 10 },
      rifle: { "..3": 4, "4..7": 6, "8..11": 7, "12..16": 9, "17..": 10 },
    },
    about: "The roll that hits, by the kind of gun and the range.",
  },
  stoppedGunneryBonus: { type: modifier, default: 1, about: "Added to hit a ship with no way on." },
  penetrationTarget: { type: modifier, default: 9, about: "The roll that penetrates, before armour is added to it." },
  rifleBonus: { type: modifier, default: 2, about: "What a rifle adds to penetrate." },
  penetrationByRange: {
    type: table(modifier),
    default: { "..3": 1, "4..7": 0, "8..11": -1, "12..": -2 },
    about: "What the range adds to penetrate.",
  },
  shellPenetration: { type: modifier, default: -3, about: "What a shell adds to penetrate." },
  gunDamage: {
    type: table(amount),
    default: { "..7": 1, "8..10": 2, "11..12": 3, "13..": 5 },
    about: "The hull that a penetrating hit takes, by the gun's size.",
  },
  shellDamage: { type: modifier, default: 1, about: "What a shell adds to that." },
  casualties: { type: amount, default: 2, about: "The men lost for each point of hull that a gun takes." },
  criticalTable: {
    type: table(Critical),
    default: { "..4": "none", "5..6": "gun", 7: "steering", 8: "engine", 9: "leak", "10..": "fire" },
    about: "What else a penetrating hit does.",
  },
  engineDamage: { type: amount, default: 2, about: "The knots that an engine hit takes, and that a repair restores." },
} as const;

const aftermath = {
  moraleTarget: { type: modifier, default: 4, about: "The roll that passes a morale check." },
  moraleByCondition: {
    type: table(modifier),
    default: { "..25": -2, "26..50": 0, "51..75": 2, "76..": 4 },
    about: "What a morale check adds, by the percentage left of hull or crew, whichever is less.",
  },
  fireTarget: { type: modifier, default: 5, about: "The fire check that puts a fire out." },
  fireSpreadsAt: { type: modifier, default: 1, about: "A failed fire check this low or lower starts another fire." },
  fireDamage: { type: amount, default: 1, about: "The hull that a fire burns when its check fails." },
  leakDamage: { type: amount, default: 1, about: "The hull that each leak costs after a turn's repairs." },
  repairTargets: {
    type: record({ leak: modifier, engine: modifier, steering: modifier, gun: modifier }),
    default: { leak: 6, engine: 8, steering: 6, gun: 8 },
    about: "The roll that makes each kind of repair.",
  },
} as const;

export const parameters = {
  ...officers,
  ...waters,
  ...contact,
  ...gunnery,
  ...aftermath,
} as const satisfies VocabularySpec["rules"];
