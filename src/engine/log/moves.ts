import type { ReplayEvent } from "../../results/replay.ts";
import type { Line } from "./line.ts";

/** Ships that move at once are all drawn on whichever line comes first. This gives each ship's part to its own line. */
export function drawMovesWhereTold(lines: readonly Line[]): void {
  for (const [at, line] of lines.entries()) {
    const { event } = line;
    const next = (ship: number) => lines.find(({ mover }, i) => mover === ship && i >= at);
    for (const entry of event.moves ?? []) {
      const [ship, place] = entry;
      const to = place && (next(ship) ?? lines.findLast(({ mover }) => mover === ship));
      if (to && to !== line) transfer("moves", entry, event, to.event, lines.indexOf(to) > at);
    }
    for (const entry of line.mover === undefined ? [] : (event.changes ?? [])) {
      const to = next(entry[0]);
      if (to && to !== line) transfer("changes", entry, event, to.event, true);
    }
  }
}

function transfer<Key extends "moves" | "changes">(
  key: Key,
  entry: NonNullable<ReplayEvent[Key]>[number],
  from: ReplayEvent,
  to: ReplayEvent,
  isEarlier: boolean,
): void {
  const left = (from[key] as unknown[]).filter((other) => other !== entry);
  if (left.length === 0) delete from[key];
  else Object.assign(from, { [key]: left });
  Object.assign(to, { [key]: isEarlier ? [entry, ...(to[key] ?? [])] : [...(to[key] ?? []), entry] });
}
