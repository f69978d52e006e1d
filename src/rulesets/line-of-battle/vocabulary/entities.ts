import type { VocabularySpec } from "../../../ruleset.ts";
import { aShip, integer, optional, yesNo } from "../../../ruleset.ts";
import { Heading } from "../../geometry/compass.ts";
import { Arcs, GunClass, Order, Quality, Rate, Result, WrittenRig } from "../words.ts";
import { amount, point, positive } from "./parameters.ts";

export const ship = {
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
    fixed: {
      type: yesNo(),
      default: false,
      about:
        "Like a fort, it never moves, turns or drifts, can't be grappled, and doesn't keep its side in the battle.",
    },
    arcs: { type: Arcs, default: "broadsides", about: "Which way it fires." },
  },
  state: {
    x: { type: integer(), hidden: true, about: "Its position eastward, in hundredths of an inch." },
    y: { type: integer(), hidden: true, about: "Its position southward, in hundredths of an inch." },
    course: { type: Heading, hidden: true, about: "Its heading now." },
    helm: { type: Order, about: "Its latest helm order." },
    boundForEdge: { type: yesNo(), hidden: true, about: "Whether it last made for an edge of the sea." },
    tacking: { type: yesNo(), about: "Whether it has declared a tack in this action phase." },
    wheelShot: { type: yesNo(), writable: true, about: "Whether its wheel is shot away, so that it can't turn." },
    fires: { type: integer({ min: 0, max: 100 }), writable: true, about: "The fires burning aboard." },
    grappled: { type: optional(aShip()), about: "The ship to which it is grappled." },
    shots: { type: integer(), about: "Its earlier shots, hit or miss." },
    silenced: { type: yesNo(), about: "Whether canFire said no when a broadside last bore." },
    spentArc: { type: integer(), hidden: true, about: "The broadside that it has used in this action phase." },
  },
} as const satisfies VocabularySpec["ship"];

export const side = {
  state: {
    actionsLeft: { type: integer(), hidden: true, about: "Its action phases that are still to start in this turn." },
    hadGauge: { type: yesNo(), about: "Whether the side started to windward." },
    broadsides: { type: integer(), about: "The shots that the side has fired." },
    rakes: { type: integer(), about: "Its shots that raked." },
    criticals: { type: integer(), about: "The critical hits that it has scored." },
    tacks: { type: integer(), about: "The tacks that it has declared." },
    missedStays: { type: integer(), about: "Its tacks that failed." },
  },
} as const satisfies VocabularySpec["side"];

export const battle = {
  state: {
    wind: { type: Heading, writable: true, about: "Where the wind blows from now." },
    result: { type: Result, about: "What fireTable gave for the latest shot." },
    shotModifier: { type: integer(), hidden: true, about: "All that is added to the dice of the shot in hand." },
  },
} as const satisfies VocabularySpec["battle"];
