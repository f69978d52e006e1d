import { integer, type Rules, yesNo } from "../../../ruleset.ts";
import { whole } from "../../common/whole.ts";
import { Arc, INCH } from "../../geometry/plane.ts";
import { arcAlong, bearsAlong, rakesAlong } from "./arcs.ts";
import type { Ship, Spec } from "./vocabulary.ts";
import { rangeBetween, type Waters } from "./waters.ts";
import { isToWindward, pointOfSail } from "./wind.ts";
import { PointOfSail } from "./words.ts";

export function factsOf(waters: Waters): NonNullable<Rules<Spec>["facts"]> {
  const { board } = waters;
  const arcTo = (ship: Ship, other: Ship): number => arcAlong(waters, ship.course, other.x - ship.x, other.y - ship.y);
  return {
    ship: {
      x: {
        type: integer(),
        about: `The first number of its ${board.point}, which grows eastward.`,
        read: (ship) => whole(board.east(ship.x) / INCH),
      },
      y: {
        type: integer(),
        about: `The second number of its ${board.point}, which grows southward.`,
        read: (ship) => whole(board.south(ship.y) / INCH),
      },
      heading: { type: board.headings, about: "Its heading now.", read: (ship) => ship.course },
      pointOfSail: {
        type: PointOfSail,
        about: "How it lies to the wind. With no wind, beam.",
        read: (ship) => pointOfSail(waters, ship.course),
      },
    },
    pair: {
      range: {
        type: integer(),
        about: `The ${board.units} between self and target, rounded up.`,
        read: (ship, target) => whole(Math.ceil(rangeBetween(waters, ship, target) / INCH)),
      },
      arc: { type: Arc, about: "The arc of self in which target lies.", read: arcTo },
      aspect: {
        type: Arc,
        about: "The arc of target in which self lies.",
        read: (ship, target) => arcTo(target, ship),
      },
      bears: {
        type: yesNo(),
        about: "Whether target lies in one of self's broadside arcs, or self bears all round.",
        read: (ship, target) => bearsAlong(waters, ship, ship.course, target.x - ship.x, target.y - ship.y),
      },
      raking: {
        type: yesNo(),
        about: "Whether self lies in target's bow or stern arc. A ship that bears all round can't be raked.",
        read: (ship, target) => rakesAlong(waters, target, target.x - ship.x, target.y - ship.y),
      },
      toWindward: {
        type: yesNo(),
        about: "Whether self is to windward of target.",
        read: (ship, target) => isToWindward(waters, ship, target),
      },
    },
  };
}
