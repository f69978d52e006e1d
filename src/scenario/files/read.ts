import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { LIMITS } from "../../results/limits.ts";
import { InputError, messageOf, type Position } from "../../results/problems.ts";
import { findWord, fold, grouped, nearest, quote } from "../../results/spelling.ts";
import { child, entriesOf, isBlank, type Mapping, mapping, merge, type Node, textOf, without } from "../document.ts";
import { bundledFiles } from "./bundled.ts";
import { decode } from "./decode.ts";
import { parseFleetSheet, parseTableSheet } from "./sheet.ts";
import { parseYaml } from "./yaml.ts";

function refuse(at: Partial<Position> | undefined, message: string): never {
  throw new InputError([{ ...at, message }]);
}

/** A path as it is written in a file, which may have been on Windows. */
export function besideFile(written: string, from: Position | undefined): string {
  const path = from === undefined ? written : written.replaceAll("\\", "/");
  return from?.line === undefined || isAbsolute(path) ? path : join(dirname(from.file), path);
}

function missing(written: string, from: Position | undefined, bundled: Iterable<string>): never {
  const path = besideFile(written, from);
  const folder = dirname(path);
  const neighbours = existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  const near = nearest(basename(path), [...neighbours, ...bundled]);
  return refuse(
    from,
    `Can't find ${quote(written)}: there is no such file.${near === undefined ? "" : ` Did you mean "${near}"?`}`,
  );
}

/** The file that a path or a bundled name means. A file of the user's comes first. */
export function locate(written: string, from?: Position): string {
  const path = besideFile(written, from);
  if (existsSync(path) && !statSync(path).isDirectory()) return path;
  const bundled = bundledFiles();
  const found = bundled.get(findWord(written.replace(/\.yaml$/, ""), bundled.keys()) ?? "");
  if (found !== undefined && !written.endsWith(".yaml")) return found;
  return existsSync(path) ? path : missing(written, from, bundled.keys());
}

export function readText(file: string, from?: Position, mostBytes: number = LIMITS.fileBytes): string {
  if (!existsSync(file)) missing(file, undefined, []);
  const stats = statSync(file);
  if (!stats.isFile()) refuse(from, `${quote(file)} is ${stats.isDirectory() ? "a folder, " : ""}not a file.`);
  if (stats.size > mostBytes) refuse({ file }, `A file's size is limited to ${grouped(mostBytes)} bytes.`);
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    return refuse({ file }, `Can't read it: ${messageOf(error)}`);
  }
  return decode(bytes, file);
}

/** Reads a scenario's includes and sheets, and merges them all into one tree. */
export class Gatherer {
  private files = 0;

  file(file: string, chain: readonly string[] = [], from?: Position): Mapping {
    const text = readText(file, from);
    const real = realpathSync(file);
    if (chain.includes(real)) {
      refuse(
        from,
        `The includes are circular: ${[...chain.slice(chain.indexOf(real)), real].map((path) => basename(path)).join(" → ")}.`,
      );
    }
    if (this.files++ > LIMITS.includes) refuse(from, `A scenario is limited to ${LIMITS.includes} includes.`);
    return this.tree(parseYaml(text, file), [...chain, real]);
  }

  tree(root: Node, chain: readonly string[] = []): Mapping {
    if (root.kind !== "map") {
      refuse(
        root.at,
        isBlank(root)
          ? 'The file is empty. "broadside init" writes one to start from.'
          : "Expected a scenario: keys such as ruleset and sides, each followed by a colon.",
      );
    }
    const includes = child(root, "include");
    let merged: Node | undefined;
    for (const item of includes?.kind === "list" ? includes.items : isBlank(includes) ? [] : [includes as Node]) {
      const name = textOf(item) ?? refuse(item.at, "Expected a file's path, or a bundled name.");
      merged = merge(merged, this.file(locate(name, item.at), chain, item.at));
    }
    return merge(merged, withSheets(without(root, "include"), [])) as Mapping;
  }
}

/** Replaces each `{ from: sheet.csv }` with what the sheet holds. Keys beside `from` are laid over it. */
export function withSheets(node: Node, path: readonly string[]): Node {
  if (node.kind === "list") return { ...node, items: node.items.map((item) => withSheets(item, [...path, ""])) };
  if (node.kind !== "map") return node;
  const entries = entriesOf(node).map((entry) => ({
    ...entry,
    value: withSheets(entry.value, [...path, ...fold(entry.key).split(".")]),
  }));
  const read = mapping(entries, node.at);
  const from = child(node, "from");
  const name = textOf(from);
  const isFleet = ["ships", "classes"].includes(path.at(-1) ?? "");
  if (from === undefined || name === undefined || !(isFleet || ["tables", "rules"].includes(path.at(-2) ?? "")))
    return read;
  const file = besideFile(name, from.at);
  if (!existsSync(file)) missing(name, from.at, []);
  return merge((isFleet ? parseFleetSheet : parseTableSheet)(readText(file, from.at), file), without(read, "from"));
}
