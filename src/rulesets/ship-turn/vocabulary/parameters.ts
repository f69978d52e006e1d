import { integer, type Shape, type VocabularySpec } from "../../../ruleset.ts";
import { EvadeCovers, Relation } from "../words.ts";

export const MOST = 100_000;
export const amount: Shape<number> = integer({ min: 0, max: MOST });
export const positive: Shape<number> = integer({ min: 1, max: MOST });
export const modifier: Shape<number> = integer({ min: -1000, max: 1000 });

export const parameters = {
  startRelation: { type: Relation, default: "apart", about: "The relation between enemies when the battle starts." },
  rounds: { type: integer({ min: 0, max: 1000 }), default: 6, about: "The rounds of individual combat in a turn." },
  readyHands: { type: amount, default: 2, about: "The people that the ready duty takes." },
  engagedFeet: { type: amount, default: 300, about: "The range for small arms between engaged ships." },
  alongsideFeet: { type: amount, default: 30, about: "The range for small arms between ships alongside." },
  crossTarget: { type: modifier, default: 11, about: "What a jump between ships must roll." },
  overboardMargin: { type: amount, default: 5, about: "A jump that misses by more than this ends in the water." },
  bailRate: { type: amount, default: 1, about: "The water that one bailer removes in a turn." },
  hullRepair: { type: positive, default: 6, about: "The hull damage that one carpenter mends in a turn." },
  sailRepair: { type: positive, default: 6, about: "The sail points that one person mends in a turn." },
  helmRepairTurns: { type: positive, default: 10, about: "The turns that a carpenter needs to mend a helm." },
  douseTarget: { type: modifier, default: 4, about: "What a firefighter must roll to put out a fire." },
  spreadTarget: { type: modifier, default: 6, about: "The roll on which a fire starts another." },
  stationaryBonus: { type: modifier, default: 4, about: "What a gun adds at a stopped, moored or disabled ship." },
  alongsideBonus: { type: modifier, default: 8, about: "What a gun adds at a ship alongside." },
  personPenalty: { type: modifier, default: 8, about: "What a moored gun takes off for aiming at a person." },
  evadeCovers: {
    type: EvadeCovers,
    default: "target",
    about: "Whether evade works against one enemy, as in the source, or all of them.",
  },
  morale: { type: modifier, default: 8, about: "A morale roll above this strikes. 12 or more is never." },
  moraleLosses: {
    type: integer({ min: 0, max: 100 }),
    default: 50,
    about: "The percentage of a crew that must be down before morale is tested.",
  },
  moraleOdds: {
    type: integer({ min: 0, max: 1000 }),
    default: 0,
    about:
      "Morale is tested only if the enemies aboard or in range number this percentage of the crew left. 0 is always.",
  },
} as const satisfies VocabularySpec["rules"];
