import type { ReplayEvent } from "../results/replay.ts";
import { wrap } from "./columns.ts";
import { printable } from "./text.ts";

const RUN_ON = "      ";

export interface Chapter {
  heading: string;
  events: ReplayEvent[];
}

export function headingOf({ turn, series }: ReplayEvent): string {
  const when = turn === 0 ? "Before the first turn" : `Turn ${turn}`;
  return series === undefined ? when : `Battle ${series} of the series: ${when.toLowerCase()}`;
}

export function chaptersOf(events: readonly ReplayEvent[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const event of events) {
    if (chapters.at(-1)?.heading !== headingOf(event)) chapters.push({ heading: headingOf(event), events: [] });
    chapters.at(-1)?.events.push(event);
  }
  return chapters;
}

/** Choices and results stand out at the left, with the dice behind them indented. */
export function storyText(events: readonly ReplayEvent[], width = Number.POSITIVE_INFINITY): string {
  const line = ({ kind, text }: ReplayEvent): string => {
    const indent = ["choice", "fate", "end"].includes(kind) ? "  " : "    ";
    return `${indent}${wrap(printable(text), width - RUN_ON.length).join(`\n${RUN_ON}`)}\n`;
  };
  return chaptersOf(events)
    .map(({ heading, events: told }) => `${heading}\n${told.map(line).join("")}`)
    .join("\n");
}
