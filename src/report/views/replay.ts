// One battle: who won and why, what it cost, where it turned, and then its story.
import type { ReplayResult } from "../../results/results.ts";
import { type Page, type Section, text } from "../page.ts";
import { openingOf } from "../story/opening.ts";
import { headingOf, isDetail, scenesOf } from "../story/scenes.ts";
import { chaptersOf, storyText } from "../story/text.ts";
import { terminalText } from "../terminal.ts";
import { chanceSections, chanceSummary } from "./chances.ts";
import { sidesOf } from "./common.ts";

const list = (items: string[]): Section["blocks"] => (items.length === 0 ? [] : [{ kind: "list", items }]);

export function replayAnswer(result: ReplayResult): string {
  return openingOf(result).verdict;
}

export function replayChances(result: ReplayResult): Section[] {
  return chanceSections(result.chances ?? [], sidesOf(result));
}

/** All that comes before the story. Chances that nobody asked for are rough, and so get no table. */
export function replayPage(result: ReplayResult): Page {
  const { scenario, battle, seed, flags, chances = [] } = result;
  const { verdict, losses, turningPoints } = openingOf(result);
  const turns = turningPoints.map((point) => `${headingOf(point)}. ${point.text}`);
  return {
    title: scenario.name,
    subtitle: `battle ${battle} · ${scenario.ruleset.id} · seed ${seed}`,
    answer: verdict,
    sections: [
      { heading: "Losses", blocks: list(losses) },
      ...(flags.includes("--chances") ? replayChances(result) : [chanceSummary(chances, sidesOf(result))]),
      { heading: "Turning points", blocks: list(turns) },
    ],
  };
}

const MORE = "For every die and the policy line behind each choice, add --detail.";

/** A rule's `say` may have no full stop, and would run into the next line. */
const withStop = (line: string): string => line.replace(/(?<=[a-z\d])$/i, ".");

/** For Markdown: a section for each turn, with an item for each scene, or in detail for each line. */
export function withStory(page: Page, { events }: ReplayResult, detail: boolean): Page {
  const scenes = scenesOf(events).map(({ from, to, turn, series }) => {
    const lines = events.slice(from, to).filter((event) => !isDetail(event));
    return { turn, series, kind: "note" as const, text: lines.map((line) => withStop(line.text)).join(" ") };
  });
  const turns = chaptersOf(detail ? events : scenes, true).map(({ heading, lines }) => ({
    heading,
    blocks: list(lines.map((line) => line.text)),
  }));
  return {
    ...page,
    sections: [...page.sections, ...turns, ...(detail ? [] : [{ heading: "", blocks: [text(MORE)] }])],
  };
}

export async function replayText(
  page: Page,
  { events }: ReplayResult,
  options: { detail: boolean; width?: number },
): Promise<string> {
  const opening = await terminalText({ ...page, next: [] }, options.width);
  const ending = await terminalText(
    { title: "", subtitle: "", answer: options.detail ? "" : MORE, sections: [], next: page.next },
    options.width,
  );
  return [opening, storyText(events, options), ending.trimStart()].join("\n");
}
