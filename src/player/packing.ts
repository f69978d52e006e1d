// A page's markup already holds each event's words, so the data beside it has only the rest.
import type { ReplayEvent } from "../results/replay.ts";

type Words = Pick<ReplayEvent, "text" | "kind" | "isDetail">;
/** These are written only where they differ from the event before, and as null where they end. */
const RUNNING = ["turn", "series", "actor", "ship"] as const;

export type PackedEvent = Record<string, unknown>;

export function packed(events: readonly ReplayEvent[]): PackedEvent[] {
  // Ships' names only stand in for actors, in a replay that has none.
  const keys = RUNNING.filter((key) => key !== "ship" || events.every(({ actor }) => actor === undefined));
  return events.map((event, i) => {
    const { changes, moves, map, attack } = event;
    const changed = keys.filter((key) => event[key] !== events[i - 1]?.[key]);
    return { ...Object.fromEntries(changed.map((key) => [key, event[key] ?? null])), changes, moves, map, attack };
  });
}

export function unpacked(events: readonly PackedEvent[], words: readonly Words[]): ReplayEvent[] {
  const running: PackedEvent = {};
  return events.map((event, i) => {
    for (const key of RUNNING) if (key in event) running[key] = event[key] ?? undefined;
    return { ...event, ...running, ...words[i] } as ReplayEvent;
  });
}
