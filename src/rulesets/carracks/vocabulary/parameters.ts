import { byWord, dice, either, integer, list, record, type Shape, table, yesNo } from "../../../ruleset.ts";
import { Feature, HitOn, Layout, LONGEST_SIDE, MOST_BOUGHT, MOST_STEPS, Risk, Wind } from "../words.ts";

export const amount: Shape<number> = integer({ min: 0, max: 1000 });
export const modifier: Shape<number> = integer({ min: -1000, max: 1000 });
export const speed: Shape<number> = integer({ min: 0, max: MOST_STEPS });
export const square: Shape<readonly number[]> = list(integer({ min: 1, max: LONGEST_SIDE }), { min: 2, max: 2 });
const bought = integer({ min: 0, max: MOST_BOUGHT });

export const parameters = {
  grid: {
    type: square,
    default: [10, 6],
    about: "The table's squares from west to east, and from north to south.",
  },
  wind: { type: Wind, default: "random", about: "Where the wind blows from." },
  layout: { type: Layout, default: "lengthwise", about: "The edges on which ships with no square of their own start." },
  terrain: {
    type: either({
      count: integer({ min: 0, max: LONGEST_SIDE * LONGEST_SIDE }),
      dice: dice(),
      pieces: list(record({ kind: Feature, at: square })),
    }),
    default: "2d6",
    about: "How many pieces of terrain to roll, as a number or dice, or a list of pieces, each with its kind and at.",
  },
  terrainTable: {
    type: table(Feature),
    default: { "..1": "mist", 2: "current", 3: "eddy", 4: "rock", 5: "sandBar", "6..": "shoal" },
    about: "The kind of a piece of terrain, by its roll.",
  },
  mistSpeed: { type: integer({ min: 1, max: MOST_STEPS }), default: 1, about: "The squares of a move in mist." },
  rockOn: { type: amount, default: 1, about: "A ship strikes a rock on this roll or less." },
  sandBarOn: { type: amount, default: 2, about: "A ship sticks on a sand bar on this roll or less." },
  shoalOn: { type: amount, default: 4, about: "A ship grounds on a shoal on this roll or less." },
  tideTurns: { type: amount, default: 0, about: "The turns for which a sand bar holds a ship. 0 is the whole battle." },

  commandPerShip: { type: amount, default: 1, about: "The CP that a side gets each turn for each fighting ship." },
  moveCost: { type: amount, default: 1, about: "The CP that a move costs." },
  attackCost: { type: amount, default: 1, about: "The CP that an attack costs." },
  cutFreeCost: { type: amount, default: 2, about: "The CP that cutting free costs." },
  prizeCrewCost: { type: amount, default: 1, about: "The CP that a prize crew costs." },

  sailSpeed: { type: speed, default: 2, about: "The squares of a move under sail." },
  sweepSpeed: { type: speed, default: 1, about: "The squares of a move under sweeps, in any direction." },
  galleySpeed: { type: speed, default: 1, about: "The squares of a galley's move in any direction." },
  galleyDownwindSpeed: { type: speed, default: 2, about: "The squares of a galley's move away from the wind." },
  hazards: {
    type: byWord(Feature, amount),
    default: { mist: 4, current: 6, eddy: 3, rock: 15, sandBar: 40, shoal: 120 },
    about: "How far a helmsman will go to avoid each kind of terrain, in tenths of a square.",
  },
  collisionHazard: { type: amount, default: 200, about: "The same, for a square that holds a ship." },
  lookout: {
    type: yesNo(),
    default: false,
    about: "Whether close, flank, standOff and withdraw allow for currents and drifting hulks, as the other moves do.",
  },

  bowRange: { type: amount, default: 2, about: "The farthest that archers shoot, in squares." },
  crewUnderCover: {
    type: amount,
    default: 0,
    about: "Arrows can't take Crew below this, so the rest must be beaten by boarding. A fixed ship has no cover.",
  },
  hitOn: { type: HitOn, default: "enemy", about: "Whose Protection a melee die must reach." },
  contactBonus: { type: modifier, default: 1, about: "The melee dice for having moved into contact." },
  maxExtraDice: { type: bought, default: 3, about: "The most dice that a ship may buy for one melee." },
  supportBonus: { type: modifier, default: 1, about: "The melee dice for each supporting ship." },
  maxSupport: { type: amount, default: 3, about: "The most supporting ships that count." },
  menAtArmsBonus: { type: modifier, default: 2, about: "The melee dice for having any men at arms." },
  flankBonus: { type: modifier, default: 2, about: "The melee dice for being on the enemy's flank or rear." },
  flankedPenalty: { type: modifier, default: 2, about: "The melee dice lost with the enemy on the flank or rear." },
  minDice: { type: amount, default: 1, about: "The fewest dice that a ship rolls in a melee." },
  maxReserve: { type: bought, default: 3, about: "The most hits that a ship may cancel in a turn." },

  riskFromRear: { type: yesNo(), default: true, about: "Whether contact from astern is a risk, as on the flank." },
  riskTable: {
    type: table(Risk),
    default: { "..3": "sound", "4..5": "holed", "6..": "sinks" },
    about: "What a roll for risk to the ship does.",
  },
  fleeAtCrew: { type: amount, default: 1, about: "A ship flees at this Crew or less. 0 is never." },
  morale: { type: modifier, default: 8, about: "A morale test passes on this roll or less." },
} as const;
