import type * as Engine from "../../ruleset.ts";
import {
  aShip,
  byWord,
  defineVocabulary,
  fact,
  given,
  givenSides,
  integer,
  list,
  optional,
  plus,
  record,
  table,
  yesNo,
} from "../../ruleset.ts";
import { Heading } from "../geometry/compass.ts";
import {
  Aim,
  Burn,
  Critical,
  Gauge,
  GunClass,
  Helm,
  PointOfSail,
  Quality,
  Rate,
  Repair,
  Result,
  Rig,
  Track,
  WrittenRig,
} from "./words.ts";

const amount = integer({ min: 0, max: 1000 });
const positive = integer({ min: 1, max: 1000 });
const modifier = integer({ min: -1000, max: 1000 });
const point = list(modifier, { min: 2, max: 2 });
const inReach = optional(modifier);
const byBand = record({ pointBlank: inReach, short: inReach, medium: inReach, long: inReach });
const quality = plus("quality");

const spec = {
  id: "line-of-battle",
  title: "Line of Battle",
  about: "Sailing warships on open water, moved by cards. Our stand-in game for the house rules of Fire As She Bears!",
  maxTurns: 60,
  onEscape: "loss",
  usualDice: "d6",
  tracks: Track,

  rules: {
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
    rakeBonus: {
      type: modifier,
      default: 2,
      about: "What a shot adds from less than 45° off the target's bow or stern.",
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
  },

  ship: {
    fields: {
      rate: { type: Rate, default: 5, writable: true, about: "Its size, from 1, the largest, to 7 or unrated." },
      broadside: { type: amount, default: 6, weigh: true, about: "Its broadside rating. At 0 it can't fire." },
      hull: { type: positive, default: 6, weigh: true, about: "At 0 it strikes, or sinks if fire did it." },
      rigging: {
        type: amount,
        default: 6,
        weigh: true,
        about: "Its speed falls with the share lost. At 0 it is dismasted.",
      },
      crew: { type: amount, default: 8, weigh: true, about: "For boarding." },
      quality: {
        type: Quality,
        default: "average",
        weigh: true,
        writable: true,
        about: "Added to its fire, tacks, repairs, boarding and strike tests.",
      },
      gunClass: { type: GunClass, default: "B", writable: true, about: "Its row of rangeModifiers." },
      rig: {
        type: WrittenRig,
        default: "byRate",
        about: "Its row of speeds. By rate, 1 to 4 are shipOfTheLine, 5 and 6 frigate, and unrated foreAndAft.",
      },
      at: { type: optional(point), about: "Where it starts, as [x, y] in inches. By default, in its side's line." },
      heading: { type: optional(Heading), about: "Its heading at the start. By default, that of its side's line." },
    },
    state: {
      x: { type: integer(), hidden: true, about: "Its position eastward, in hundredths of an inch." },
      y: { type: integer(), hidden: true, about: "Its position southward, in hundredths of an inch." },
      course: { type: Heading, hidden: true, about: "Its heading now." },
      helm: { type: Helm, about: "Its latest helm order." },
      tacking: { type: yesNo(), about: "Whether it has declared a tack in this action phase." },
      wheelShot: { type: yesNo(), writable: true, about: "Whether its wheel is shot away, so that it can't turn." },
      fires: { type: integer({ min: 0, max: 100 }), writable: true, about: "The fires burning aboard." },
      grappled: { type: optional(aShip()), about: "The ship to which it is grappled." },
      shots: { type: integer(), about: "Its earlier shots, hit or miss." },
      silenced: { type: yesNo(), about: "Whether canFire said no when a broadside last bore." },
      spentArc: { type: integer(), hidden: true, about: "The broadside that it has used in this action phase." },
    },
  },
  side: {
    state: {
      hadGauge: { type: yesNo(), about: "Whether the side started to windward." },
      broadsides: { type: integer(), about: "The shots that the side has fired." },
      rakes: { type: integer(), about: "Its shots that raked." },
      criticals: { type: integer(), about: "The critical hits that it has scored." },
      tacks: { type: integer(), about: "The tacks that it has declared." },
      missedStays: { type: integer(), about: "Its tacks that failed." },
    },
  },
  battle: {
    state: {
      wind: { type: Heading, writable: true, about: "Where the wind blows from now." },
      result: { type: Result, about: "What fireTable gave for the latest shot." },
      shotModifier: { type: integer(), hidden: true, about: "All that is added to the dice of the shot in hand." },
    },
  },

  rolls: {
    gaugeRoll: {
      who: "battle",
      dice: "d2",
      about: "For the weather gauge, when it is random. 1 gives it to the first side.",
    },
    cardRoll: {
      who: "battle",
      about: "Draws one of the cards left. The first side's cards have the low numbers.",
      inputs: [givenSides()],
    },
    tackRoll: { who: "ship", about: "Self tries to cross the wind.", inputs: [quality] },
    fireRoll: {
      who: "pair",
      dice: "2d6",
      remembered: true,
      about: "Self fires at target.",
      inputs: [plus("fire score")],
    },
    criticalRoll: { who: "pair", dice: "d6", about: "What self's critical hit does to target." },
    strikeRoll: { who: "ship", about: "Self tests whether it strikes. Low is bad.", inputs: [quality] },
    repairRoll: {
      who: "ship",
      about: "Self's crew tries a repair.",
      inputs: [quality, fact("repair", Repair, "What is being repaired.")],
    },
    burnRoll: { who: "ship", dice: "2d6", about: "What one fire aboard self does. Low is bad." },
    grappleRoll: { who: "pair", about: "Self tries to grapple target.", inputs: [quality] },
    cutRoll: { who: "pair", about: "Self tries to cut free of target.", inputs: [quality] },
    boardRoll: {
      who: "pair",
      about: "Self's half of a round of boarding.",
      inputs: [
        plus("crew"),
        quality,
        plus("for defending"),
        fact("defending", yesNo(), "Whether the fight is on self's deck."),
      ],
    },
  },

  values: {
    moveDistance: {
      who: "ship",
      type: amount,
      about: "The most inches that self may sail in this action phase, once it has turned.",
      inputs: [plus("speed"), plus("for lost rigging"), fact("pointOfSail", PointOfSail, "How it lies to the wind.")],
    },
    canFire: {
      who: "pair",
      type: yesNo(),
      about: "Whether self can fire at target, which is in its arc and reach. By the rules, not at broadside 0.",
      inputs: [given(yesNo())],
    },
    rakeBonus: {
      who: "pair",
      type: modifier,
      about: "What self adds for raking target. Only a rake asks.",
      inputs: [plus("rake")],
    },
    fireScore: {
      who: "pair",
      type: integer({ min: -10_000, max: 10_000 }),
      about: "What self adds to 2d6 when it fires at target.",
      inputs: [plus("broadside"), plus("range"), quality, plus("first broadside"), plus("rake")],
    },
    halved: {
      who: "pair",
      type: yesNo(),
      roll: "fireRoll",
      about: "Whether self's hit on target does half damage.",
      inputs: [given(yesNo())],
    },
    rHits: {
      who: "pair",
      type: amount,
      roll: "fireRoll",
      about: "The count of r in self's hit on target, before any halving.",
      inputs: [plus("result"), fact("aim", Aim, "What self aimed at.")],
    },
    hullHits: {
      who: "pair",
      type: amount,
      roll: "fireRoll",
      about: "The Hull in self's hit on target, before any halving.",
      inputs: [plus("result"), fact("aim", Aim, "What self aimed at.")],
    },
    isCritical: {
      who: "pair",
      type: yesNo(),
      roll: "fireRoll",
      about: "Whether self's shot, hit or miss, is a critical on target. By the rules, a double 6 that hits.",
      inputs: [given(yesNo())],
    },
    critical: {
      who: "pair",
      type: Critical,
      roll: "criticalRoll",
      about: "What self's critical hit does to target.",
      inputs: [given(Critical)],
    },
    mustTest: {
      who: "ship",
      type: yesNo(),
      about: "Whether self must make a strike roll in this command phase.",
      inputs: [given(yesNo())],
    },
    burn: {
      who: "ship",
      type: Burn,
      roll: "burnRoll",
      about: "What one fire aboard self does.",
      inputs: [given(Burn)],
    },
    boardingLoss: {
      who: "pair",
      type: amount,
      about: "The crew that self takes from target by winning a round of boarding.",
      inputs: [plus("boarding table"), fact("margin", integer(), "How far self won.")],
    },
  },

  events: {
    commandPhase: { who: "ship", about: "Self's command phase starts, before its repair, fires and strike test." },
    actionPhase: { who: "ship", about: "Self is about to move, fire and board." },
    tacked: {
      who: "ship",
      roll: "tackRoll",
      about: "Self has tried to tack.",
      inputs: [fact("succeeded", yesNo(), "Whether it came through the wind.")],
    },
    attacked: {
      who: "pair",
      roll: "fireRoll",
      about: "Self has fired at target, hit or miss. No damage is applied yet.",
      inputs: [fact("aim", Aim, "What self aimed at.")],
    },
    criticalHit: {
      who: "pair",
      roll: "criticalRoll",
      about: "Self's critical hit has been applied to target.",
      inputs: [fact("critical", Critical, "What it did.")],
    },
    hit: {
      who: "pair",
      roll: "fireRoll",
      about: "Self's hit and any critical have been applied, and target is still fighting.",
      inputs: [
        fact("damage", integer(), "The broadside, rigging and Hull really lost, without any critical. It may be 0."),
        fact("aim", Aim, "What self aimed at."),
      ],
    },
    boarded: { who: "pair", about: "Self has grappled target. The first round of boarding is still to come." },
  },

  decisions: {
    target: {
      kind: "pick",
      among: "ships",
      who: "ship",
      quiet: true,
      about: "The enemy that self steers by, and then, of those that a broadside can reach, the one that it fires at.",
      inputs: [fact("firing", yesNo(), "Whether the pick is for a shot.")],
    },
    helm: {
      kind: "option",
      options: Helm,
      who: "pair",
      fallback: "engage",
      about: "How self sails in this action phase.",
    },
    standOff: {
      kind: "amount",
      who: "pair",
      min: 0,
      max: 1000,
      fallback: 3,
      quiet: true,
      about: "The inches from target at which self wants to fight. self.helm is the order that asks.",
    },
    fire: {
      kind: "yesNo",
      who: "pair",
      fallback: true,
      quiet: true,
      about: "Whether self fires a broadside that bears on target.",
    },
    aim: { kind: "option", options: Aim, who: "pair", fallback: "hull", quiet: true, about: "What self fires at." },
    board: {
      kind: "yesNo",
      who: "pair",
      fallback: false,
      about:
        "Whether self grapples and boards target, which it touches. A grappled ship that says no tries to cut free.",
    },
    mend: {
      kind: "option",
      options: Repair,
      who: "ship",
      fallback: "none",
      quiet: true,
      about: "What self repairs in its command phase.",
    },
    strike: {
      kind: "yesNo",
      who: "ship",
      fallback: false,
      quiet: true,
      about: "Whether self surrenders of its own accord, in its command phase.",
    },
  },
} as const satisfies Engine.VocabularySpec;

export type Spec = typeof spec;
export type Ship = Engine.Ship<Spec>;
export type Side = Engine.Side<Spec>;

export const vocabulary: Engine.Vocabulary<Spec> = defineVocabulary(spec);
