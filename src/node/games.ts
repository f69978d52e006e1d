// Loads a game's code. Workers need this and no more of the scenario reader.
import { type Game, gameOf } from "../engine/contract/rule-set.ts";
import { loadBuiltIn } from "../rulesets/index.ts";

/** The game that a job names. */
export async function loadGame(id: string, plugin: string | undefined): Promise<Game> {
  if (plugin !== undefined) return (await import("./plug-ins/load.ts")).importPlugin(plugin);
  return gameOf(await loadBuiltIn(id)) as Game;
}
