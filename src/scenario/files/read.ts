import { LIMITS } from "../../results/limits.ts";
import { InputError, messageOf, type Position } from "../../results/problems.ts";
import { findWord, fold, grouped, nearest, quote } from "../../results/spelling.ts";
import { child, entriesOf, isBlank, type Mapping, mapping, merge, type Node, textOf, without } from "../document.ts";
import type { Files } from "../host.ts";
import { decode } from "./decode.ts";
import { parseFleetSheet, parseTableSheet } from "./sheet.ts";
import { parseYaml } from "./yaml.ts";

function refuse(at: Partial<Position> | undefined, message: string): never {
  throw new InputError([{ ...at, message }]);
}

/** A path without its folders. */
export function fileName(path: string): string {
  return path.replace(/^.*[\\/](?=.)/s, "");
}

/** A path as it is written in a file, which may have been on Windows. */
export function besideFile(files: Files, written: string, from: Position | undefined): string {
  const path = from === undefined ? written : written.replaceAll("\\", "/");
  return from?.line === undefined ? path : files.beside(from.file, path);
}

function missing(files: Files, written: string, from: Position | undefined, bundled: Iterable<string> = []): never {
  const path = besideFile(files, written, from);
  const near = nearest(fileName(path), [...files.list(files.beside(path, ".")), ...bundled]);
  return refuse(
    from,
    `Can't find ${quote(written)}: there is no such file.${near === undefined ? "" : ` Did you mean "${near}"?`}`,
  );
}

/** The file that a path or a bundled name means. A file of the user's comes first. */
export function locate(files: Files, written: string, from?: Position): string {
  const path = besideFile(files, written, from);
  const stats = files.stat(path);
  if (stats !== undefined && stats.kind !== "folder") return path;
  const bundled = files.bundled();
  const found = bundled.get(findWord(written, bundled.keys()) ?? "");
  return found ?? (stats === undefined ? missing(files, written, from, bundled.keys()) : path);
}

export function readText(files: Files, file: string, from?: Position, mostBytes: number = LIMITS.fileBytes): string {
  const { kind, size } = files.stat(file) ?? missing(files, file, undefined);
  if (kind !== "file") refuse(from, `${quote(file)} is ${kind === "folder" ? "a folder, " : ""}not a file.`);
  if (size > mostBytes) refuse({ file }, `A file's size is limited to ${grouped(mostBytes)} bytes.`);
  let bytes: Uint8Array;
  try {
    bytes = files.read(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse({ file }, `Can't read it: ${messageOf(error)}`);
  }
  return decode(bytes, file);
}

/** Reads a scenario's includes and sheets, and merges them all into one tree. */
export class Gatherer {
  private readonly files: Files;
  private included = 0;

  constructor(files: Files) {
    this.files = files;
  }

  file(file: string, chain: readonly string[] = [], from?: Position): Mapping {
    const text = readText(this.files, file, from);
    const real = this.files.realPath(file);
    if (chain.includes(real)) {
      refuse(
        from,
        `The includes are circular: ${[...chain.slice(chain.indexOf(real)), real].map(fileName).join(" → ")}.`,
      );
    }
    if (this.included++ > LIMITS.includes) refuse(from, `A scenario is limited to ${LIMITS.includes} includes.`);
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
      merged = merge(merged, this.file(locate(this.files, name, item.at), chain, item.at));
    }
    return merge(merged, withSheets(this.files, without(root, "include"), [])) as Mapping;
  }
}

/** Replaces each `{ from: sheet.csv }` with what the sheet holds. Keys beside `from` are laid over it. */
export function withSheets(files: Files, node: Node, path: readonly string[]): Node {
  if (node.kind === "list") return { ...node, items: node.items.map((item) => withSheets(files, item, [...path, ""])) };
  if (node.kind !== "map") return node;
  const entries = entriesOf(node).map((entry) => ({
    ...entry,
    value: withSheets(files, entry.value, [...path, ...fold(entry.key).split(".")]),
  }));
  const read = mapping(entries, node.at);
  const from = child(node, "from");
  const name = textOf(from);
  const isFleet = ["ships", "classes"].includes(path.at(-1) ?? "");
  if (from === undefined || name === undefined || !(isFleet || ["tables", "rules"].includes(path.at(-2) ?? "")))
    return read;
  const file = besideFile(files, name, from.at);
  if (files.stat(file) === undefined) missing(files, name, from.at);
  return merge(
    (isFleet ? parseFleetSheet : parseTableSheet)(readText(files, file, from.at), file),
    without(read, "from"),
  );
}
