import type { BareCheckpoint } from "../../results/checkpoint.ts";
import type { Result, RulesResult } from "../../results/results.ts";
import { grouped, quote } from "../../results/spelling.ts";

/** For a file that holds part of a study's work, and no figures worth reading: what it is, and how to finish it. */
export function unfinishedNote(given: Result | RulesResult | BareCheckpoint): RulesResult | undefined {
  const note = (title: string, heading: string, about: string, rows: string[][]): RulesResult => ({
    format: given.format,
    kind: "rules",
    title,
    about,
    sections: [{ heading, columns: ["It holds", "Battles"], rows }],
  });
  if (given.kind === "checkpoint" && given.unfinished !== undefined) {
    const { command, searched, measured } = given.unfinished;
    const { outline, scenario } = (given.search as NonNullable<BareCheckpoint["search"]>).subject;
    return note(
      `An unfinished run of ${quote(outline.kind)}`,
      scenario.name,
      `This checkpoint has no result yet. To finish it, give the same command again: ${command}`,
      [
        ["the search so far", grouped(searched)],
        ["the measuring of what it found", grouped(measured)],
      ],
    );
  }
  if (given.kind !== "explain" || given.shard === undefined) return undefined;
  const { index, of } = given.shard;
  return note(
    `Shard ${index} of ${of} of an explanation`,
    given.scenario.name,
    `Save each shard as JSON, with --out. For the explanation, give all ${of} files to "broadside merge".`,
    [["stories, turn by turn", grouped(given.share?.stories.length ?? 0)]],
  );
}
