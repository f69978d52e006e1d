import type { RunResult } from "../results/results.ts";
import type { ArmTally } from "../results/tally.ts";
import { readCsv } from "../scenario/files/csv.ts";
import { readText } from "../scenario/files/read.ts";
import type { Files } from "../scenario/host.ts";
import { fitOf } from "./observed/fit.ts";
import { readRecord, sheetOf } from "./observed/record.ts";
import { type RunRequest, runStudy } from "./run.ts";
import type { Study } from "./study.ts";

/** A run, and how a record of real games compares with it. The record is read first, so that a mistake costs no battles. */
export async function observedStudy(
  study: Study,
  request: RunRequest,
  files: Files,
  games: string | readonly Readonly<Record<string, unknown>>[],
): Promise<RunResult> {
  const sheet = typeof games === "string" ? readCsv(readText(files, games), games) : sheetOf(games, "observed");
  const record = readRecord(sheet, study.base);
  const result = await runStudy(study, request);
  if (result.battles === 0) return result;
  const { observed, warnings } = fitOf(record, result.counts[0]?.arms[0] as ArmTally, study.confidence);
  // The record goes by a stand-in name, since a result holds no path.
  const flags = ["--observed", "games.csv", ...result.flags];
  return { ...result, flags, warnings: [...result.warnings, ...record.warnings, ...warnings], observed };
}
