import { type Words, words } from "../../../ruleset.ts";

const POINTS_OF_SAIL = ["inIrons", "beating", "beam", "quarter", "running"] as const;
/** Each one's number is the nearest count of 45° between the heading and the wind's eye. */
export const PointOfSail: Words<(typeof POINTS_OF_SAIL)[number]> = words("point of sail", POINTS_OF_SAIL, {
  ordered: true,
});

const ARCS = {
  broadsides: "It bears on what lies to port or starboard.",
  allRound: "It bears in any direction, and can't be raked.",
};
export const Arcs: Words<keyof typeof ARCS> = words("kind of arcs", ARCS, {
  aliases: { broadside: "broadsides", "all-round": "allRound" },
});
