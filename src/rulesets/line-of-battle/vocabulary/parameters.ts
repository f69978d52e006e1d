import type { VocabularySpec } from "../../../ruleset.ts";
import { byWord, integer, list, optional, record, table, yesNo } from "../../../ruleset.ts";
import { Heading } from "../../geometry/compass.ts";
import { Burn, Critical, Gauge, Rate, Result, Rig } from "../words.ts";

export const amount = integer({ min: 0, max: 1000 });
export const positive = integer({ min: 1, max: 1000 });
export const modifier = integer({ min: -1000, max: 1000 });
export const point = list(modifier, { min: 2, max: 2 });
const inReach = optional(modifier);
const byBand = record({ pointBlank: inReach, short: inReach, medium: inReach, long: inReach });

export const parameters = {
  wind: { type: Heading, default: "N", about: "Where the wind blows from when the battle starts." },
  sea: {
    type: record({ from: point, to: point }),
    default: { from: [-20, -20], to: [60, 60] },
    about: "The north-west and south-east corners of the sea, in inches.",
  },
  startRange: { type: positive, default: 20, about: "The inches between the two lines, for ships with no position." },
  weatherGauge: { type: Gauge, default: "random", about: "Which side's line is drawn up to windward." },
  lineSpacing: { type: positive, default: 2, about: "The inches between ships in a line ahead." },
  shipLength: { type: positive, default: 1, about: "The inches apart at which two ships touch." },
  cards: {
    type: integer({ min: 2, max: 20 }),
    default: 3,
    about: "Each side's cards: one command phase, then action phases.",
  },
  speeds: {
    type: byWord(Rig, record({ beating: amount, beam: amount, quarter: amount, running: amount })),
    default: {
      shipOfTheLine: { beating: 1, beam: 3, quarter: 4, running: 2 },
      frigate: { beating: 2, beam: 4, quarter: 5, running: 3 },
      foreAndAft: { beating: 3, beam: 5, quarter: 4, running: 2 },
    },
    about: "The inches that each rig sails in an action phase, with all its rigging.",
  },
  tackOn: { type: modifier, default: 3, about: "The tack roll that brings a ship through the wind." },
  drift: {
    type: amount,
    default: 1,
    about: "The inches that a ship in irons or dismasted drifts in an action phase.",
  },
  rangeBands: {
    type: record({ pointBlank: amount, short: amount, medium: amount, long: amount }),
    default: { pointBlank: 2, short: 6, medium: 12, long: 20 },
    about: "The greatest range of each band, in inches.",
  },
  rangeModifiers: {
    type: record({ A: byBand, B: byBand, C: byBand, D: byBand, E: byBand, F: optional(byBand) }),
    default: {
      A: { pointBlank: 3, short: 1, medium: -2, long: -4 },
      B: { pointBlank: 2, short: 0, medium: -1, long: -3 },
      C: { pointBlank: 2, short: 0, medium: -2, long: -5 },
      D: { pointBlank: 4, short: 2, medium: -4 },
      E: { pointBlank: 3, short: 0, medium: -4 },
    },
    about: "What each gun class adds in each band. A band left out is out of reach. With no row, F fires as E.",
  },
  ratingDivisor: {
    type: positive,
    default: 2,
    about: "What the broadside rating is divided by, rounding up, in fireScore.",
  },
  firstBroadside: { type: modifier, default: 1, about: "What a ship adds to its first shot of the battle." },
  rakeBonus: { type: modifier, default: 2, about: "What a rake adds." },
  rakeArc: {
    type: integer({ min: 0, max: 90 }),
    default: 45,
    about: "A shot rakes from less than this many degrees off the target's bow or stern.",
  },
  rakeRange: { type: optional(amount), about: "The most inches from which a shot rakes. By default, any." },
  masking: {
    type: yesNo(),
    default: false,
    about: "Whether a ship or a hulk within half a shipLength of the line of fire stops a shot from being taken.",
  },
  fireTable: {
    type: table(Result),
    default: { "..9": "miss", "10..11": "r", "12..13": "rr", "14..": "rrHull" },
    about: "The result of 2d6 plus fireScore.",
  },
  resultDamage: {
    type: byWord(Result, record({ r: amount, hull: amount })),
    default: { miss: { r: 0, hull: 0 }, r: { r: 1, hull: 0 }, rr: { r: 2, hull: 0 }, rrHull: { r: 2, hull: 1 } },
    about: "The count of r and the Hull that each result takes.",
  },
  crewPerHull: { type: amount, default: 1, about: "The crew lost with each point of Hull." },
  smallRate: { type: Rate, default: 5, about: "A ship of this rate or smaller does half damage to a large one." },
  largeRate: { type: Rate, default: 3, about: "A ship of this rate or larger takes half damage from a small one." },
  criticals: { type: yesNo(), default: true, about: "Whether there are critical hits, by any rule." },
  criticalTable: {
    type: table(Critical),
    default: { "..1": "captain", 2: "mast", 3: "wheel", 4: "fire", 5: "oneHull", "6..": "twoHull" },
    about: "What a critical hit does.",
  },
  captainLoss: { type: amount, default: 1, about: "The quality that a captain critical takes." },
  mastLoss: { type: amount, default: 2, about: "The rigging that a mast critical takes." },
  strikeOn: { type: modifier, default: 2, about: "A ship strikes on a strike roll of this or less." },
  strikeHull: {
    type: integer({ min: 0, max: 100 }),
    default: 50,
    about: "The percentage of its starting Hull at or below which a ship must test.",
  },
  repairOn: { type: modifier, default: 4, about: "The repair roll that succeeds." },
  repairShortfall: { type: amount, default: 1, about: "How far below its start repairs must leave the rigging." },
  burnTable: {
    type: table(Burn),
    default: { "..2": "explodes", "3..4": "spreads", "5..7": "burns", "8..10": "smoulders", "11..": "dies" },
    about: "What each fire does in its ship's command phase.",
  },
  burnDamage: { type: amount, default: 1, about: "The Hull that a fire takes when it burns or spreads." },
  grappleOn: { type: modifier, default: 4, about: "The grapple roll that makes fast to a touching ship." },
  cutOn: { type: modifier, default: 4, about: "The roll that cuts a grappled ship free." },
  crewDivisor: { type: positive, default: 2, about: "What the crew is divided by, rounding up, in a boarding roll." },
  defenderBonus: { type: modifier, default: 1, about: "What the boarded ship adds to its boarding roll." },
  boardingTable: {
    type: table(amount),
    default: { "1..2": 1, "3..": 2 },
    about: "The crew that the loser of a boarding round loses, by the margin.",
  },
  carriedBy: { type: positive, default: 4, about: "The margin by which boarders take a ship outright." },
} as const satisfies VocabularySpec["rules"];
