import type { ReplayEvent } from "../../results/replay.ts";
import { wrap } from "../columns.ts";
import { printable } from "../text.ts";
import { headingOf, isDetail, scenesOf } from "./scenes.ts";

const INDENTS = { opening: "  ", following: "    ", detail: "      · " };
const RUN_ON = "        ";

export interface Chapter {
  heading: string;
  lines: { text: string; role: keyof typeof INDENTS }[];
}

/** A chapter for each turn. The first line that a scene tells is its opening. */
export function chaptersOf(events: readonly ReplayEvent[], withDetail: boolean): Chapter[] {
  const openings = new Set(
    scenesOf(events).map(({ from, to }) => events.slice(from, to).find((one) => !isDetail(one))),
  );
  const chapters: Chapter[] = [];
  for (const event of events) {
    if (isDetail(event) && !withDetail) continue;
    if (chapters.at(-1)?.heading !== headingOf(event)) chapters.push({ heading: headingOf(event), lines: [] });
    const role = isDetail(event) ? "detail" : openings.has(event) ? "opening" : "following";
    chapters.at(-1)?.lines.push({ text: event.text, role });
  }
  return chapters;
}

export function storyText(
  events: readonly ReplayEvent[],
  { detail, width = Number.POSITIVE_INFINITY }: { detail: boolean; width?: number },
): string {
  const indented = ({ text, role }: Chapter["lines"][number]): string =>
    `${INDENTS[role]}${wrap(printable(text), width - RUN_ON.length).join(`\n${RUN_ON}`)}\n`;
  return chaptersOf(events, detail)
    .map(({ heading, lines }) => `${heading}\n${lines.map(indented).join("")}`)
    .join("\n");
}
