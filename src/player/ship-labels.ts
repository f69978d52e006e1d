// What each ship is called on a map, and what its name must keep clear of.
import { printable } from "../report/text.ts";
import { type Label, type Marker, placeLabels, specksAlong } from "./labels.ts";
import { legendBoxes, type SeaProps } from "./sea.tsx";
import type { SeaShip } from "./sea-view.tsx";
import { type Attack, isLost } from "./state.ts";
import { contains, type Point, RULER, shipPixels } from "./view.ts";

/** With more ships than this, "British Van" is only "Van", and its colour tells the rest. */
const CROWD = 8;

interface Fleets {
  ships: readonly SeaShip[];
  sides?: readonly string[];
  actor?: number;
  attacks?: readonly Attack[];
}

function titleOf({ name, side, fate }: SeaShip, { ships, sides = [] }: Fleets): string {
  if (ships.length <= CROWD) return isLost(fate) ? `${name} (${fate})` : name;
  const prefix = `${sides[side]} `;
  return name.startsWith(prefix) ? name.slice(prefix.length) : name;
}

/** The ships of the latest move choose their spots first, and lost ships last. */
export function labelsFor(sea: SeaProps, fleets: Fleets): (Label | null)[] {
  const { map, view, pixel } = sea;
  const { ships, actor, attacks = [] } = fleets;
  const length = shipPixels(map, pixel);
  const inPixels = ({ x, y }: Point): Point => ({ x: (x - view.x) / pixel, y: (y - view.y) / pixel });
  const markers = ships.map((ship, i): Marker | null => {
    if (ship.place === null || !contains(view, ship.place)) return null;
    const angle = (ship.place.heading * Math.PI) / 180;
    const reach = (along: number): number => length * (0.2 + 0.3 * Math.abs(along)) + 1;
    const isInvolved = i === actor || attacks.some(({ from, to }) => from === i || to === i);
    return {
      ...inPixels(ship.place),
      name: printable(titleOf(ship, fleets)),
      reach: { x: reach(Math.sin(angle)), y: reach(Math.cos(angle)) },
      rank: isInvolved ? 0 : isLost(ship.fate) ? 2 : 1,
      isOptional: !isInvolved && isLost(ship.fate),
    };
  });
  const shots = attacks.flatMap(({ line }) => (line ? specksAlong(inPixels(line[0]), inPixels(line[1])) : []));
  const [width, height] = [view.width / pixel - RULER.left, view.height / pixel - RULER.top];
  const room = { x: RULER.left, y: RULER.top, width, height };
  return placeLabels(markers, room, [...Object.values(legendBoxes(sea)), ...shots]);
}
