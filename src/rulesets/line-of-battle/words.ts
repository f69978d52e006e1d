import { scale, type Words, words } from "../../ruleset.ts";
import { HELM_ORDERS } from "../helm/words.ts";

const RATES = ["first", "second", "third", "fourth", "fifth", "sixth", "unrated"] as const;
/** L1: a smaller ship has a higher rate. */
export const Rate: Words<(typeof RATES)[number]> = scale("rate", RATES, { first: 1 });

const QUALITIES = ["poor", "average", "crack", "elite"] as const;
export const WORST_QUALITY = -10;
export const Quality: Words<(typeof QUALITIES)[number]> = scale("quality", QUALITIES, {
  first: -1,
  min: WORST_QUALITY,
  max: 10,
});

const GUN_CLASSES = {
  A: "Long guns and carronades.",
  B: "Long guns.",
  C: "Light long guns.",
  D: "Carronades.",
  E: "An unrated ship's guns.",
  F: "An unrated ship's carronades. It fires as E unless rangeModifiers has a row for it.",
};
export const GunClass: Words<keyof typeof GUN_CLASSES> = words("gun class", GUN_CLASSES);

const RIGS = ["shipOfTheLine", "frigate", "foreAndAft"] as const;
const aliases = { line: "shipOfTheLine", "ship-of-the-line": "shipOfTheLine", "fore-and-aft": "foreAndAft" } as const;
export const Rig: Words<(typeof RIGS)[number]> = words("rig", RIGS, { aliases });
export const WrittenRig: Words<(typeof RIGS)[number] | "byRate"> = words("rig", [...RIGS, "byRate"], { aliases });

const POINTS_OF_SAIL = ["inIrons", "beating", "beam", "quarter", "running"] as const;
/** L2: each one's number is the eighths of a circle between the heading and the wind's eye. */
export const PointOfSail: Words<(typeof POINTS_OF_SAIL)[number]> = words("point of sail", POINTS_OF_SAIL, {
  ordered: true,
});

const BANDS = ["pointBlank", "short", "medium", "long", "out"] as const;
export const Band: Words<(typeof BANDS)[number]> = words("band", BANDS, { ordered: true });

const RESULTS = ["miss", "r", "rr", "rrHull"] as const;
export const Result: Words<(typeof RESULTS)[number]> = words("result", RESULTS, { ordered: true });

const TRACKS = ["broadside", "rigging", "hull", "crew"] as const;
export const Track: Words<(typeof TRACKS)[number]> = words("track", TRACKS);

const AIMS = { hull: "Each r takes a point of broadside.", rigging: "Each r takes a point of rigging." };
export const Aim: Words<keyof typeof AIMS> = words("aim", AIMS);

const CRITICALS = {
  captain: "The ship's quality falls.",
  mast: "It loses rigging.",
  wheel: "It can't turn until the wheel is repaired.",
  fire: "A fire starts.",
  oneHull: "It loses 1 Hull.",
  twoHull: "It loses 2 Hull.",
  none: "Nothing more happens.",
};
export const Critical: Words<keyof typeof CRITICALS> = words("critical", CRITICALS);

const BURNS = {
  explodes: "The ship blows up.",
  spreads: "It burns, and another fire starts.",
  burns: "The ship loses Hull.",
  smoulders: "Nothing happens.",
  dies: "The fire goes out.",
};
export const Burn: Words<keyof typeof BURNS> = words("course of a fire", BURNS);

const ORDERS = {
  ...HELM_ORDERS,
  outfight: "Take the move that gives the best shot for the least reply, closing on the target as that allows.",
} as const;
/** The shared helmsman's orders, which keep their numbers, and this game's own. */
export const Order: Words<keyof typeof ORDERS> = words("helm order", ORDERS);

const ARCS = {
  broadsides: "It fires once to each side, within 45° of the beam.",
  allRound: "It fires once, in any direction, and can't be raked.",
};
export const Arcs: Words<keyof typeof ARCS> = words("kind of arcs", ARCS, {
  aliases: { broadside: "broadsides", "all-round": "allRound" },
});

const REPAIRS = {
  fire: "Put out one fire.",
  wheel: "Repair the wheel.",
  rigging: "Restore a point of rigging.",
  none: "Repair nothing.",
};
export const Repair: Words<keyof typeof REPAIRS> = words("repair", REPAIRS);

const GAUGES = {
  random: "A roll puts one side to windward.",
  first: "The first side is to windward.",
  second: "The second side is to windward.",
  neither: "The sides head for each other across the wind.",
};
export const Gauge: Words<keyof typeof GAUGES> = words("holder of the weather gauge", GAUGES);

const STATIONS = ["windward", "leeward"] as const;
export const Station: Words<(typeof STATIONS)[number]> = words("station", STATIONS);
