import type { JSX } from "preact";
import { sideColours } from "./colours.ts";
import { Opening } from "./opening.tsx";
import { packed } from "./packing.ts";
import type { Show } from "./show.ts";
import { sidesOf } from "./state.ts";
import { Story } from "./story.tsx";
import { timelineOf } from "./timeline.ts";

/** The opening and the story, readable with no script, and the data from which main.tsx makes them a player. */
export function StillPlayer({ show }: { show: Show }): JSX.Element {
  const data = JSON.stringify({ ...show, events: packed(show.events) }).replaceAll("<", "\\u003c");
  return (
    <div class="replay-host">
      <script type="application/json" dangerouslySetInnerHTML={{ __html: data }} />
      <div class="player" style={sideColours(sidesOf(show))}>
        <Opening show={show} />
        <Story replay={show} timeline={timelineOf(show.events)} />
      </div>
    </div>
  );
}
