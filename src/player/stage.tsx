// The player itself: it keeps the step, and hands it to each part.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isDetail, type Scene } from "../report/story/scenes.ts";
import { Cards } from "./cards.tsx";
import { sideColours } from "./colours.ts";
import { Controls } from "./controls.tsx";
import { type Command, listenForKeys } from "./keys.ts";
import { Opening } from "./opening.tsx";
import { Picture } from "./picture.tsx";
import type { Show } from "./show.ts";
import { Story } from "./story.tsx";
import {
  chapterAt,
  MOVES,
  millisecondsFor,
  placesInTurn,
  stateAfter,
  stepOfTurn,
  timelineOf,
  turnsPlayed,
} from "./timeline.ts";

/** How long ships take to move, at the usual speed. */
const GLIDE = 700;

export function Stage({ show }: { show: Show }): JSX.Element {
  const timeline = useMemo(() => timelineOf(show.events), [show]);
  const last = timeline.steps.length - 1;
  const [{ step, isPlaying }, setPosition] = useState({ step: 0, isPlaying: false });
  const [speed, setSpeed] = useState(1);
  const root = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);

  const scene = timeline.steps[step] as Scene;
  const chapter = chapterAt(timeline, step);
  const state = useMemo(() => stateAfter(show, scene), [scene]);
  const focus = useMemo(() => placesInTurn(show, timeline, chapter), [chapter]);

  const goTo = (wanted: number): void => setPosition({ step: wanted, isPlaying: false });
  const showBoard = (): void => board.current?.scrollIntoView({ block: "nearest" });
  const obey = (command: Command): void => {
    if (command === "play") showBoard();
    setPosition((now) => {
      if (command !== "play") return { step: MOVES[command](timeline, now.step), isPlaying: false };
      if (now.isPlaying) return { ...now, isPlaying: false };
      // Play answers at once, and at the end starts again.
      return { step: now.step === last ? 0 : now.step + 1, isPlaying: now.step + 1 !== last };
    });
  };
  useLayoutEffect(() => listenForKeys(root.current as HTMLElement, obey), [timeline]);
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const advance = (): void => setPosition({ step: Math.min(last, step + 1), isPlaying: step + 1 < last });
    const timer = setTimeout(advance, millisecondsFor(show.events, scene) / speed);
    return () => clearTimeout(timer);
  }, [isPlaying, scene, speed]);

  const told = isPlaying ? [] : show.events.slice(scene.from, scene.to).filter((event) => !isDetail(event));
  return (
    <div class="player" style={sideColours(state.sides)} tabIndex={-1} ref={root}>
      <Opening
        show={show}
        series={chapter.series}
        now={turnsPlayed(timeline, step)}
        onTurn={(turn, series) => {
          goTo(stepOfTurn(timeline, turn, series));
          showBoard();
        }}
      />
      <div class="player-board" ref={board}>
        <Controls {...{ timeline, step, isPlaying, speed, obey, goTo, setSpeed }} />
        <Picture state={state} focus={focus} milliseconds={GLIDE / Math.max(1, speed)} />
        <Story replay={show} timeline={timeline} step={step} onStep={goTo} />
      </div>
      <p class="read-aloud" aria-live="polite">
        {told.map(({ text }) => text).join(" ")}
      </p>
      <Cards state={state} />
    </div>
  );
}
