import type { JSX } from "preact";
import type { Command } from "./keys.ts";
import { chapterAt, type Move, type Timeline } from "./timeline.ts";

const SPEEDS = [0.5, 1, 2, 4, 10];
/** Each picture points forward, and is mirrored for going back. */
const ICONS = { step: "M5 2l6 6-6 6", turn: "M2 2l6 6-6 6M8 2l6 6-6 6", end: "M3 2l6 6-6 6M13 2v12" };
const BUTTONS: Record<Move, [label: string, key: string, icon: string]> = {
  start: ["Start", "Home", ICONS.end],
  "turn-back": ["Turn back", "Shift and ←", ICONS.turn],
  back: ["Back", "←", ICONS.step],
  next: ["Next", "→", ICONS.step],
  "turn-next": ["Next turn", "Shift and →", ICONS.turn],
  end: ["End", "End", ICONS.end],
};

interface ControlsProps {
  timeline: Timeline;
  step: number;
  isPlaying: boolean;
  speed: number;
  obey(command: Command): void;
  goTo(step: number): void;
  setSpeed(speed: number): void;
}

export function Controls({ timeline, step, isPlaying, speed, obey, goTo, setSpeed }: ControlsProps): JSX.Element {
  const { length } = timeline.steps;
  const { turn, series } = chapterAt(timeline, step);
  const when = `${series === undefined ? "" : `Battle ${series} · `}${turn === 0 ? "Set-up" : `Turn ${turn}`}`;
  const where = `${when} · step ${step + 1} of ${length}`;
  const buttons = (moves: Move[], transform?: string) =>
    moves.map((move) => {
      const [label, key, icon] = BUTTONS[move];
      return (
        <button
          key={move}
          type="button"
          data-move={move}
          aria-label={label}
          title={`${label} (${key})`}
          onClick={() => obey(move)}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={icon} transform={transform} />
          </svg>
        </button>
      );
    });
  return (
    <div class="player-controls">
      <div class="transport">
        {buttons(["start", "turn-back", "back"], "rotate(180 8 8)")}
        <button type="button" class="play" title="Space" onClick={() => obey("play")}>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={isPlaying ? "M4 3h2v10H4zM10 3h2v10h-2z" : "M4 3l9 5-9 5z"} />
          </svg>
          {isPlaying ? "Pause" : "Play"}
        </button>
        {buttons(["next", "turn-next", "end"])}
      </div>
      <input
        type="range"
        min={0}
        max={length - 1}
        value={step}
        aria-label="Step"
        aria-valuetext={where}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      <output aria-live="off">{where}</output>
      <fieldset class="speeds" aria-label="Speed">
        {SPEEDS.map((each) => (
          <button key={each} type="button" aria-pressed={each === speed} onClick={() => setSpeed(each)}>
            {`${each === 0.5 ? "½" : each}×`}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
