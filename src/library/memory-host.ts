// A host that needs no Node: its files are in a map, and it has only the built-in games.
import { type Game, gameOf } from "../engine/contract/rule-set.ts";
import { loadBuiltIn } from "../rulesets/index.ts";
import type { Executor } from "../run/executor.ts";
import { GuardedFiles, type Storage } from "../run/guarded-files.ts";
import { TaskWorker } from "../run/task-worker.ts";
import { fileName } from "../scenario/files/read.ts";
import type { Games } from "../scenario/host.ts";
import type { Host } from "./host.ts";

/** The scenarios in this folder are the bundled ones. */
const BUNDLED = "scenarios/";

function normalised(path: string): string {
  const steps: string[] = [];
  for (const step of path.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "." && step !== "") steps.push(step);
  }
  return steps.join("/");
}

/** What `path` means when it is written in `file`. It may lead above the top folder, and so start with `..`. */
export function besideInMemory(file: string, path: string): string {
  return normalised(path.startsWith("/") ? path : `${file}/../${path}`);
}

function memoryStorage(contents: Map<string, string | Uint8Array>): Storage {
  const read = (path: string): Uint8Array => {
    const held = contents.get(normalised(path));
    return typeof held === "string" ? new TextEncoder().encode(held) : (held as Uint8Array);
  };
  const within = (folder: string): string[] =>
    [...contents.keys()].filter((path) => `/${path}`.startsWith(`/${normalised(folder)}/`.replace("//", "/"))).sort();
  return {
    stat(path) {
      if (contents.has(normalised(path))) return { kind: "file", size: read(path).length };
      return within(path).length > 0 ? { kind: "folder", size: 0 } : undefined;
    },
    read,
    list: (folder) =>
      within(folder)
        .filter((path) => normalised(`${path}/..`) === normalised(folder))
        .map(fileName),
    realPath: normalised,
    identity: normalised,
    beside: besideInMemory,
    bundled() {
      const paths = within(BUNDLED).filter((path) => path.endsWith(".yaml"));
      return new Map(paths.map((path) => [fileName(path).slice(0, -".yaml".length), path]));
    },
    checkWritable() {},
    write: (path, text) => void contents.set(normalised(path), text),
  };
}

export const builtInGames: Games = { load: async (id) => gameOf(await loadBuiltIn(id)) as Game };

function onThisThread(): Executor {
  const worker = new TaskWorker({ loadGame: builtInGames.load });
  return {
    threads: 1,
    capacity: 1,
    async run(task) {
      // Lets a page draw, and an interruption through.
      await new Promise((resolve) => setTimeout(resolve));
      return worker.perform(task);
    },
    async close() {},
  };
}

/** `contents` is by path, such as `fleets/red.csv`. A page with Web Workers gives its own `startExecutor`. */
export function memoryHost(
  contents: Map<string, string | Uint8Array>,
  startExecutor: Host["startExecutor"] = onThisThread,
): Host {
  return { files: new GuardedFiles(memoryStorage(contents)), games: builtInGames, startExecutor, warn: console.warn };
}
