import type * as Engine from "../../ruleset.ts";
import { aShip, defineVocabulary, Edge, integer, optional, yesNo } from "../../ruleset.ts";
import { Heading } from "../geometry/compass.ts";
import { amount, modifier, parameters, square } from "./vocabulary/parameters.ts";
import { decisions, events, rolls, values } from "./vocabulary/points.ts";
import { Arcs, Oars, SQUARES, Step, Track } from "./words.ts";

const spec = {
  id: "carracks",
  title: "Carracks, Cogs and Nefs",
  about:
    "Medieval fleets on a grid, with wind, hazards, archery and boarding, and too few command points (CP) for it all.",
  revision: 2,
  maxTurns: 60,
  onEscape: "loss",
  usualDice: "d6",
  tracks: Track,
  rules: parameters,
  added: [
    ...[
      "lookout",
      "crewUnderCover",
      "fixed",
      "arcs",
      "berthRoll",
      "station",
      "makeFor",
      "keepStation",
      "engage",
      "lull",
      "meleeGain",
    ],
    ...["waited", "orderedInTurn", "leader", "leftBy", "lastBlood", "isUnopposed"],
  ],

  ship: {
    fields: {
      aggression: { type: amount, default: 3, weigh: true, writable: true, about: "Its dice in a melee." },
      protection: { type: amount, default: 3, weigh: true, writable: true, about: "What a die must reach to hit it." },
      crew: {
        type: integer({ min: 1, max: 1000 }),
        default: 3,
        weigh: true,
        about: "Each hit takes one. At 0 the ship surrenders.",
      },
      archers: { type: amount, default: 0, weigh: true, writable: true, about: "Its groups of archers." },
      menAtArms: { type: amount, default: 0, weigh: true, writable: true, about: "Its groups of men at arms." },
      oars: { type: Oars, default: "sweeps", writable: true, about: "How it moves without the wind." },
      at: { type: optional(square), about: "Its starting square, as [x, y]. By default the layout places it." },
      heading: { type: optional(Heading), about: "Its starting heading. By default it faces the enemy's edge." },
      fixed: {
        type: yesNo(),
        default: false,
        about: "Whether it is a fort or the like, which only shoots. It never moves, turns, flees or fights a melee.",
      },
      arcs: {
        type: Arcs,
        default: "usual",
        about: "Whether it has flanks and a rear. Archers shoot any way in either case.",
      },
    },
    state: {
      square: { type: integer(), hidden: true, about: "Its square, or its last one." },
      facing: { type: Heading, hidden: true, about: "Its heading now." },
      onTable: { type: yesNo(), about: "Whether it is on the table, fighting or surrendered." },
      moved: { type: yesNo(), about: "Whether it has made a move in this turn." },
      hasAttacked: { type: yesNo(), about: "Whether it has paid for an attack in this turn." },
      locks: { type: integer(), about: "The ships to which it is locked, surrendered ones included." },
      fleeing: { type: yesNo(), about: "Whether it is in flight." },
      withdrawing: { type: yesNo(), hidden: true, about: "Whether it is leaving by its own choice." },
      routed: { type: yesNo(), hidden: true, about: "Whether its morale has failed." },
      stuck: { type: yesNo(), about: "Whether a sand bar or a shoal holds it." },
      floatsInTurn: { type: integer(), hidden: true, about: "The turn at whose end the tide frees it, or 0." },
      sinking: { type: yesNo(), about: "Whether it is holed." },
      sinksInTurn: { type: integer(), hidden: true, about: "The turn at whose end it goes down." },
      surrenderedInTurn: { type: integer(), start: -1, hidden: true, about: "The turn in which it surrendered." },
      balked: { type: integer(), hidden: true, about: "Its moves in a row that gained nothing on a distant target." },
      waited: { type: integer(), hidden: true, about: "The turns for which it has lately been held up, or hung back." },
      orderedInTurn: { type: integer(), hidden: true, about: "The latest turn in which it was asked for its move." },
      leader: { type: optional(aShip()), hidden: true, about: "The friend on which it is about to keep station." },
      leftBy: { type: Edge, start: Edge.none, hidden: true, about: "The edge by which it left the table." },
      paidToCut: { type: integer(), hidden: true, about: "The CP paid so far toward cutting free." },
      paidForCrew: { type: integer(), hidden: true, about: "The CP that the enemy has paid toward its prize crew." },
      gap: { type: integer(), about: "The distance to the nearest enemy when its side began to move in this turn." },
      cancelled: { type: integer(), about: "The hits that it has cancelled in this turn." },
      pursuers: {
        type: integer(),
        about: "The enemies that have so far picked it as their target in this turn's movement.",
      },
      underFire: { type: integer(), about: "The groups of archers that have so far aimed at it in this turn." },
      aim: { type: optional(aShip()), hidden: true, about: "The ship at which it is shooting." },
      arrowHits: { type: integer(), hidden: true, about: "The hits of its archers that are still to be applied." },
      carriedFrom: { type: integer(), hidden: true, about: "The square from which the sea has just moved it, or 0." },
      fouled: { type: yesNo(), hidden: true, about: "Whether it has still to roll for a collision." },
    },
  },
  side: {
    fields: {
      extraCommand: { type: modifier, default: 0, writable: true, about: "CP each turn, beside those for its ships." },
    },
    state: {
      command: { type: integer({ min: 0, max: 1_000_000 }), writable: true, about: "The CP that it has left." },
      unusedReserve: { type: amount, writable: true, about: "CP set aside in this turn that cancelled no hit." },
      hasInitiative: { type: yesNo(), about: "Whether it acts first in this turn." },
      lastSurrender: { type: integer(), hidden: true, about: "The latest turn in which a ship of its surrendered." },
      prizes: { type: integer(), about: "The ships that its prize crews have taken off the table." },
    },
  },
  pair: {
    state: {
      grappled: { type: yesNo(), about: "Whether self and target are locked together." },
      foughtInTurn: { type: integer(), hidden: true, about: "The turn of their latest melee." },
      metInTurn: {
        type: integer(),
        start: -1,
        hidden: true,
        about: "The latest turn in which a move made them adjacent.",
      },
      mover: { type: integer(), hidden: true, about: "The index of the ship whose move that was." },
    },
  },
  battle: {
    state: {
      wind: { type: Heading, writable: true, about: "Where the wind blows from." },
      step: { type: Step, about: "The step of the turn that is being played." },
      columns: { type: integer(), about: "The grid's squares from west to east." },
      rows: { type: integer(), about: "The grid's squares from north to south." },
      touching: { type: integer(), hidden: true, about: "The pairs of fighting enemies that are adjacent." },
      lastBlood: { type: integer(), hidden: true, about: "The latest turn in which any ship lost Crew." },
      isUnopposed: {
        type: yesNo(),
        hidden: true,
        about: "Whether the battle goes on with one side alone on the table.",
      },
      melees: { type: integer(), about: "The melees fought so far." },
    },
  },
  lists: {
    terrain: { size: SQUARES, about: "The terrain of each square." },
    hulls: { size: SQUARES, about: "How many ships are in each square." },
    neighbours: {
      size: 2 * SQUARES,
      about: "For each side, how many of its fighting ships are adjacent to each square.",
    },
  },

  rolls,
  values,
  events,
  decisions,
} as const satisfies Engine.VocabularySpec;

export type Spec = typeof spec;
export type Ship = Engine.Ship<Spec>;
export type Side = Engine.Side<Spec>;
export type Pair = Engine.Pair<Spec>;

export const vocabulary: Engine.Vocabulary<Spec> = defineVocabulary(spec);
