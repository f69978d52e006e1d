// What reading a scenario needs from the place where it runs. Node gives a disk, and a browser may give files in memory.
import type { Game } from "../engine/contract/rule-set.ts";

export interface Files {
  /** Follows links. Gives undefined if nothing is there. */
  stat(path: string): { kind: "file" | "folder" | "other"; size: number } | undefined;
  read(path: string): Uint8Array;
  /** The names in a folder, or none if it is not one that can be read. */
  list(folder: string): string[];
  /** The same for every path that leads to one place. */
  realPath(path: string): string;
  /** What `path` means when it is written in `file`. */
  beside(file: string, path: string): string;
  /** The paths of the scenarios that come with the package, by name. */
  bundled(): Map<string, string>;
}

export interface Games {
  /** A built-in game by its id, or else the game of the module at the URL `plugin`. */
  load(id: string, plugin: string | undefined): Promise<Game>;
  /** The URL from which any thread can load a plug-in's file. `hash` is of the file's text. Absent where no code may run. */
  urlOf?(file: string, hash: string): Promise<string>;
}

export interface ScenarioHost {
  files: Files;
  games: Games;
}
