import { missing } from "../common/missing.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Helm } from "./words.ts";

const { battle } = vocabulary;

function canBeFollowed(ship: Ship): boolean {
  return ship.fighting && ship.rigging > 0 && !ship.wheelShot && ship.grappled === null && ship.helm !== Helm.withdraw;
}

/** L2: a line is its side's ships in the order written, closing up past any that fall out. Null for the leader. */
export function nextAhead(ship: Ship): Ship | null {
  for (let index = ship.index - 1; index >= 0; index--) {
    const other = battle.ships[index] ?? missing();
    if (other.side !== ship.side) break;
    if (canBeFollowed(other)) return other;
  }
  return null;
}
