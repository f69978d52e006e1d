// The pictures between two steps.
import type { Place } from "../results/replay.ts";
import type { Rectangle } from "./view.ts";

const between = (from: number, to: number, part: number): number => from + (to - from) * part;

/** A ship turns the shorter way. */
function placeBetween(from: Place, to: Place, part: number): Place {
  const turn = ((((to.heading - from.heading) % 360) + 540) % 360) - 180;
  return { x: between(from.x, to.x, part), y: between(from.y, to.y, part), heading: from.heading + turn * part };
}

/** The place that is `part` of the way along a path, from 0 to 1. Each leg takes the same time. */
export function along(path: readonly Place[], part: number): Place {
  const legs = part * (path.length - 1);
  const [from, to] = path.slice(Math.floor(legs)) as [Place, Place?];
  return to === undefined ? from : placeBetween(from, to, legs % 1);
}

export function viewBetween(from: Rectangle, to: Rectangle, part: number): Rectangle {
  const of = (key: keyof Rectangle): number => between(from[key], to[key], part);
  return part >= 1 ? to : { x: of("x"), y: of("y"), width: of("width"), height: of("height") };
}
