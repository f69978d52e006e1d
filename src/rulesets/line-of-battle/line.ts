import type { Ship } from "./vocabulary.ts";
import { Helm } from "./words.ts";

function canBeFollowed(ship: Ship): boolean {
  return ship.fighting && ship.rigging > 0 && !ship.wheelShot && ship.grappled === null && ship.helm !== Helm.withdraw;
}

/** L2: a line is its side's ships in the order written, closing up past any that fall out. Null for the leader. */
export function nextAhead(ship: Ship): Ship | null {
  const { ships } = ship.side;
  for (let i = ship.index - (ships[0] as Ship).index - 1; i >= 0; i--) {
    if (canBeFollowed(ships[i] as Ship)) return ships[i] as Ship;
  }
  return null;
}
