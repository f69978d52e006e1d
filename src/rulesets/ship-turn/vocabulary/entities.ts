import { aPart, aShip, dice, Fate, integer, optional, record, type VocabularySpec, yesNo } from "../../../ruleset.ts";
import { Condition, Duty, Manoeuvre, Mount, Relation, Role } from "../words.ts";
import { amount, modifier, positive } from "./parameters.ts";

const small = integer({ min: 0, max: 1000 });
const somebody = optional(aPart("crew"));

export const ship = {
  fields: {
    speed: { type: small, default: 6, weigh: true, writable: true, about: "Its speed with all its sail points." },
    ac: { type: modifier, default: 12, weigh: true, writable: true, about: "What a heavy gun must roll to hit it." },
    sailPoints: { type: amount, default: 20, weigh: true, about: "What is left of its sails. At 0 it is disabled." },
    masts: { type: integer({ min: 0, max: 100 }), default: 1, about: "Its standing masts. Each needs a rigger." },
    buoyancy: { type: positive, default: 30, weigh: true, writable: true, about: "The water at which it sinks." },
    deckHeight: { type: small, default: 1, weigh: true, writable: true, about: "Decides what guns can hit alongside." },
    smallBoat: { type: yesNo(), default: false, about: "Whether a hull hit also endangers someone aboard." },
    stopped: { type: yesNo(), default: false, writable: true, about: "Whether its sails are down, as at anchor." },
  },
  state: {
    hullDamage: { type: integer({ min: 0 }), about: "Its unrepaired hull damage." },
    water: { type: integer({ min: 0 }), writable: true, about: "The water in it, checked at the end of the turn." },
    fires: { type: small, writable: true, about: "The fires burning aboard." },
    helmBroken: { type: yesNo(), writable: true, about: "Whether it can only hold, stop and get under way." },
    helmWork: { type: amount, about: "The turns that a carpenter has spent on its broken helm." },
    gunsWorking: { type: amount, about: "Its guns that have not been knocked out." },
    shots: { type: integer(), about: "Its earlier shots with heavy guns, hit or miss." },
    down: { type: amount, about: "How many of its crew have fallen or gone overboard." },
    crewHp: { type: integer(), about: "The hit points of all its crew who are standing, wherever they are." },
    defenders: { type: amount, about: "How many of its crew stand on its own deck." },
    boarders: { type: amount, about: "How many enemies stand on its deck." },
    manoeuvre: { type: Manoeuvre, about: "The manoeuvre that it carried out at the end of the last turn." },
    forced: { type: yesNo(), about: "Whether it forced for this turn, and so fires no heavy gun." },
    nearest: { type: Relation, about: "Its relation to the nearest enemy." },

    freshDamage: { type: integer(), hidden: true, about: "The hull damage that it took in the turn of holedInTurn." },
    holedInTurn: { type: integer(), hidden: true, about: "The latest turn in which its hull was damaged." },
    downBefore: { type: amount, hidden: true, about: "How many were down when the last turn ended." },
    moorings: { type: amount, hidden: true, about: "Its ties to all ships." },
    shortHanded: { type: yesNo(), hidden: true, about: "Whether it lacks a helmsman or a rigger." },
    helmsman: { type: somebody, hidden: true, about: "Who is steering." },
    firstReady: { type: somebody, hidden: true, about: "The first of the chain of people at ready." },
    riggers: { type: amount, hidden: true, about: "The people in the rigging." },
    carpenters: { type: amount, hidden: true, about: "The people at carpentry." },
    bailers: { type: amount, hidden: true, about: "The people bailing." },
    sailMenders: { type: amount, hidden: true, about: "The people mending sails." },
    firefighters: { type: amount, hidden: true, about: "The people fighting fires." },
    declared: { type: Manoeuvre, hidden: true, about: "The manoeuvre that it has declared in secret." },
    declaredAt: { type: optional(aShip()), hidden: true, about: "The target of that manoeuvre." },
    verdict: { type: Fate, hidden: true, about: "The fate that it is about to meet, together with others." },
    group: { type: integer(), hidden: true, about: "The same for all ships that are engaged with one another." },
  },
} as const satisfies VocabularySpec["ship"];

export const parts = {
  guns: {
    one: "gun",
    about: "Heavy guns.",
    fields: {
      side: { type: Mount, default: "pivot", about: "Where it is mounted. A pivot bears on any target." },
      damage: { type: dice(), default: "1d6", about: "What it does to rigging or hull." },
      monkeys: { type: small, default: 1, about: "The powder monkeys that it needs beside its gunner." },
    },
    state: {
      working: { type: yesNo(), start: true, about: "Whether it has not been knocked out." },
      loaded: { type: yesNo(), start: true, about: "Whether it holds powder, and so explodes if it is hit." },
      gunner: { type: somebody, hidden: true, about: "Who lays it." },
      hands: { type: amount, hidden: true, about: "The people at it, the gunner included." },
      firstHand: { type: somebody, hidden: true, about: "The first of the chain of people posted to it." },
    },
  },
  crew: {
    one: "person",
    about: "Everyone who belongs to the ship. Those with a name have metrics of their own.",
    fields: {
      role: { type: Role, default: "sailor", about: "The person's trade." },
      hd: {
        type: integer({ min: 1, max: 1000 }),
        default: 1,
        about: "Hit dice. Wounds from heavy guns grow with them.",
      },
      hp: { type: optional(dice()), about: "Hit points, as a number or dice. Left out, a d8 for each hit die." },
      ac: { type: modifier, default: 10, writable: true, about: "What an attack on the person must roll." },
      attack: { type: modifier, default: 0, writable: true, about: "Added to strikes and small arms." },
      skill: {
        type: modifier,
        default: 0,
        writable: true,
        about: "Added by a helmsman or a gunner at their own post.",
      },
      save: { type: modifier, default: 14, writable: true, about: "What a saving throw must roll." },
      ability: { type: modifier, default: 0, writable: true, about: "Added to a jump between ships." },
      melee: { type: dice(), default: "1d6", about: "The damage of a strike." },
      ranged: {
        type: optional(record({ damage: dice(), range: amount })),
        about: "Small arms: their damage, and their range in feet.",
      },
    },
    state: {
      condition: { type: Condition, about: "Whether the person is still in the battle, and if not, why." },
      duty: { type: Duty, start: Duty.fight, about: "The person's duty in this turn." },
      deck: { type: optional(aShip()), about: "The ship on which the person stands, or last stood." },
      hooked: { type: optional(aShip()), about: "The ship in which the person holds a hook." },
      fullHp: { type: amount, about: "The hit points with which the person began the battle." },
      hitPoints: { type: amount, hidden: true, about: "The hit points left, which expressions read as hp." },
      gun: { type: optional(aPart("guns")), hidden: true, about: "The gun that the person serves." },
      next: { type: somebody, hidden: true, about: "The next person at the same gun, or at ready." },
      place: { type: amount, hidden: true, about: "The person's place on the roster of the deck." },
    },
  },
} as const satisfies VocabularySpec["parts"];

export const pair = {
  state: {
    relation: { type: Relation, about: "The relation between self and target." },
    ties: { type: amount, about: "The ties between self and target." },
    firstSideHooks: { type: amount, hidden: true, about: "The hooks held from the first side's ship." },
    secondSideHooks: { type: amount, hidden: true, about: "The hooks held from the second side's ship." },
    lastCut: { type: amount, hidden: true, about: "Where the last search for the holder of a hook ended." },
  },
} as const satisfies VocabularySpec["pair"];

export const battle = {
  state: {
    round: { type: amount, about: "The round of individual combat, from 1. It is 0 in the other phases." },
    roundsFought: { type: integer(), about: "The rounds of individual combat so far." },
    leader: { type: integer(), hidden: true, about: "The index of the side that acts first in this round." },
    spokenFor: { type: optional(aShip()), hidden: true, about: "The target of the firing ship's other side." },
  },
} as const satisfies VocabularySpec["battle"];
