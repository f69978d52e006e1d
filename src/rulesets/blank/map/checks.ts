import type { Complain } from "../../../ruleset.ts";
import { firstFault } from "../../common/faults.ts";
import { INCH } from "../../geometry/plane.ts";
import { TOUCHING_SLACK } from "../../helm/lookout.ts";
import { isOnSea } from "../../helm/sea.ts";
import { drawUp, middleOfLine } from "./deploy.ts";
import type { Ship, Spec } from "./vocabulary.ts";
import { isOnTable, prepareWaters, rangeBetween, type Waters } from "./waters.ts";

export function checkScenario(waters: Waters, complain: Complain<Spec>): void {
  const { arcs, shipLength, lineSpacing, startRange } = waters.vocabulary.rules;
  const { bow, broadside, stern } = arcs;
  const circle = bow + 2 * broadside + stern;
  if (circle !== 360) {
    const sum = `a bow of ${bow}, two broadsides of ${broadside} and a stern of ${stern} make ${circle}`;
    complain("rules", "arcs", `The arcs must add up to 360 degrees, but ${sum}.`);
  }
  for (const [name, gap] of Object.entries({ lineSpacing, startRange })) {
    if (gap !== null && gap < shipLength)
      complain("rules", name, `Ships would overlap. ${name} must be at least shipLength, which is ${shipLength}.`);
  }
  prepareWaters(waters);
  checkDeployment(waters, complain);
}

function overlaps(waters: Waters, ship: Ship, other: Ship): boolean {
  return rangeBetween(waters, ship, other) < waters.clearance - TOUCHING_SLACK;
}

function checkDeployment(waters: Waters, complain: Complain<Spec>): void {
  const { battle, sea, furthest } = waters;
  const map = `the map, which runs from [0, 0] to [${furthest.east / INCH}, ${furthest.south / INCH}]`;
  const unplaced = battle.ships.filter(({ at }) => at === null);
  const isOff = ({ x, y }: Pick<Ship, "x" | "y">): boolean => !isOnSea(sea, x, y);
  const isCrowded = [-1, 1].some((hand) => {
    drawUp(waters, hand);
    return unplaced.some(isOff);
  });
  const placed = battle.ships.filter(({ at }) => at !== null);
  const starting = placed.filter((ship) => !battle.arrivesLater(ship));
  for (const ship of placed) {
    const other = starting.find((earlier) => earlier.index < ship.index && overlaps(waters, ship, earlier));
    if (isOff(ship)) complain(ship, "at", `${ship.name} is outside ${map}. Move it, or raise map.size.`);
    else if (other !== undefined && starting.includes(ship))
      complain(ship, "at", `${ship.name} starts on top of ${other.name}. Give each its own "at", or leave it out.`);
  }
  if (isCrowded) complain("rules", "size", `There is no room for every ship on ${map}.`);
  else if (unplaced.length > 0 && [-1, 1].some((hand) => isOff(middleOfLine(waters, hand))))
    complain("rules", "startRange", `The sides would start outside ${map}. Lower startRange, or raise size.`);
}

function faultOf(waters: Waters, ship: Ship): string | undefined {
  const { board, battle, sea } = waters;
  const [east, south] = [board.east(ship.x), board.south(ship.y)];
  if (ship.plots > 0) return "has a plotted move left between turns";
  if (!isOnSea(sea, ship.x, ship.y)) return "is off the map";
  if (board.x(east) !== ship.x || board.y(east, south) !== ship.y) return "is between hexes";
  const fouled = battle.ships.find((other) => other !== ship && isOnTable(other) && overlaps(waters, ship, other));
  return fouled && isOnTable(ship) ? `overlaps ${fouled.name}` : undefined;
}

export function findFault(waters: Waters): string | undefined {
  return firstFault(waters.battle.ships, (ship) => faultOf(waters, ship));
}
