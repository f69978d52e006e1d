// Reads scenarios straight from the disk, for the testing kit and for tests. The library is handed a host instead.
import type { Game } from "../engine/contract/rule-set.ts";
import { Workbook } from "../scenario/files/workbook.ts";
import {
  type LoadedSource,
  loadFor,
  loadScenario,
  parseSettings,
  type ScenarioInput,
  type Settings,
} from "../scenario/load.ts";
import type { Override } from "../scenario/paths.ts";
import { disk } from "./disk.ts";
import { nodeGames } from "./plug-in-files.ts";

export type { ScenarioInput };

export function openFor(game: Game, input: ScenarioInput): LoadedSource {
  return loadFor(disk, game, input, Workbook);
}

export function openScenario(input: ScenarioInput, settings?: Settings): Promise<LoadedSource> {
  return loadScenario({ files: disk, games: nodeGames(disk) }, input, settings);
}

/** For settings that name no sheet. A source's own `overrides` reads those too. */
export function readOverrides(settings?: Settings): Override[] {
  return parseSettings(settings);
}
