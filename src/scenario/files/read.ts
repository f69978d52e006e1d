import { LIMITS } from "../../results/limits.ts";
import { InputError, messageOf, type Position } from "../../results/problems.ts";
import { findWord, grouped, nearest, quote } from "../../results/spelling.ts";
import { child, isBlank, type Mapping, merge, type Node, textOf, without } from "../document.ts";
import type { Files } from "../host.ts";
import { decode } from "./decode.ts";
import { parseYaml } from "./yaml.ts";

export function refuse(at: Partial<Position> | undefined, message: string): never {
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

export function missing(
  files: Files,
  written: string,
  from: Position | undefined,
  bundled: Iterable<string> = [],
): never {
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

export function readBytes(
  files: Files,
  file: string,
  from?: Position,
  mostBytes: number = LIMITS.fileBytes,
): Uint8Array {
  const { kind, size } = files.stat(file) ?? missing(files, file, undefined);
  if (kind !== "file") refuse(from, `${quote(file)} is ${kind === "folder" ? "a folder, " : ""}not a file.`);
  if (size > mostBytes) refuse({ file }, `A file's size is limited to ${grouped(mostBytes)} bytes.`);
  try {
    return files.read(file);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return refuse({ file }, `Can't read it: ${messageOf(error)}`);
  }
}

export function readText(files: Files, file: string, from?: Position, mostBytes?: number): string {
  return decode(readBytes(files, file, from, mostBytes), file);
}

/** Reads a scenario's includes, and merges them all into one tree. */
export class Gatherer {
  private readonly files: Files;
  private readonly expand: (own: Mapping) => Node;
  private included = 0;

  /** `expand` is given each file's own keys before they are merged. */
  constructor(files: Files, expand: (own: Mapping) => Node = (own) => own) {
    this.files = files;
    this.expand = expand;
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
    return merge(merged, this.expand(without(root, "include"))) as Mapping;
  }
}
