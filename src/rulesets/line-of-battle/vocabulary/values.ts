import type { VocabularySpec } from "../../../ruleset.ts";
import { fact, given, integer, plus, yesNo } from "../../../ruleset.ts";
import { Aim, Burn, Critical, PointOfSail } from "../words.ts";
import { amount, modifier } from "./parameters.ts";

const quality = plus("quality");

export const values = {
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
    inputs: {
      broadside: plus("broadside"),
      range: plus("range"),
      quality,
      firstBroadside: plus("first broadside"),
      rake: plus("rake"),
    },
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
} as const satisfies VocabularySpec["values"];

export const events = {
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
} as const satisfies VocabularySpec["events"];
