import { integer, type Rules, yesNo } from "../../ruleset.ts";
import { Heading } from "../geometry/compass.ts";
import { spareCommand } from "./attack.ts";
import { isDriftingOnto } from "./drift.ts";
import { isEngaged, owedToCut } from "./grapples.ts";
import { arcOf, distanceIfPresent, distanceToEnemy, enemiesAlongside, stepsToNearestEdge, terrainAt } from "./grid.ts";
import { likelyDice, supportFor } from "./melee-dice.ts";
import { hasMadeContact } from "./move.ts";
import { archeryOdds, meleeGain, meleeOdds } from "./odds.ts";
import { along, widthOf, xOf, yOf } from "./offsets.ts";
import { speedUnderOars, speedWithWind } from "./rig.ts";
import { SOUND_FOR, turnsAfloat } from "./risk.ts";
import { rangeOf } from "./shooting.ts";
import { type Spec, vocabulary } from "./vocabulary.ts";
import { Arc, Terrain } from "./words.ts";

const { battle } = vocabulary;

export const facts: NonNullable<Rules<Spec>["facts"]> = {
  battle: {
    lull: {
      type: integer(),
      about: "The turns since any ship lost Crew, or since the battle began.",
      read: () => battle.turn - battle.lastBlood,
    },
  },
  ship: {
    x: {
      type: integer(),
      about: "Its square, from 1 in the west. Assigning it parts the ship's grapples.",
      read: (ship) => xOf(ship.square),
    },
    y: {
      type: integer(),
      about: "Its square, from 1 in the north. Assigning it parts the ship's grapples.",
      read: (ship) => yOf(ship.square),
    },
    heading: { type: Heading, about: "The way that it heads now.", read: (ship) => ship.facing },
    terrain: { type: Terrain, about: "The terrain of its square.", read: (ship) => terrainAt(ship.square) },
    locked: { type: yesNo(), about: "Whether it must cut free before it can move.", read: (ship) => ship.locks > 0 },
    engaged: { type: yesNo(), about: "Whether it is locked to an enemy that is still fighting.", read: isEngaged },
    owedToCut: { type: integer(), about: "The CP that it has still to pay to cut free.", read: owedToCut },
    turnsAfloat: {
      type: integer(),
      about: `The turns after this one for which it stays afloat: ${SOUND_FOR} unless it is holed.`,
      read: turnsAfloat,
    },
    nearest: {
      type: integer(),
      about: "The distance to the nearest fighting enemy.",
      read: distanceToEnemy,
    },
    alongside: { type: integer(), about: "The fighting enemies that are adjacent to it.", read: enemiesAlongside },
    toEdge: {
      type: integer(),
      about: "The fewest steps that would take it off the table.",
      read: (ship) => stepsToNearestEdge(ship.square),
    },
    speed: {
      type: integer(),
      about: "The most squares that it can move, given a fair wind.",
      read: (ship) => Math.max(speedWithWind(ship), speedUnderOars(ship)),
    },
    bowRange: { type: integer(), about: "The farthest that its archers shoot.", read: rangeOf },
  },
  side: {
    spareCommand: {
      type: integer(),
      about: "The CP that would be left if each ship that is next to an enemy, and may still attack, did so.",
      read: spareCommand,
    },
  },
  pair: {
    distance: {
      type: integer(),
      about: "The squares between self and target. Adjacent is 1.",
      read: distanceIfPresent,
    },
    offset: {
      type: integer(),
      about: "The smaller of the two offsets between them, which distance ignores.",
      read: (ship, other) => widthOf(ship.square - other.square),
    },
    bearing: { type: Arc, about: "The arc of self in which target lies.", read: arcOf },
    aspect: { type: Arc, about: "The arc of target in which self lies.", read: (ship, other) => arcOf(other, ship) },
    upwind: {
      type: yesNo(),
      about: "Whether self is to windward of target.",
      read: (ship, other) => along(battle.wind, ship.square - other.square) > 0,
    },
    driftsOnto: {
      type: yesNo(),
      about: "Whether target is adrift, and self's square is the next one downwind.",
      read: isDriftingOnto,
    },
    contact: {
      type: yesNo(),
      about: "Whether self's move in this turn brought it next to target.",
      read: hasMadeContact,
    },
    support: { type: integer(), about: "The ships that would support self against target.", read: supportFor },
    dice: {
      type: integer(),
      about: "Self's melee dice against target as they lie, before extra dice and house rules.",
      read: likelyDice,
    },
    enemyDice: { type: integer(), about: "The same, for target.", read: (ship, other) => likelyDice(other, ship) },
    meleeOdds: { type: integer(), about: "The hits that self can expect from those dice, in sixths.", read: meleeOdds },
    enemyMeleeOdds: { type: integer(), about: "The same, for target.", read: (ship, other) => meleeOdds(other, ship) },
    meleeGain: {
      type: integer(),
      about: "The harm that an attack now would do, less what it would cost, as a percentage of self's strength.",
      read: meleeGain,
    },
    archeryOdds: {
      type: integer(),
      about: "The hits that self's archers can expect on target once it is in range, in sixths.",
      read: archeryOdds,
    },
    enemyArcheryOdds: {
      type: integer(),
      about: "The same, for target.",
      read: (ship, other) => archeryOdds(other, ship),
    },
  },
};
