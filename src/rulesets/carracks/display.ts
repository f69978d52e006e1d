import type { Rules, SeaMap } from "../../ruleset.ts";
import { inWords } from "../common/telling.ts";
import { degreesOf } from "../geometry/compass.ts";
import { headingName, squareName, terrainAt } from "./grid.ts";
import { squareAt, xOf, yOf } from "./offsets.ts";
import { type Ship, type Spec, vocabulary } from "./vocabulary.ts";
import { Terrain } from "./words.ts";

const { battle } = vocabulary;

function conditionOf(ship: Ship): string {
  if (!ship.onTable) return "off the table";
  const troubles = [
    ship.fixed && "fixed",
    ship.locks > 0 && "locked",
    ship.stuck && "stuck",
    ship.fleeing && "fleeing",
    ship.sinking && `sinks in turn ${ship.sinksInTurn}`,
  ];
  return troubles.filter(Boolean).join(", ") || "free";
}

/** A square's centre has the square's own numbers. */
function map(): SeaMap {
  const { columns, rows, wind } = battle;
  const areas: SeaMap["areas"] = [];
  for (let y = 1; y <= rows; y++) {
    for (let x = 1; x <= columns; x++) {
      if (terrainAt(squareAt(x, y)) === Terrain.open) continue;
      areas.push({ label: inWords(Terrain, terrainAt(squareAt(x, y))), x: x - 0.5, y: y - 0.5, width: 1, height: 1 });
    }
  }
  return { x: 0.5, y: 0.5, width: columns, height: rows, grid: true, shipSize: 0.8, wind: degreesOf(wind), areas };
}

export const display: NonNullable<Rules<Spec>["display"]> = {
  card: (ship) => ({
    aggression: ship.aggression,
    protection: ship.protection,
    crew: ship.crew,
    archers: ship.archers,
    "men at arms": ship.menAtArms,
    square: ship.onTable ? `${squareName(ship.square)} ${headingName(ship.facing)}` : "none",
    condition: conditionOf(ship),
  }),
  map,
  place: (ship) =>
    ship.onTable ? { x: xOf(ship.square), y: yOf(ship.square), heading: degreesOf(ship.facing) } : null,
};
