import { type Words, words } from "../../ruleset.ts";

// The headings come first and in their own order, so their numbers are interchangeable.
const WINDS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW", "random"] as const;
export const Wind: Words<(typeof WINDS)[number]> = words("wind", WINDS);

const LAYOUTS = {
  lengthwise: "The first side starts on the west edge, and the second on the east.",
  widthwise: "The first side starts on the north edge, and the second on the south.",
};
export const Layout: Words<keyof typeof LAYOUTS> = words("layout", LAYOUTS);

const OARS = {
  none: "It can only sail.",
  sweeps: "It sails, or rows slowly in any direction.",
  galley: "It only rows, and is faster with the wind behind it.",
};
export const Oars: Words<keyof typeof OARS> = words("kind of oars", OARS, {
  aliases: { no: "none", false: "none", yes: "sweeps", true: "sweeps" },
});

const FEATURES = {
  mist: "Slows a ship to one square.",
  current: "Drags a ship toward the nearest edge.",
  eddy: "Turns a ship toward the farthest edge.",
  rock: "A ship that enters may strike it.",
  sandBar: "A ship that enters may stick until the tide turns.",
  shoal: "A ship that enters or leaves may ground for good.",
};
// Open water comes last, so a feature has the same number in both lists.
export const Feature: Words<keyof typeof FEATURES> = words("kind of terrain", FEATURES);
export const Terrain: Words<keyof typeof FEATURES | "open"> = words("terrain", { ...FEATURES, open: "Open water." });

const ARCS = ["front", "flank", "rear"] as const;
export const Arc: Words<(typeof ARCS)[number]> = words("arc", ARCS);

const ARC_LAYOUTS = {
  usual: "It has a front, two flanks and a rear.",
  allRound: "Every side is its front, as with a tower.",
};
export const Arcs: Words<keyof typeof ARC_LAYOUTS> = words("kind of arcs", ARC_LAYOUTS);

const RISKS = { sound: "No harm.", holed: "It sinks in a few turns.", sinks: "It sinks at once." };
export const Risk: Words<keyof typeof RISKS> = words("result of a risk", RISKS);

const PERILS = ["contact", "collision", "rock", "shoal"] as const;
export const Peril: Words<(typeof PERILS)[number]> = words("peril", PERILS);

const STEPS = ["command", "movement", "shooting", "melee", "grapples", "end"] as const;
export const Step: Words<(typeof STEPS)[number]> = words("step", STEPS, { ordered: true });

const MOVES = {
  hold: "Stay put. It is free.",
  close: "Make for the target, and end next to it bow on if that is in reach.",
  flank: "As close, but work toward the target's stern, and end on its flank or rear if that is in reach.",
  standOff: "Keep the target at full bow range, from windward if possible, and stay clear of every enemy.",
  withdraw: "Make for the edge that is quickest to reach, and leave the table.",
  makeFor: "Go to the ship's destination by the best way round, and stay there. If that is an edge, leave by it.",
  keepStation: "Keep beside or astern of the friend that station picks, which has its orders first.",
  engage:
    "Work toward the target, and take the square that promises the most harm to the enemy for the least in return.",
};
export const Move: Words<keyof typeof MOVES> = words("move", MOVES);

export const HitOn: Words<"enemy" | "own"> = words("Protection to roll against", ["enemy", "own"]);
export const Track: Words<"crew"> = words("track", ["crew"]);

/** Headings are counted in eighths of a circle. */
export const HALF_CIRCLE = 4;

export const LONGEST_SIDE = 60;
/**
 * Squares are numbered in rows of this length, whatever the grid. It is over twice the longest side, so that an offset
 * to the east is never the same number as one to the west in the next row.
 */
export const ROW = 128;
/** The grid, and a ring of squares around it. */
export const ROWS: number = LONGEST_SIDE + 2;
export const SQUARES: number = ROW * ROWS;
/** Every path is tried, so the cost of a move grows steeply with its length. */
export const MOST_STEPS = 5;
/** The most CP that one decision can spend. */
export const MOST_BOUGHT = 10;
