// The battle in words. With no `onStep`, it is plain markup that needs no script.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isDetail, type Scene } from "../report/story/scenes.ts";
import { useSize } from "./hooks.ts";
import { namesOf, type Recording } from "./state.ts";
import type { Chapter, Timeline } from "./timeline.ts";
import { Told } from "./told.tsx";

interface StoryProps {
  replay: Recording;
  timeline: Timeline;
  step?: number;
  onStep?(step: number): void;
}

interface SceneProps {
  replay: Recording;
  scene: Scene;
  names: readonly string[];
  isCurrent: boolean;
  onPick?(): void;
}

function SceneLines({ replay, scene, names, isCurrent, onPick }: SceneProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const events = replay.events.slice(scene.from, scene.to);
  const side =
    scene.actor === undefined ? "" : ` side-${Number(scene.actor >= (replay.scenario.sides[0]?.ships.length ?? 0))}`;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the arrow keys go from step to step.
    <li class={`scene${side}${isOpen ? " open" : ""}`} aria-current={isCurrent ? "step" : undefined} onClick={onPick}>
      {onPick && events.some(isDetail) && (
        <button type="button" aria-expanded={isOpen} tabIndex={isCurrent ? 0 : -1} onClick={() => setOpen(!isOpen)}>
          dice
        </button>
      )}
      {events.length === 0 && "The ships are in place."}
      {events.map((event, i) => (
        <p key={i} class={isDetail(event) ? `${event.kind} detail` : event.kind}>
          <Told text={event.text} names={names} />
        </p>
      ))}
    </li>
  );
}

/** Drawn again only while it has the current step, since a long battle has thousands of lines. */
function Turn({ chapter, replay, timeline, step = -1, onStep }: StoryProps & { chapter: Chapter }): JSX.Element {
  const { heading, first, last } = chapter;
  const current = step >= first && step <= last ? step : -1;
  return useMemo(() => {
    const names = namesOf(replay);
    return (
      <>
        <h3>{heading}</h3>
        <ol>
          {timeline.steps.slice(first, last + 1).map((scene, i) => (
            <SceneLines
              key={i}
              {...{ replay, scene, names }}
              isCurrent={first + i === current}
              onPick={onStep && (() => onStep(first + i))}
            />
          ))}
        </ol>
      </>
    );
  }, [chapter, current]);
}

export function Story(props: StoryProps): JSX.Element {
  const [lines, { width, height }] = useSize<HTMLDivElement>();
  const [hasDetail, setDetail] = useState(false);
  const clicked = useRef(-1);
  const showCurrent = (): void => {
    const scene = lines.current?.querySelector<HTMLElement>("[aria-current]");
    if (scene) lines.current?.scrollTo(0, scene.offsetTop - Math.max(30, (height - scene.offsetHeight) / 2));
  };
  useLayoutEffect(showCurrent, [hasDetail, width, height]);
  useLayoutEffect(() => {
    // A line that was just clicked stays under the hand.
    if (clicked.current !== props.step) showCurrent();
    clicked.current = -1;
  }, [props.step]);
  const onStep =
    props.onStep &&
    ((step: number): void => {
      clicked.current = step;
      props.onStep?.(step);
    });
  return (
    <div class="battle-story">
      <label>
        <input type="checkbox" checked={hasDetail} onChange={() => setDetail(!hasDetail)} /> Show all dice and policy
        lines
      </label>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="lines" tabIndex={0} ref={lines}>
        {props.timeline.chapters.map((chapter) => (
          <Turn key={chapter.first} {...props} chapter={chapter} onStep={onStep} />
        ))}
      </div>
    </div>
  );
}
