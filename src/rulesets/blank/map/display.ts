import { type Rules, wordFor } from "../../../ruleset.ts";
import { missing } from "../../common/missing.ts";
import { inWords } from "../../common/telling.ts";
import { INCH } from "../../geometry/plane.ts";
import type { Spec } from "./vocabulary.ts";
import { isOnTable, type Waters } from "./waters.ts";
import { pointOfSail } from "./wind.ts";
import { PointOfSail } from "./words.ts";

export function displayOf(waters: Waters): NonNullable<Rules<Spec>["display"]> {
  const { board, battle } = waters;
  const { rules } = waters.vocabulary;
  return {
    card({ course }) {
      const lie = battle.hasWind ? `, ${inWords(PointOfSail, pointOfSail(waters, course))}` : "";
      return { heading: wordFor(board.headings, course) + lie };
    },
    map: () => ({
      ...board.drawSea(rules.size[0] ?? missing(), rules.size[1] ?? missing()),
      shipSize: rules.shipLength,
      ...(battle.hasWind && { wind: board.degreesOf(battle.wind) }),
      areas: [],
    }),
    place: (ship) =>
      isOnTable(ship) ? { x: board.drawX(ship.x), y: ship.y / INCH, heading: board.degreesOf(ship.course) } : null,
  };
}
