import type { JSX } from "preact";
import { grouped } from "../../results/spelling.ts";
import type { MatchInHand, Stop } from "./table.ts";
import { percent, playOf, range } from "./words.ts";

/** While the next is worked out, the last that is known stays in sight, and says so. */
export function Chance({ match: { stops, seats } }: { match: MatchInHand }): JSX.Element {
  const { chance, played } = stops.at(-1) as Stop;
  const forecast = chance?.forecast;
  const earlier = stops.slice(0, -1).findLast((stop) => stop.chance?.forecast)?.chance?.forecast?.prospects[0];
  const now = forecast?.prospects[0];
  const { win, draw } = now ?? earlier ?? {};
  const series = played.scenario.series > 1 ? " this battle of the series" : "";
  return (
    <div class="play-chance">
      <p>
        Your chance of winning{series}: <b>{now ? percent(now.win.value) : "…"}</b>{" "}
        <span class="note">{now && `(${range(now.win)})`}</span>
      </p>
      <div class={`play-bar play-side-${1 - seats.side}${now ? "" : " play-stale"}`} aria-hidden="true">
        <span class={`play-side-${seats.side}`} style={{ width: `${100 * (win?.value ?? 0)}%` }} />
        <span style={{ width: `${100 * (draw?.value ?? 1)}%` }} />
      </div>
      <p class="note">
        {now && (now.draw.value ?? 0) > 0 && `A draw: ${percent(now.draw.value)}. `}
        {chance?.failure ?? `If from here ${playOf(played.scenario, seats.side)}.`}{" "}
        {forecast && `From ${grouped(forecast.rollouts)} battles on fresh dice, with a 95% interval.`}
        {earlier && ` Before, it was ${percent(earlier.win.value)}.`}
      </p>
    </div>
  );
}
