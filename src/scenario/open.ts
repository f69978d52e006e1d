// Reads scenarios straight from the disk, for the testing kit and for tests. The library is handed a host instead.
import type { Game } from "../engine/contract/rule-set.ts";
import { disk } from "../node/disk.ts";
import { nodeGames } from "../node/plug-in-files.ts";
import { type LoadedSource, loadFor, loadScenario, parseSettings, type ScenarioInput, type Settings } from "./load.ts";
import type { Override } from "./paths.ts";

export type { ScenarioInput };

export function openFor(game: Game, input: ScenarioInput): LoadedSource {
  return loadFor(disk, game, input);
}

export function openScenario(input: ScenarioInput): Promise<LoadedSource> {
  return loadScenario({ files: disk, games: nodeGames(disk) }, input);
}

export function readOverrides(settings?: Settings): Override[] {
  return parseSettings(disk, settings);
}
