import type { Data, SideSetup } from "../results/scenario.ts";
import type { Override } from "../scenario/paths.ts";
import { setPath } from "../scenario/source.ts";

/** Ships that follow a policy of their own keep it when a study changes their side's, unless all of them do. */
function independents({ ships, policy }: SideSetup): string[] {
  const own = ships.filter((ship) => ship.policy !== policy);
  return own.length === ships.length ? [] : own.map(({ name }) => name);
}

export function seatPolicy(side: SideSetup, policy: Data, flag: string): Override[] {
  const kept = independents(side);
  const ships = side.ships.filter(({ name }) => !kept.includes(name)).map(({ name }) => name);
  return [`sides.${side.name}`, ...ships].map((owner) => setPath(`${owner}.policy`, policy, flag));
}

export function independentWarnings(sides: readonly SideSetup[]): string[] {
  const kept = sides.flatMap(independents);
  return kept.length === 0 ? [] : [`These ships kept their own policies: ${kept.join(", ")}.`];
}
