import { type Rules, wordFor } from "../../ruleset.ts";
import { inWords } from "../common/telling.ts";
import { degreesOf, Heading } from "../geometry/compass.ts";
import { INCH } from "../geometry/plane.ts";
import { pointsOf } from "./damage.ts";
import { isOnTable } from "./sea.ts";
import { type Ship, type Spec, vocabulary } from "./vocabulary.ts";
import { pointOfSail } from "./wind.ts";
import { PointOfSail, Quality } from "./words.ts";

const { battle, rules } = vocabulary;

function troublesOf(ship: Ship): string {
  const troubles = [
    ship.fires > 0 && `${ship.fires} ${ship.fires === 1 ? "fire" : "fires"}`,
    ship.wheelShot && "wheel shot away",
    ship.grappled !== null && `grappled to ${ship.grappled.name}`,
  ];
  return troubles.filter(Boolean).join(", ") || "none";
}

export const display: NonNullable<Rules<Spec>["display"]> = {
  card: (ship) => ({
    broadside: ship.broadside,
    hull: ship.hull,
    rigging: ship.rigging,
    crew: ship.crew,
    quality: wordFor(Quality, ship.quality),
    heading: `${wordFor(Heading, ship.course)}, ${inWords(PointOfSail, pointOfSail(ship.course))}`,
    troubles: troublesOf(ship),
  }),
  left: pointsOf,
  map() {
    const [x = 0, y = 0] = rules.sea.from;
    const [east = 0, south = 0] = rules.sea.to;
    return {
      x,
      y,
      width: east - x,
      height: south - y,
      shipSize: rules.shipLength,
      wind: degreesOf(battle.wind),
      areas: [],
    };
  },
  place: (ship) => (isOnTable(ship) ? { x: ship.x / INCH, y: ship.y / INCH, heading: degreesOf(ship.course) } : null),
};
