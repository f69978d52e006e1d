import type { VocabularySpec } from "../../../ruleset.ts";
import { integer, table } from "../../../ruleset.ts";
import { BarrageCounts, GaugeOnZero, HitLocation, Level, Location, Range } from "../words.ts";

export const amount = integer({ min: 0, max: 1000 });
export const modifier = integer({ min: -1000, max: 1000 });

export const parameters = {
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
} as const satisfies VocabularySpec["rules"];
