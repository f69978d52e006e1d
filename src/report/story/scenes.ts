// A replay's events, grouped as a reader follows them. Pages bundle this, so it imports only types.
import type { ReplayEvent } from "../../results/replay.ts";

/** One ship's move, or one stretch of the turn's other business: the events from `from` up to, but not including, `to`. */
export interface Scene {
  heading: string;
  turn: number;
  series?: number;
  /** The index of the ship whose move it is. */
  actor?: number;
  from: number;
  to: number;
}

const DETAIL_KINDS = ["roll", "value", "choice", "houseRule"];

/** Whether an event is dice, a policy line or working. One that doesn't say goes by its kind. */
export function isDetail(event: ReplayEvent): boolean {
  return event.isDetail ?? DETAIL_KINDS.includes(event.kind);
}

export function headingOf({ turn, series }: Pick<ReplayEvent, "turn" | "series">): string {
  const when = turn === 0 ? "Before the first turn" : `Turn ${turn}`;
  return series === undefined ? when : `Battle ${series} of the series: ${when.toLowerCase()}`;
}

/** Whose move each event is part of. A stored replay may have no actors, and then the last ship to do something moves. */
function moversOf(events: readonly ReplayEvent[]): (number | string | undefined)[] {
  if (events.some(({ actor }) => actor !== undefined)) return events.map(({ actor }) => actor);
  let mover: string | undefined;
  return events.map(({ kind, ship, turn }) => {
    if (kind !== "damage" && kind !== "fate") mover = turn === 0 ? undefined : ship;
    return mover;
  });
}

/** The scenes take in every event, in order, and each has at least one that is not detail. */
export function scenesOf(events: readonly ReplayEvent[]): Scene[] {
  const movers = moversOf(events);
  const scenes: Scene[] = [];
  let lastTold = -1;
  for (const [i, event] of events.entries()) {
    if (isDetail(event)) continue;
    const { turn, series, actor, kind } = event;
    const heading = headingOf(event);
    const scene = scenes.at(-1);
    const isWithLast = (at: number): boolean =>
      movers[at] === movers[lastTold] && headingOf(events[at] ?? event) === scene?.heading;
    if (!isWithLast(i) || kind === "end") {
      // The detail between two scenes stays with the first for as long as it is of the same move, or of an earlier turn.
      let from = lastTold + 1;
      while (scene && from < i && (isWithLast(from) || headingOf(events[from] ?? event) !== heading)) from++;
      if (scene) scene.to = from;
      const whose = { ...(series !== undefined && { series }), ...(actor !== undefined && { actor }) };
      scenes.push({ heading, turn, ...whose, from, to: events.length });
    }
    lastTold = i;
  }
  return scenes;
}
