import { scale, type Words, words } from "../../ruleset.ts";

const LEVELS = ["Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary"] as const;
/** F1: the ladder. A level beyond it is written as a number. */
export const Level: Words<(typeof LEVELS)[number]> = scale("level", LEVELS, { first: -3, max: 1000 });
/** F3: damage stops here, one below Terrible. */
export const WRECKED = -4;

const RANGES = ["out", "cannon", "boarding"] as const;
/** F4: from the farthest to the nearest. */
export const Range: Words<(typeof RANGES)[number]> = words("range", RANGES, { ordered: true });

// The lists below all start with the attributes in this order, so their numbers are interchangeable.
const MENDABLE = ["hull", "guns", "speed", "maneuverability"] as const;
const ATTRIBUTES = [...MENDABLE, "crew"] as const;
type AttributeName = (typeof ATTRIBUTES)[number];

export const Attribute: Words<AttributeName> = words("attribute", ATTRIBUTES);
export const Mendable: Words<(typeof MENDABLE)[number]> = words("attribute to mend", MENDABLE);
export const Post: Words<AttributeName | "none"> = words("post", [...ATTRIBUTES, "none"]);
export const Location: Words<AttributeName | "choice"> = words("location", [...ATTRIBUTES, "choice"]);

const ACTIONS = {
  close: "Move one step nearer to the target. Once a turn; the target may resist.",
  open: "Move one step away from the target. Once a turn; the target may resist.",
  maneuver: "An opposed Maneuverability roll. The winner holds the margin as its bonus.",
  attack: "Fire at a target within cannon range.",
  barrage: "Spend all of two or three actions on one attack, with a bonus for each.",
  board: "An opposed Crew roll at boarding range. The winner lands, and a deck fight follows.",
  repair: "A Crew roll to restore one level of an attribute that is two or more below its start.",
  strike: "Surrender.",
  wait: "Do nothing.",
};
export const Action: Words<keyof typeof ACTIONS> = words("action", ACTIONS);

export const HitLocation: Words<"aimed" | "d6"> = words("way to place hits", ["aimed", "d6"]);
export const BarrageCounts: Words<"all" | "extra"> = words("way to count a barrage", ["all", "extra"]);
export const GaugeOnZero: Words<"nobody" | "unchanged"> = words("result of a zero", ["nobody", "unchanged"]);
