import type * as Engine from "../../../ruleset.ts";
import { Edge, integer, list, optional, record, yesNo } from "../../../ruleset.ts";
import { helmDecisions } from "../../helm/decisions.ts";
import { Helm } from "../../helm/words.ts";
import { BLANK } from "../common.ts";
import type { Board } from "./board.ts";
import { Arcs } from "./words.ts";

export const LONGEST_SIDE = 1000;

const length = integer({ min: 1, max: LONGEST_SIDE });
const degrees = integer({ min: 0, max: 360 });
const hidden = <Value>(type: Engine.Shape<Value>, about: string) => ({ type, about, hidden: true });

function parametersOf({ lattice, units, winds, longestShip }: Board) {
  const end = lattice.headings === 6 ? 60 : 90;
  return {
    size: { type: list(length, { min: 2, max: 2 }), default: [40, 30], about: `Its width and height, in ${units}.` },
    wind: { type: optional(winds), about: "Where the wind blows from at the start. Leave it out for steam." },
    arcs: {
      type: record({ bow: degrees, broadside: degrees, stern: degrees }),
      default: { bow: end, broadside: 180 - end, stern: end },
      about: "The width of each arc in degrees. With a broadside to each side, they add up to 360.",
    },
    shipLength: { type: integer({ min: 1, max: longestShip }), default: 1, about: "How far apart two ships touch." },
    lineSpacing: { type: optional(length), about: "The gap between ships in a line. By default, twice shipLength." },
    startRange: {
      type: optional(length),
      about: "The gap between the sides, for ships with no position. By default, about half of the map's shorter side.",
    },
  } as const;
}

function shipOf({ headings, point }: Board) {
  return {
    fields: {
      at: {
        type: optional(list(integer({ min: -LONGEST_SIDE, max: LONGEST_SIDE }), { min: 2, max: 2 })),
        about: `Where it starts, as ${point} from [0, 0] in the north-west. By default, in its side's line.`,
      },
      heading: { type: optional(headings), about: "Its heading at the start. By default, towards the nearest enemy." },
      fixed: {
        type: yesNo(),
        default: false,
        about: "Like a fort, it never moves or turns, and doesn't keep its side in the battle.",
      },
      arcs: { type: Arcs, default: "broadsides", about: "Which way it bears." },
    },
    state: {
      helm: { type: Helm, about: "Its latest helm order." },
      sailed: { type: integer(), about: "The length of its latest move, to the nearest whole number." },
      x: hidden(integer(), "Its position on the lattice, eastward."),
      y: hidden(integer(), "Its position on the lattice, southward."),
      course: hidden(headings, "Its heading now."),
      boundForEdge: hidden(yesNo(), "Whether it last made for an edge."),
      leftBy: hidden(Edge, "The edge over which it sailed."),
      plots: hidden(integer(), "The moves that it has plotted in this phase."),
      plottedX: hidden(integer(), "The x at which those moves would end."),
      plottedY: hidden(integer(), "The y at which they would end."),
      plottedCourse: hidden(headings, "The heading on which they would end."),
      run: hidden(integer(), "While ships advance together: the length of its move."),
      made: hidden(integer(), "How much of that it has made."),
      nextX: hidden(integer(), "Its x after the next impulse."),
      nextY: hidden(integer(), "Its y after the next impulse."),
      isStopped: hidden(yesNo(), "Whether it has met another ship."),
    },
  } as const;
}

export interface Spec extends Engine.VocabularySpec {
  rules: ReturnType<typeof parametersOf>;
  ship: ReturnType<typeof shipOf>;
  battle: { state: { wind: Described<number>; hasWind: Described<boolean> } };
  rolls: { deployRoll: { who: "battle"; dice: string; about: string } };
  events: { collided: { who: "pair"; about: string } };
  decisions: typeof decisions;
}

interface Described<Value> {
  type: Engine.Shape<Value>;
  about: string;
}

const decisions = {
  ...helmDecisions,
  helm: { ...helmDecisions.helm, about: "How self sails in this move." },
  standOff: { ...helmDecisions.standOff, about: "The range at which self wants to fight target." },
} as const;

export function specOf(board: Board): Spec {
  return {
    ...BLANK,
    about: `It has a map in ${board.units}, and no rules until a file gives it fields, rolls, procedures and a turn.`,
    // These give way to a game's own names, and random play leaves the orders among them alone.
    added: ["sailed", "toWindward", "deployRoll", "makeFor", "keepStation", "keepLine", "station"],
    rules: parametersOf(board),
    ship: shipOf(board),
    battle: {
      state: {
        wind: { type: board.winds, about: "Where the wind blows from now." },
        hasWind: hidden(yesNo(), "Whether the map or a rule has given a wind."),
      },
    },
    rolls: {
      deployRoll: { who: "battle", dice: "d2", about: "When no ship has a position: on a 2, the sides change places." },
    },
    events: {
      collided: { who: "pair", about: "Self and target have met in a simultaneous phase. It is raised for each." },
    },
    decisions,
  };
}

export type Ship = Engine.Ship<Spec>;
export type Side = Engine.Side<Spec>;
