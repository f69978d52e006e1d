import type { Complain } from "../../ruleset.ts";
import { firstFault } from "../common/faults.ts";
import { INCH, isWithin, xOf, yOf } from "../geometry/plane.ts";
import { checkDeployment } from "./deploy.ts";
import { isAtSea, isOnTable, prepareSea } from "./sea.ts";
import { type Ship, type Spec, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
/** Rounding may leave two ships this much nearer than a ship's length. */
const ROUNDING = 5;

export function checkScenario(complain: Complain<Spec>): void {
  const { pointBlank, short, medium, long } = rules.rangeBands;
  if (pointBlank > short || short > medium || medium > long) {
    complain(
      "rules",
      "rangeBands",
      "Each band must reach at least as far as the one before: pointBlank, short, medium, long.",
    );
  }
  const { from, to } = rules.sea;
  if (xOf(from) >= xOf(to) || yOf(from) >= yOf(to)) {
    complain(
      "rules",
      "sea",
      'The sea\'s "to" corner must be east and south of its "from" corner, so both of its numbers must be greater.',
    );
  } else if (rules.lineSpacing < rules.shipLength) {
    complain(
      "rules",
      "lineSpacing",
      `Ships in a line would overlap. lineSpacing must be at least shipLength, which is ${rules.shipLength}.`,
    );
  } else {
    prepareSea();
    checkDeployment(complain);
  }
}

function faultOf(ship: Ship): string | undefined {
  if (Math.min(ship.broadside, ship.rigging, ship.hull, ship.crew, ship.fires) < 0) return "has a track below 0";
  if (ship.fighting && ship.hull === 0) return "fights on with no Hull";
  if (ship.grappled !== null && (ship.grappled.grappled !== ship || !ship.fighting)) return "is in a one-sided grapple";
  if (ship.tacking) return "is still tacking between turns";
  if (!isOnTable(ship)) return undefined;
  if (!isAtSea(ship.x, ship.y)) return "is off the sea";
  const fouled = battle.ships.find(
    (other) => other !== ship && isOnTable(other) && isWithin(ship, other, rules.shipLength * INCH - ROUNDING),
  );
  return fouled && `overlaps ${fouled.name}`;
}

export function findFault(): string | undefined {
  return firstFault(battle.ships, faultOf);
}
