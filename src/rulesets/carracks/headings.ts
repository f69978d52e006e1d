// Sets of headings, as one bit for each.
import { HEADINGS, stepX, stepY } from "../geometry/compass.ts";
import { lengthOf } from "./grid.ts";

export const EVERY_HEADING = 0xff;

export function headingsWhere(holds: (heading: number) => boolean): number {
  let bits = 0;
  for (let heading = 0; heading < HEADINGS; heading++) if (holds(heading)) bits |= 1 << heading;
  return bits;
}

const EASTWARD = headingsWhere((heading) => stepX(heading) > 0);
const WESTWARD = headingsWhere((heading) => stepX(heading) < 0);
const SOUTHWARD = headingsWhere((heading) => stepY(heading) > 0);
const NORTHWARD = headingsWhere((heading) => stepY(heading) < 0);

/** The steps that bring one offset under `length`. `up` and `down` are those that go each way along its axis. */
function bringingUnder(length: number, offset: number, up: number, down: number): number {
  const slack = length - Math.abs(offset);
  if (slack > 1) return EVERY_HEADING;
  if (slack === 0) return offset > 0 ? up : down;
  return EVERY_HEADING & ~(offset < 0 ? up : offset > 0 ? down : up | down);
}

/** The steps that shorten the distance to something that lies at this offset. */
export function headingsThatGain(east: number, south: number): number {
  const length = lengthOf(east, south);
  return bringingUnder(length, east, EASTWARD, WESTWARD) & bringingUnder(length, south, SOUTHWARD, NORTHWARD);
}
