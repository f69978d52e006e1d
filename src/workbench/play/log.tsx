import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { namesOf } from "../../player/state.ts";
import { Told } from "../../player/told.tsx";
import { headingOf, isDetail } from "../../report/story/scenes.ts";
import type { Stop } from "./table.ts";

/** A long battle has many thousands of lines. */
const MOST_LINES = 600;

/** The battle so far, scrolled to what has happened since the last decision. */
export function Log({ stop }: { stop: Stop }): JSX.Element {
  const { played, since } = stop;
  const [hasDice, setDice] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const lines = box.current as HTMLDivElement;
    const firstNew = played.question && lines.querySelector<HTMLElement>(".play-new");
    lines.scrollTop = firstNew ? firstNew.offsetTop - lines.clientHeight / 4 : lines.scrollHeight;
  }, [stop, hasDice]);

  const names = namesOf(played);
  const firstFleet = played.scenario.sides[0].ships.length;
  const all = [...played.events.entries()].filter(([, event]) => hasDice || !isDetail(event));
  const shown = all.slice(-MOST_LINES);
  return (
    <section class="play-log" aria-label="What has happened">
      <div class="row">
        <h3>What has happened</h3>
        <label class="note">
          <input type="checkbox" checked={hasDice} onChange={() => setDice(!hasDice)} /> Show the dice
        </label>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="play-lines" tabIndex={0} ref={box}>
        {all.length > shown.length && <p class="note">Only the last {MOST_LINES} lines are shown.</p>}
        {shown.flatMap(([i, event], place) => {
          const [, before] = shown[place - 1] ?? [];
          const heading = headingOf(event);
          const side = event.actor === undefined ? "" : `play-side-${Number(event.actor >= firstFleet)}`;
          return [
            (before === undefined || headingOf(before) !== heading) && <h4 key={heading}>{heading}</h4>,
            <p key={i} class={[side, i >= since ? "play-new" : "", isDetail(event) ? "note" : ""].join(" ")}>
              <Told text={event.text} names={names} />
            </p>,
          ];
        })}
      </div>
    </section>
  );
}
