import type { VocabularySpec } from "../../../ruleset.ts";
import { aPart, fact, given, integer, plus, yesNo } from "../../../ruleset.ts";
import { Ammunition, Critical, Nerve, System, Weapon } from "../words.ts";
import { MOST_POINTS, MOST_SPEED } from "./ship.ts";

const loss = integer({ min: 0, max: MOST_POINTS });
const gun = fact("gun", aPart("guns"), "The gun that fired.");
const ammunition = fact("ammunition", Ammunition, "What was fired.");
const hullLost = fact("damage", integer(), "The hull really lost.");

export const values = {
  topSpeed: {
    who: "ship",
    type: integer({ min: 0, max: MOST_SPEED }),
    pure: true,
    about: "The knots that self can make, when it is free to move.",
    inputs: [plus("speed")],
  },
  hitNumber: {
    who: "pair",
    type: integer(),
    roll: "hitRoll",
    about: "What self's roll must reach to hit target.",
    inputs: [plus("by range"), gun],
  },
  penetrationNumber: {
    who: "pair",
    type: integer(),
    roll: "penetrationRoll",
    about: "What self's roll must reach to penetrate target.",
    inputs: { base: plus("base"), armour: plus("armour"), gun, ammunition },
  },
  damage: {
    who: "pair",
    type: loss,
    roll: "penetrationRoll",
    about: "The hull that self's penetrating hit takes from target.",
    inputs: { size: plus("by size"), shell: plus("shell"), gun, ammunition },
  },
  casualties: {
    who: "pair",
    type: loss,
    roll: "penetrationRoll",
    about: "The men that self's penetrating hit takes from target.",
    inputs: [plus("casualties"), gun, ammunition],
  },
  critical: {
    who: "pair",
    type: Critical,
    roll: "criticalRoll",
    about: "What else self's penetrating hit does to target.",
    inputs: [given(Critical), gun, ammunition],
  },
  ramDamage: {
    who: "pair",
    type: loss,
    about: "The hull that self's ram takes from target.",
    inputs: { ram: plus("ram"), speed: plus("for speed"), armour: plus("armour") },
  },
  boardingLosses: {
    who: "pair",
    type: loss,
    roll: "boardingRoll",
    about: "The men that self takes from target by winning a round of boarding, on either deck.",
    inputs: [plus("losses")],
  },
  nerveAfterCheck: {
    who: "ship",
    type: Nerve,
    roll: "moraleRoll",
    about: "Self's nerve after a morale check.",
    inputs: [given(Nerve), fact("passed", yesNo(), "Whether the check was passed.")],
  },
  fireDamage: {
    who: "ship",
    type: loss,
    roll: "fireRoll",
    about: "The hull that one of self's fires burns.",
    inputs: [plus("fire")],
  },
  leakDamage: { who: "ship", type: loss, about: "The hull that all self's leaks cost.", inputs: [plus("leaks")] },
} as const satisfies VocabularySpec["values"];

export const events = {
  attacked: {
    who: "pair",
    about: "Self has attacked target with one gun, a ram, a torpedo or boarders. No damage is applied yet.",
    inputs: [
      fact("weapon", Weapon, "What it attacked with."),
      fact("margin", integer(), "The roll less the number needed. Below 0 is a miss."),
    ],
  },
  hit: {
    who: "pair",
    roll: "hitRoll",
    about: "A hit by one of self's guns has been applied, and target is still fighting.",
    inputs: [hullLost, fact("penetrated", yesNo(), "Whether it got through the armour."), gun, ammunition],
  },
  rammed: { who: "pair", about: "Self has rammed target, which may have sunk.", inputs: [hullLost] },
  torpedoed: {
    who: "pair",
    about: "Self's torpedo has exploded under target, which may have sunk.",
    inputs: [hullLost],
  },
  grounded: { who: "ship", roll: "groundingRoll", about: "Self has run aground." },
  repaired: {
    who: "ship",
    roll: "repairRoll",
    about: "Self has made a repair.",
    inputs: [fact("repair", System, "What was mended.")],
  },
} as const satisfies VocabularySpec["events"];
