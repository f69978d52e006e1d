import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Files, Games } from "../scenario/host.ts";
import { loadGame } from "./games.ts";

/** What is imported or required, and any other quoted path that starts with a dot, as a data file's would. */
const NAMED_FILES = /\b(?:from|import|require|URL)\s*\(?\s*["'`]([^"'`\n]+)["'`]|["'`](\.\.?\/[^"'`\n]+)["'`]/g;
const ENDINGS = ["", ".ts", ".js", ".json", "/index.ts", "/index.js"];

function filesMeantBy(files: Files, name: string, importer: string): string[] {
  // TypeScript may leave out a file's ending, or write .js for .ts.
  const paths = [...ENDINGS.map((ending) => name + ending), name.replace(/js$/, "ts")];
  const found = paths.map((path) => files.beside(importer, path)).filter((path) => files.stat(path)?.kind === "file");
  if (found.length > 0) return found;
  try {
    return [createRequire(resolve(importer)).resolve(name)].filter((path) => files.stat(path)?.kind === "file");
  } catch {
    // If it is really imported, loading the plug-in says that it is missing.
    return [];
  }
}

/** Node loads a plug-in's imports by itself. They are read through `files` too, so that no output may overwrite one. */
function readImports(files: Files, entry: string): void {
  const found = new Set([files.realPath(entry)]);
  for (const file of found) {
    const bytes = files.read(file);
    if (!/\.[cm]?[jt]s$/i.test(file) || /[\\/]node_modules[\\/]/.test(file)) continue;
    for (const [, imported, path] of new TextDecoder().decode(bytes).matchAll(NAMED_FILES)) {
      const name = (imported ?? path) as string;
      if (name.startsWith("broadside-sim")) continue;
      for (const meant of filesMeantBy(files, name, file)) found.add(files.realPath(meant));
    }
  }
}

export function nodeGames(files: Files): Games {
  return {
    load: loadGame,
    async urlOf(file, hash) {
      readImports(files, file);
      return `${pathToFileURL(resolve(file)).href}?plugin=${hash.slice(0, 12)}`;
    },
  };
}
