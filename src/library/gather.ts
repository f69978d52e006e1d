import { InputError, type Problem } from "../results/problems.ts";
import { decode } from "../scenario/files/decode.ts";
import { fileName, locate, readBytes } from "../scenario/files/read.ts";
import { WORKBOOK_NAME } from "../scenario/files/sheets.ts";
import type { Files } from "../scenario/host.ts";
import { loadScenario } from "../scenario/load.ts";
import { PlugInRefused } from "../scenario/rule-sets.ts";
import { besideInMemory, builtInGames } from "./memory-host.ts";
import type { Work } from "./work.ts";

export interface Gathered {
  work: Work;
  /** What stopped the reading. The work then lacks any file that would have been read later. */
  problems: readonly Problem[];
  namesPlugIn: boolean;
  /** The paths that it looked for in vain, as the work would have them. */
  sought: string[];
}

/** A file as a work holds it. */
export function held(path: string, bytes: Uint8Array): string | Uint8Array {
  return WORKBOOK_NAME.test(path) ? bytes : decode(bytes, path);
}

/** A scenario with every file that it reads, but for the bundled ones that it includes. It runs no plug-in. */
export async function gather(files: Files, scenario: string): Promise<Gathered> {
  const start = locate(files, scenario);
  const main = fileName(start);
  const contents = new Map<string, string | Uint8Array>([[main, decode(readBytes(files, start), start)]]);
  const sought = new Set<string>();
  // One file may be named in several ways, and the work must answer to each.
  const pathsInWork = new Map([[start, new Set([main])]]);
  const recording: Files = {
    list: (folder) => files.list(folder),
    realPath: (path) => files.realPath(path),
    bundled: () => files.bundled(),
    beside(file, written) {
      const path = files.beside(file, written);
      const paths = [...(pathsInWork.get(file) ?? [])].map((from) => besideInMemory(from, written));
      pathsInWork.set(path, new Set([...(pathsInWork.get(path) ?? []), ...paths]));
      return path;
    },
    stat(path) {
      const stats = files.stat(path);
      if (stats === undefined) for (const inWork of pathsInWork.get(path) ?? []) sought.add(inWork);
      return stats;
    },
    read(path) {
      const bytes = files.read(path);
      for (const inWork of pathsInWork.get(path) ?? []) contents.set(inWork, held(path, bytes));
      return bytes;
    },
  };
  let problems: readonly Problem[] = [];
  let namesPlugIn = false;
  try {
    await loadScenario({ files: recording, games: builtInGames }, start);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems = error.problems;
    namesPlugIn = error instanceof PlugInRefused;
  }
  return { work: { main, files: contents }, problems, namesPlugIn, sought: [...sought] };
}
