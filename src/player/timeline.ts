// The steps of a replay, and how to get about among them.
import { headingOf, isDetail, type Scene, scenesOf } from "../report/story/scenes.ts";
import type { Place, ReplayEvent } from "../results/replay.ts";
import { type BattleState, placesInPlay, type Recording, stateAt } from "./state.ts";

/** The steps of one turn: from `first` to `last`, inclusive. */
export interface Chapter {
  heading: string;
  turn: number;
  series?: number;
  first: number;
  last: number;
}

export interface Timeline {
  /** A step is a scene. The first always shows the ships before any has moved, and may then have no events. */
  steps: Scene[];
  chapters: Chapter[];
}

export function timelineOf(events: readonly ReplayEvent[]): Timeline {
  const steps = scenesOf(events);
  if (steps[0]?.turn !== 0) {
    const when = { turn: 0, series: events[0]?.series };
    steps.unshift({ ...when, heading: headingOf(when), from: 0, to: steps.length > 0 ? 0 : events.length });
  }
  const chapters: Chapter[] = [];
  for (const [i, { heading, turn, series }] of steps.entries()) {
    const chapter = chapters.at(-1);
    if (chapter?.heading === heading) chapter.last = i;
    else chapters.push({ heading, turn, series, first: i, last: i });
  }
  return { steps, chapters };
}

export function chapterAt({ chapters }: Timeline, step: number): Chapter {
  return chapters.findLast(({ first }) => first <= step) as Chapter;
}

export const MOVES = {
  start: (): number => 0,
  "turn-back": ({ chapters }: Timeline, step: number): number =>
    chapters.findLast(({ first }) => first < step)?.first ?? 0,
  back: (_: Timeline, step: number): number => Math.max(0, step - 1),
  next: ({ steps }: Timeline, step: number): number => Math.min(steps.length - 1, step + 1),
  "turn-next": ({ chapters, steps }: Timeline, step: number): number =>
    chapters.find(({ first }) => first > step)?.first ?? steps.length - 1,
  end: ({ steps }: Timeline): number => steps.length - 1,
};

export type Move = keyof typeof MOVES;

/** The first step of a turn, or of the next one in which anything happens. */
export function stepOfTurn({ chapters, steps }: Timeline, turn: number, series = 1): number {
  const isReached = (chapter: Chapter): boolean => ((chapter.series ?? 1) - series || chapter.turn - turn) >= 0;
  return chapters.find(isReached)?.first ?? steps.length - 1;
}

/** How many turns have been played by the end of a step: 2.5 is halfway through turn 3. */
export function turnsPlayed(timeline: Timeline, step: number): number {
  const { turn, first, last } = chapterAt(timeline, step);
  return turn === 0 ? 0 : turn - (last - step) / (last - first + 1);
}

export function stateAfter(replay: Recording, { from, to, actor }: Scene): BattleState {
  return { ...stateAt(replay, Math.max(0, to - 1), from), actor };
}

/** All that happens in a turn, so that the view can hold still through it. */
export function placesInTurn(replay: Recording, { steps }: Timeline, { first, last }: Chapter): Place[] {
  const { from } = steps[first] as Scene;
  return placesInPlay(stateAfter(replay, { ...(steps[last] as Scene), from }));
}

/** Time to watch a step and read its lines, at the usual speed. */
export function millisecondsFor(events: readonly ReplayEvent[], { from, to }: Scene): number {
  const lines = events.slice(from, to).filter((event) => !isDetail(event));
  return 800 + 450 * Math.min(lines.length, 10);
}
