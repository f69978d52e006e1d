import { PLAYER_STYLE } from "../../player/style.ts";
import { theSide } from "../../results/prose.ts";
import type { ReplayResult, Result, RulesResult } from "../../results/results.ts";
import { escaped } from "../markup.ts";
import { commandText, type Origin, standInNote } from "../next/commands.ts";
import { NEXT_HEADING, type NextStep, type Section } from "../page.ts";
import { pageOf } from "../views/index.ts";
import { replayAnswer, replayChances } from "../views/replay.ts";
import { headerHtml, sectionsHtml } from "./body.ts";
import { documentHtml } from "./document.ts";
import { PLAYER_SCRIPT, playerHtml } from "./player.ts";
import { commandHtml, proseHtml } from "./prose.ts";
import { reproduceHtml } from "./reproduce.ts";
import { STYLE } from "./style.ts";

/** A longer battle is only named, so that the page stays small enough to send. */
const MOST_CHARACTERS_EMBEDDED = 750_000;

function typicalHtml(replay: ReplayResult): string {
  const player = playerHtml(replay);
  const body =
    player.length > MOST_CHARACTERS_EMBEDDED
      ? `<p>It is too long to hold here. To step through it, replay battle ${replay.battle} as HTML.</p>`
      : player;
  return `<details><summary>A typical win for ${escaped(theSide(replay.winner ?? ""))}: battle ${replay.battle}</summary><p>${escaped(replayAnswer(replay))}</p>${body}</details>`;
}

function nextHtml(steps: readonly NextStep[] = []): string {
  if (steps.length === 0) return "";
  const items = steps.map(
    ({ advice, command }) => `<li><p>${proseHtml(advice)}</p>${command ? commandHtml(commandText(command)) : ""}</li>`,
  );
  const note = standInNote(steps).map((words) => `<p class="subtitle">${escaped(words)}</p>`);
  return `<section class="next" id="next"><h2>${NEXT_HEADING}</h2><ul>${items.join("\n")}</ul>${note.join("")}</section>`;
}

const aboutOf = (result: Result | RulesResult): string | undefined =>
  "scenario" in result ? result.scenario.about : undefined;

/** The answer and its sections, for a page that has `STYLE`. It has no next steps, players or script. */
export async function bodyHtml(result: Result | RulesResult, csvLocale?: string): Promise<string> {
  const page = pageOf(result, true);
  const sections = result.kind === "replay" ? replayChances(result) : page.sections;
  return `${headerHtml(page, aboutOf(result))}\n${await sectionsHtml({ ...page, sections }, csvLocale)}`;
}

/** The player has a chart of the chances, so only their figures follow it, one click deeper. */
const chanceFigures = (replay: ReplayResult): Section[] =>
  replayChances(replay).map(({ heading, blocks }) => ({
    heading,
    blocks: blocks.filter(({ kind }) => kind !== "chart"),
    isDetail: true,
  }));

/** A whole page, with a script only to step through battles. */
export async function htmlText(
  result: Result | RulesResult,
  replays: readonly ReplayResult[],
  csvLocale: string | undefined,
  origin: Origin = {},
): Promise<string> {
  const page = pageOf(result, true, origin);
  const sections = result.kind === "replay" ? chanceFigures(result) : page.sections;
  const parts = [
    headerHtml(page, aboutOf(result), page.next?.length ? ` <a class="jump" href="#next">${NEXT_HEADING} ↓</a>` : ""),
    result.kind === "replay" ? playerHtml(result) : "",
    await sectionsHtml({ ...page, sections }, csvLocale),
    ...replays.map(typicalHtml),
    result.kind === "rules" ? "" : reproduceHtml(result),
    nextHtml(page.next?.filter(({ command }) => result.kind !== "replay" || command?.options.out === undefined)),
  ];
  const script = result.kind === "replay" || replays.length > 0 ? PLAYER_SCRIPT : "";
  return documentHtml(page.title, script ? STYLE + PLAYER_STYLE : STYLE, parts.join("\n"), script);
}
