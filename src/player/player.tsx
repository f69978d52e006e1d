import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ReplayResult } from "../results/results.ts";
import { type Show, showOf } from "./show.ts";
import { Stage } from "./stage.tsx";

/** Plays a replay, or anything with its events and sides. Another `replay` starts afresh. Style it with `PLAYER_STYLE`. */
export function Player({ replay }: { replay: ReplayResult | Show }): JSX.Element {
  return useMemo(() => <Stage key={Symbol()} show={"kind" in replay ? showOf(replay) : replay} />, [replay]);
}
