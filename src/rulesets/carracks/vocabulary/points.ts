// The places where house rules and policies take part: rolls, values, events and decisions.
import { fact, given, givenDice, givenSides, integer, plus, yesNo } from "../../../ruleset.ts";
import { MOST_BOUGHT, Move, Peril, Risk, Terrain } from "../words.ts";
import { amount, modifier, speed } from "./parameters.ts";

const melee = fact("melee", yesNo(), "Whether this is a melee, and not archery.");
const defending = fact("defending", yesNo(), "Whether target paid for the attack.");
const peril = fact("peril", Peril, "What put the ship at risk.");
const terrain = fact("terrain", Terrain, "The terrain in question.");

export const rolls = {
  windRoll: { who: "battle", about: "For a random wind: 1 is N, and so on clockwise.", inputs: [givenSides()] },
  terrainCountRoll: { who: "battle", about: "How many pieces of terrain there are.", inputs: [givenDice()] },
  terrainKindRoll: { who: "battle", about: "The kind of one piece of terrain." },
  terrainColumnRoll: { who: "battle", about: "The x of one piece of terrain.", inputs: [givenSides()] },
  terrainRowRoll: { who: "battle", about: "The y of one piece of terrain.", inputs: [givenSides()] },
  initiativeRoll: { who: "side", about: "The higher roll acts first in each step of the turn." },
  courseRoll: { who: "ship", about: "Picks one of self's equally good paths.", inputs: [givenSides()] },
  driftRoll: {
    who: "ship",
    about: "Picks one of the ways in which a current or an eddy could take self.",
    inputs: [givenSides()],
  },
  rockRoll: { who: "ship", about: "Self enters a square with a rock. Low is bad." },
  sandBarRoll: { who: "ship", about: "Self enters a sand bar. Low is bad." },
  shoalRoll: { who: "ship", about: "Self enters or leaves a shoal. Low is bad." },
  riskRoll: { who: "ship", about: "Self rolls on the risk table. High is bad.", inputs: [peril] },
  sinkingRoll: { who: "ship", about: "The turns after this one for which self, holed, stays afloat." },
  archeryRoll: { who: "pair", about: "One group of self's archers shoots at target." },
  meleeRoll: { who: "pair", about: "One of self's dice in a melee with target.", inputs: [defending] },
  moraleRoll: { who: "ship", dice: "2d6", about: "Self tests its morale. High is bad." },
  berthRoll: {
    who: "ship",
    about: "Picks one of the nearest free squares, when self arrives to find its own taken.",
    inputs: [givenSides()],
  },
} as const;

export const values = {
  commandPoints: {
    who: "side",
    type: integer({ min: 0, max: 1_000_000 }),
    about: "The CP that the side gets in this turn.",
    inputs: { forShips: plus("for its ships"), extra: plus("extra command") },
  },
  moveCost: { who: "ship", type: amount, pure: true, about: "The CP that self's move costs.", inputs: [plus("cost")] },
  attackCost: {
    who: "ship",
    type: amount,
    pure: true,
    about: "The CP that self's attack costs.",
    inputs: [plus("cost")],
  },
  cutFreeCost: {
    who: "ship",
    type: amount,
    pure: true,
    about: "The CP that it costs self to cut free.",
    inputs: [plus("cost")],
  },
  prizeCrewCost: {
    who: "pair",
    type: amount,
    pure: true,
    about: "The CP that it costs self to put a prize crew aboard target.",
    inputs: [plus("cost")],
  },
  windSpeed: {
    who: "ship",
    type: speed,
    pure: true,
    about: "The squares that self can move with the wind's help: under sail, or downwind for a galley.",
    inputs: [plus("speed")],
  },
  oarSpeed: {
    who: "ship",
    type: speed,
    pure: true,
    about: "The squares that self can row in any direction.",
    inputs: [plus("speed")],
  },
  grounds: {
    who: "ship",
    type: yesNo(),
    about: "Whether self, having rolled, strikes a rock, sticks on a sand bar or grounds on a shoal.",
    inputs: [given(yesNo()), terrain],
  },
  risk: {
    who: "ship",
    type: Risk,
    roll: "riskRoll",
    about: "What self's roll on the risk table does.",
    inputs: [given(Risk), peril],
  },
  bowRange: {
    who: "ship",
    type: amount,
    pure: true,
    about: "The farthest that self's archers shoot.",
    inputs: [plus("range")],
  },
  archeryDice: { who: "pair", type: amount, about: "The dice that self shoots at target.", inputs: [plus("archers")] },
  meleeDice: {
    who: "pair",
    type: integer({ min: -10_000, max: 10_000 }),
    about: "The dice that self rolls in a melee with target, before the floor of minDice.",
    inputs: {
      aggression: plus("Aggression"),
      contact: plus("for moving into contact"),
      bought: plus("bought"),
      support: plus("for support"),
      menAtArms: plus("for men at arms"),
      flanking: plus("for the enemy's flank or rear"),
      flanked: plus("for its own flank or rear"),
      defending,
    },
  },
  toHit: {
    who: "pair",
    type: modifier,
    about: "What each of self's dice must reach to hit target.",
    inputs: { protection: plus("Protection"), melee },
  },
  damage: {
    who: "pair",
    type: integer({ min: 0 }),
    about: "The Crew that self's hits take from target, before the floor of 0. It is read only if a hit stands.",
    inputs: { hits: plus("hits", "The dice that hit."), cancelled: plus("cancelled"), melee },
  },
  flees: {
    who: "ship",
    type: yesNo(),
    about: "Whether self is in flight. It is read when a turn starts, and when its Crew or its morale changes.",
    inputs: [given(yesNo())],
  },
  morale: {
    who: "ship",
    type: modifier,
    about: "What self's morale roll must not pass.",
    inputs: { morale: plus("morale"), fromReserve: plus("from the reserve") },
  },
} as const;

export const events = {
  moved: { who: "ship", about: "Self has finished a move, and is still fighting." },
  collided: { who: "ship", about: "Self has come to share a square. Its risk roll is still to come." },
  grounded: { who: "ship", about: "Self has struck a rock, or is stuck on a sand bar or a shoal.", inputs: [terrain] },
  holed: { who: "ship", about: "Self has begun to sink." },
  grappled: { who: "pair", about: "Self's attack has locked it to target. The melee is still to come." },
  attacked: {
    who: "pair",
    about: "Self has shot at target, or rolled its dice in a melee as attacker or defender. No damage is applied yet.",
    inputs: [fact("hits", integer(), "The dice that hit, before any is cancelled."), melee],
  },
  hit: {
    who: "pair",
    about: "Self's hits have been applied, and target is still fighting.",
    inputs: [fact("damage", integer(), "The Crew really lost."), melee],
  },
  freed: { who: "ship", about: "Self has cut free." },
  prizeTaken: { who: "pair", about: "Self's prize crew has taken target off the table." },
  fled: { who: "ship", about: "Self has begun to flee." },
} as const;

export const decisions = {
  order: {
    kind: "pick",
    among: "ships",
    who: "side",
    quiet: true,
    about: "Which ship, self, has the next call on the side's CP. It is asked in each step that spends them.",
  },
  target: {
    kind: "pick",
    among: "ships",
    who: "ship",
    about: "The enemy that self moves against; in the melee step, the adjacent enemy that it may attack.",
  },
  move: { kind: "option", options: Move, who: "pair", fallback: "hold", about: "How self moves against target." },
  shootAt: { kind: "pick", among: "ships", who: "ship", about: "The enemy in range that self's archers shoot at." },
  attack: { kind: "yesNo", who: "pair", fallback: false, about: "Whether self pays for a melee with target." },
  extraDice: {
    kind: "amount",
    who: "pair",
    min: 0,
    max: MOST_BOUGHT,
    fallback: 0,
    about: "The dice that self buys for its melee with target. It is cut to maxExtraDice and to the CP left.",
    inputs: [defending],
  },
  reserve: {
    kind: "amount",
    who: "pair",
    min: 0,
    max: MOST_BOUGHT,
    fallback: 0,
    about:
      "The CP that self sets aside to cancel target's hits. It is cut to what it may still cancel, and the CP left.",
    inputs: [defending],
  },
  prizeCrew: {
    kind: "yesNo",
    who: "pair",
    fallback: false,
    about: "Whether self pays toward a prize crew for target, an adjacent enemy that has surrendered.",
  },
  cutFree: { kind: "yesNo", who: "ship", fallback: false, about: "Whether self pays toward cutting its grapples." },
  steady: {
    kind: "amount",
    who: "ship",
    min: 0,
    max: MOST_BOUGHT,
    fallback: 0,
    about: "The unused reserve CP that self spends on its morale test.",
  },
  station: { kind: "pick", among: "ships", who: "ship", about: "The friend, target, on which self keeps station." },
} as const;
